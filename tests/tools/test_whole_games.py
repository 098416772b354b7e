"""`verify` on whole console games. Above all, it must never give a false verdict."""

import subprocess
import sys
from collections import Counter

import pytest

from tests.support.console_games import write_game
from tests.support.program import PATIENCE, posix_only
from tictactoe.game.position import Mark, Position
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError
from tictactoe.tools.bots.remedies import how_to_install
from tictactoe.tools.verify.games import console, verify_script
from tictactoe.tools.verify.games.report import keys_to_beat_it, understanding
from tictactoe.tools.verify.record import Seat

PERFECT = "def choose(): return best()[0] if len(free()) < 9 else 4\n"
SAME_ANYWHERE = posix_only("it does not depend on the system, and Windows starts processes slowly")


@pytest.fixture(params=["fork", "rerun"] if console.CAN_FORK else ["rerun"])
def either_way(request, monkeypatch):
    monkeypatch.setattr(console, "CAN_FORK", request.param == "fork")


def verified(path, **options):
    usual = {"answers": None, "seats": list(Seat), "samples": 3, "timeout": PATIENCE}
    return verify_script(str(path), **usual | options, on_position=lambda: None)


@pytest.fixture
def verify(tmp_path):
    return lambda changes="", **options: verified(write_game(tmp_path, changes), **options)


def first_free_cell(position):
    """The games of a player O who takes the first free cell, counted without any program."""
    if position.is_over:
        outcomes = {Mark.O: Outcome.WIN, Mark.X: Outcome.LOSS, None: Outcome.DRAW}
        return Counter([outcomes[position.winner]])
    cells = position.legal_moves[: 1 if position.turn is Mark.O else 9]
    return sum((first_free_cell(position.play(cell)) for cell in cells), Counter())


PLAIN_GAMES = first_free_cell(Position(first=Mark.O))


def messages(found):
    return "\n".join(failure.message for failure in found.record.failures)


def words(parts):
    return "\n".join(map(str, parts))


def test_every_game_is_played_whatever_the_program_keeps_or_catches(verify, tmp_path, either_way):
    (tmp_path / "tictactoe.py").write_text("runs = []")
    found = verify("""
        import tictactoe
        tictactoe.runs.append(1)
        assert tictactoe.runs == [1]
        def ask():
            time.sleep(1000)
            os.system("cls" if os.name == "nt" else "clear")
            while True:
                try:
                    return int(sys.stdin.readline()) - 1
                except:
                    pass
    """)
    assert not messages(found)
    assert found.record.tallies == {(Seat.FIRST, Mark.O): PLAIN_GAMES}
    assert found.replay_agreed


HABITS = {
    "number pad": "def ask(): return [6, 7, 8, 3, 4, 5, 0, 1, 2][int(input()) - 1]",
    "keys from 0": "def ask(): return int(input('0-8: '))",
    "column, then row": "def ask(): return int(input('x: ')) + 3 * int(input('y: ')) - 4",
    "row,column": "def ask(): r, c = input().split(','); return 3 * int(r) + int(c)",
    "a legend": "def person(old=person): print(); show('123456789'); old()",
    "no last board": "def finish(): print('You win' if won(board, 'X') else 'I win'"
    " if won(board, 'O') else 'A tie')",
    "a new game at once": "def finish(): show(); board[:] = ' ' * 9; play()",
    "boards from a search": """
        def computer(old=computer):
            for cell in free():
                show(board[:cell] + ["O"] + board[cell + 1:])
            old()
    """,
    "other marks, in colour": """
        def show():
            for row in rows([{" ": 0, "X": 2, "O": 1}[cell] for cell in board]):
                print("\\x1b[31m", *row, "\\x1b[0m")
    """,
    "a pause": "def computer(old=computer): input('Press Enter to see my move'); old()",
}


@SAME_ANYWHERE
@pytest.mark.parametrize("habit", HABITS)
def test_habits_do_not_change_the_result(verify, habit):
    found = verify(HABITS[habit])
    assert not messages(found)
    assert list(found.record.tallies.values()) == [PLAIN_GAMES]
    assert found.replay_agreed


@SAME_ANYWHERE
def test_a_perfect_player_is_tested_on_its_hardest_level(verify):
    found = verify(
        "input('Your name? '); level = input('1. Easy\\n2. Hard\\nChoose: ')\n"
        f"if level == '2':\n    {PERFECT}"
    )
    assert not found.record.losses + found.record.failures + found.record.mistakes()
    assert "After you type Sam, 2, it moves first" in words(understanding(found))
    assert keys_to_beat_it(found) == []


@SAME_ANYWHERE
def test_answers_can_be_given(verify):
    lock = "if input('Password: ') != 'abc': exit()"
    assert "--answers" in messages(verify(lock))
    assert verify(lock, answers=["abc"]).keys[0] == "abc"


@SAME_ANYWHERE
def test_a_key_that_loses_the_turn_does_not_make_a_seat(verify):
    found = verify(
        """
        def computer_starts(): return False
        def person():
            key = input("Move: ")
            if key in list("012345678") and int(key) in free():
                board[int(key)] = "X"
    """,
        seats=[Seat.FIRST],
    )
    assert "only seen to move second" in messages(found)
    assert not found.record.tallies


@SAME_ANYWHERE
def test_both_sides_of_a_coin_are_found(verify):
    found = verify("def computer_starts(): return random.random() < 0.5", seats=[Seat.FIRST])
    assert found.record.tallies == {(Seat.FIRST, Mark.O): PLAIN_GAMES}
    assert [setup.seat for setup in found.untested] == [Seat.SECOND]
    assert "uses chance" in words(keys_to_beat_it(found))


