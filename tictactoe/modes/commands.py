"""What a person can ask for, besides a move: a key on the screen, a key or word when typed."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Command:
    key: str
    word: str
    meaning: str = ""  # For the help. A word that explains itself has none.
    label: str = ""  # For the key bar, if the word would not be clear there.

    @property
    def names(self) -> set[str]:
        return {self.key, self.word, self.label or self.word}

    def is_named(self, text: str) -> bool:
        return text.lower() in self.names


YES = Command("y", "yes")
AGAIN = replace(YES, label="again")
NO = Command("n", "no")
HINTS = Command("h", "hints", "show or hide what each cell is worth")
UNDO = Command("u", "undo", "take back your move and the reply")
WHY = Command("w", "why", "explain the last move, or a cell that you point at")
WHY_LESS = replace(WHY, meaning="say less again", label="less")
SHOW = Command("v", "show", "play out what follows the move that is explained", "play it out")
TREE = Command("e", "tree", "see how the computer thinks, as a tree of boards")
FINISH = Command("f", "finish", "fill in the rest, and end the game", "fill in the rest")
PLAY_LAST_CELL = replace(FINISH, meaning="play the last cell", label="play")
LEARN = Command("l", "learn", "learn five rules that never lose")
REVIEW = Command("r", "review", "step through the game, and retry a mistake")
MENU = Command("m", "menu", "levels, larger boards, two players, watching, puzzles, lessons")
HELP = Command("?", "help", "show this list")
QUIT = Command("q", "quit", "leave the game")

PAUSE = Command("p", "pause", "stop, or go on")
RESUME = replace(PAUSE, label="resume")
STEP = Command("s", "step", "go on one move, then pause")
STEP_BACK = Command("u", "undo", "go back one move, also into the game before")
FASTER = Command("+", "faster", "halve the wait between moves")
SLOWER = Command("-", "slower", "double the wait between moves")

NEXT = Command("n", "next", "go on one move")
BACK = Command("b", "back", "go back one move", "step back")
JUMP = Command("j", "jump", "go to the next mistake", "next mistake")
RETRY = Command("t", "retry", "try the mistake again")
ANSWER = Command("a", "answer", "see the better move")
DONE = Command("d", "done", "go back to where you were")

DEEPER = Command("n", "deeper", "go under the best move of this row")
UP = Command("b", "back", "go up a row")
TO_EMPTY_BOARD = Command("t", "top", "see the tree of the empty board", "empty board")
WORK_OUT = Command("s", "step", "hide the values, and work them out", "work it out")
NEXT_STEP = Command("s", "step", "go on one step", "next")
LAST_STEP = Command("u", "undo", "go back one step", "back")
PRUNE = Command("p", "prune", "start again, with alpha-beta", "alpha-beta")
STOP_PRUNING = replace(PRUNE, meaning="start again, with plain minimax", label="plain minimax")

SKIP = Command("s", "skip", "go on to another puzzle")
ANSWERS = Command("a", "answers", "look at your own answers again", "your answers")
SKIP_LESSON = Command("s", "skip", "go on to the next lesson")

START = Command("s", "start", "begin a new game with these choices")
CLOSE = Command("b", "back", "go back, and change nothing")
