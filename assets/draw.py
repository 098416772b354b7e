"""Redraws the manual's pictures with the game's own renderer: `python -m assets.draw`."""

from pathlib import Path

from assets.svg import to_svg
from tictactoe.game.notation import parse_game
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.modes.controller import Controller
from tictactoe.modes.mode import Picked, Session, Typed
from tictactoe.modes.settings import LearnSettings, PlaySettings
from tictactoe.players.rule_of_thumb import RULES
from tictactoe.ui.screen.frame import Frame
from tictactoe.ui.screen.state import ScreenState

FOLDER = Path(__file__).parent
SIZE = (80, 24)


def picture(controller: Controller, *typed: str, cursor: int = 4) -> str:
    for line in typed:
        controller.handle(Typed(line))
    while task := next(controller.tasks(cursor), None):
        task.run()
    state = ScreenState(controller.view())
    state.cursor, state.place = cursor, (1, 3)
    return to_svg(Frame(controller.view(cursor), state, SIZE, "utf-8").render(), SIZE)


def game_with_hints(moves: str, rules: Rules = CLASSIC) -> Controller:
    game = parse_game(moves, rules)
    return Controller(
        Session(), PlaySettings(rules=rules, mark=game.position.turn, opening=game, hints=True)
    )


def passed_test() -> Controller:
    controller = Controller(Session(seed=1), LearnSettings(test_only=True))
    while (view := controller.view()).takes_move:
        controller.handle(Picked(RULES.choices(view.page.game.position)[0]))
        controller.handle(Typed("next"))
    return controller


def pictures() -> dict[str, str]:
    return {
        "menu.svg": picture(Controller(Session(), PlaySettings()), "m"),
        "reason.svg": picture(game_with_hints("X1 O5 X9"), cursor=2),
        "learn.svg": picture(passed_test()),
        "larger.svg": picture(game_with_hints("O13 X7 O9", Rules(5, 5)), cursor=7),
    }


if __name__ == "__main__":
    for name, svg in pictures().items():
        (FOLDER / name).write_text(svg, encoding="utf-8")
