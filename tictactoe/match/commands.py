"""What a person can ask for, besides a move: a key on the screen, a key or word when typed."""

from typing import NamedTuple


class Command(NamedTuple):
    key: str
    word: str
    meaning: str


YES = Command("y", "yes", "answer yes")
NO = Command("n", "no", "answer no")
HINTS = Command("h", "hints", "show or hide what each cell is worth")
UNDO = Command("u", "undo", "take back your move and the reply")
HELP = Command("?", "help", "list the commands")
QUIT = Command("q", "quit", "leave the game")

PAUSE = Command("p", "pause", "stop, or go on")
STEP = Command("s", "step", "make one move, then pause")
FASTER = Command("+", "faster", "halve the wait between moves")
SLOWER = Command("-", "slower", "double the wait between moves")
