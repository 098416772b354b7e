"""`python -m tictactoe` starts here."""

from tictactoe.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
