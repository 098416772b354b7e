"""Redraws the manual's pictures with the game's own screen: `python -m assets.draw`."""

from pathlib import Path

from assets.svg import animated, still
from tictactoe.coach.five_rules import first_that_fits
from tictactoe.game.notation import parse_game
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.modes.controller import Controller
from tictactoe.modes.session import Session
from tictactoe.modes.settings import FIRST_TREE, LearnSettings, PlaySettings, Settings
from tictactoe.ui.screen.controls import Controls
from tictactoe.ui.screen.frame import draw_frame
from tictactoe.ui.screen.window import Lines, Window

FOLDER = Path(__file__).parent
SIZE = (80, 24)
SEED = 0  # With it, the computer plays 1 and then 8.
ARROWS = {"<": (-1, 0), ">": (1, 0), "^": (0, -1)}


class Person:
    """Presses keys as a person would, and looks at the screen."""

    def __init__(self, settings: Settings, seed: int = 1) -> None:
        self._controller = Controller(Session(seed), settings)
        self.controls = Controls(self._controller)

    def press(self, keys: str) -> Lines:
        controls = self.controls
        state = controls.state
        for key in keys:
            state.notes = []
            if key in ARROWS:
                controls.arrow(*ARROWS[key])
            elif key == "\n":
                controls.enter()
            else:
                controls.type(key)
            while task := next(self._controller.tasks(), None):
                task.run()
            state.follow(controls.view, self._controller.take_events())
        return draw_frame(Window(SIZE, "utf-8"), controls.view, state)


def playing_from(moves: str, rules: Rules = CLASSIC) -> Person:
    game = parse_game(moves, rules)
    return Person(PlaySettings(rules, mark=game.position.turn, opening=game))


def short_game() -> list[Lines]:
    """The hints warn against a cell, the reason is shown, and the cell is played all the same."""
    person = Person(PlaySettings(), seed=SEED)
    return [person.press(keys) for keys in ("h", "n", "5", "^>", "w", "3", "4")]


def passed_test() -> Lines:
    person = Person(LearnSettings(test_only=True))
    while person.controls.view.takes_move:
        position = person.controls.view.page.game.position
        lines = person.press(f"{first_that_fits(position).cells(position)[0] + 1}\n")
    return lines


def pictures() -> dict[str, str]:
    stills = {
        "menu.svg": Person(PlaySettings()).press("m"),
        "reason.svg": playing_from("X1 O5 X9").press("^>w"),
        "review.svg": playing_from("X1 O5 X9").press("38r"),
        "tree.svg": Person(FIRST_TREE).press(">"),
        "steps.svg": Person(FIRST_TREE).press("s" * 6),
        "alpha-beta.svg": Person(FIRST_TREE).press("sp" + "s" * 4),
        "learn.svg": passed_test(),
        "larger.svg": playing_from("O13 X7 O9", Rules(5, 5)).press("h^"),
    }
    drawn = {name: still(lines, SIZE) for name, lines in stills.items()}
    return drawn | {"game.svg": animated(short_game(), SIZE, seconds_each=2.5)}


if __name__ == "__main__":
    for name, svg in pictures().items():
        (FOLDER / name).write_text(svg, encoding="utf-8")