@SAME_ANYWHERE
def test_one_bad_random_choice_in_one_position_is_found(verify, either_way):
    found = verify(
        PERFECT + "def choose(old=choose):\n"
        "    if board == list('X   O    '): return 8\n"
        "    input('Press Enter to see my move')\n"
        "    return random.choice([1, 1, 1, 1, 1, 3]) if board == list('X X O   O') else old()",
        samples=1,
    )
    assert found.record.shortest_loss().game.moves == (4, 0, 8, 2, 3, 1)


@SAME_ANYWHERE
def test_a_choice_drawn_before_the_game_is_found(verify):
    found = verify(f"if random.randrange(3):\n    {PERFECT}".replace("else 4", "else 0"))
    assert found.record.losses
    assert len(found.tested) == 3


@SAME_ANYWHERE
def test_a_program_that_fixes_its_seed_keeps_it(verify):
    found = verify(f"random.seed(1)\nif random.randrange(10) == 2:\n    {PERFECT}")
    assert found.record.tallies
    assert not found.record.losses
    assert not found.used_chance


@SAME_ANYWHERE
def test_a_loss_that_does_not_repeat_is_said_not_to(verify, tmp_path):
    # It plays well in any process but the first.
    found = verify(f"""
        with open({str(tmp_path / "processes")!r}, "a+") as file:
            print(os.getpid(), file=file)
            file.seek(0)
            if len(set(file)) > 1:
                {PERFECT}
    """)
    assert found.replay_agreed is False
    assert "went another way" in words(keys_to_beat_it(found))


UNJUDGEABLE = {
    "two people": (
        "def computer_starts(): return False\ndef computer(): show(); board[ask()] = 'O'",
        "no computer moved",
    ),
    "moves twice": (
        "def computer(old=computer):\n    old()\n    if 'X' in board and free(): old()",
        "moved more than once",
    ),
    "takes our cell": (
        "def choose(): return board.index('X') if board.count('X') == 2 else free()[0]",
        "a cell that was taken",
    ),
    "no board": ("def show(): pass", "No key was seen"),
    "refuses the winning key": (
        """
        def person():
            cell = ask()
            while cell not in free() or won(board[:cell] + ["X"] + board[cell + 1:], "X"):
                cell = int(input("Not there. Try again: ")) - 1
            board[cell] = "X"
        """,
        "did not show the move",
    ),
    "stops early": ("def over(): return len(free()) < 5", "before the game was over"),
}


@SAME_ANYWHERE
@pytest.mark.parametrize("fault", UNJUDGEABLE)
def test_a_program_that_cannot_be_followed_gets_no_verdict(verify, fault):
    changes, cause = UNJUDGEABLE[fault]
    found = verify(changes)
    assert cause in messages(found)
    assert "Keys typed: " in messages(found)
    assert not found.record.losses


def test_our_own_keys_are_not_judged_as_the_programs_moves(tmp_path):
    (tmp_path / "two.py").write_text(
        "board = ['-'] * 9\n"
        "while True:\n"
        "    for row in (0, 3, 6): print(*board[row : row + 3], sep=' | ')\n"
        "    board[int(input('Sam, your move (1-9): ')) - 1] = 'X'\n"
        "    board[int(input('Player 2 move (1-9): ')) - 1] = 'O'\n"
    )
    record = verified(tmp_path / "two.py").record
    assert (record.answers, bool(record.failures)) == ({}, True)


@SAME_ANYWHERE
def test_a_crash_has_its_keys_and_line_and_hides_no_loss(verify, tmp_path, either_way):
    found = verify("def choose(): return 1 // 0 if board == list('OOX     X') else free()[0]")
    line = len((tmp_path / "game.py").read_text().splitlines()) - 1
    (failure,) = found.record.failures
    assert "ZeroDivisionError" in failure.message
    assert f"game.py, line {line}, in choose" in failure.message
    assert "Keys typed: 3, 9\n" in failure.message
    assert found.record.losses


@SAME_ANYWHERE
def test_a_crash_in_one_seat_is_not_taken_for_a_missing_seat(verify):
    found = verify(PERFECT + "if input('Go first? y/n') == 'y': undefined")
    assert "NameError" in messages(found)
    assert "Keys typed: y" in messages(found)


def test_a_hang_has_its_line_and_hides_no_loss(verify, either_way):
    found = verify(
        "def choose():\n    while board == list('OOX     X'): pass\n    return free()[0]", timeout=1
    )
    assert "timeout of 1 s" in messages(found)
    assert "in choose: while board" in messages(found)
    assert found.record.losses


@posix_only("it uses a lock on a file")
def test_no_process_is_left_behind(verify, tmp_path, either_way):
    # Each process of the game holds this lock for as long as it lives.
    lock = tmp_path / "lock"
    found = verify(f"import fcntl; f = open({str(lock)!r}, 'w'); fcntl.flock(f, fcntl.LOCK_SH)")
    assert found.record.losses
    take = "import fcntl, sys; fcntl.flock(open(sys.argv[1]), fcntl.LOCK_EX)"
    subprocess.run([sys.executable, "-c", take, lock], timeout=PATIENCE, check=True)


def test_a_missing_package_says_how_to_install_it(verify):
    message = messages(verify("import no_such_package.part"))
    assert sys.executable in message
    assert "-m pip install no_such_package\n" in message


def test_a_missing_part_of_python_is_not_for_pip():
    assert how_to_install("tkinter") == ""


def test_a_file_of_functions_needs_one_named(tmp_path):
    path = tmp_path / "bot.py"
    with pytest.raises(InputError, match="there is no file"):
        verified(path)
    path.write_text("def a(): pass\ndef b(): pass")
    with pytest.raises(InputError, match=r"needs :FUNCTION\. Its functions: a, b"):
        verified(path)
