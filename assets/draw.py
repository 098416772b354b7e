"""Redraws the manual's pictures with the game's own renderer: `python -m assets.draw`."""

from pathlib import Path

from assets.svg import to_svg
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.match.match import Match
from tictactoe.match.play import Play
from tictactoe.match.sitting import Note, Sitting
from tictactoe.players.perfect import PERFECT
from tictactoe.ui.screen.frame import Frame
from tictactoe.ui.screen.view import View

FOLDER = Path(__file__).parent
SIZE = (80, 24)


def picture(opening: str, *typed: str, hints: bool, cursor: int, rules: Rules = CLASSIC) -> str:
    game = parse_game(opening, rules)
    sitting = Sitting(Numbering(rules), seed=1)
    match: Match = Play(
        sitting, mark=game.position.turn, opponent=PERFECT, opening=game, hints=hints
    )
    for line in typed:
        sitting.take_events()
        match.active.submit(line)
        match.active.selected = cursor
        while task := next(match.active.tasks(), None):
            task.run()
    view = View(game.position.rules)
    view.cursor = cursor
    view.notes = [event for event in sitting.take_events() if isinstance(event, Note)]
    return to_svg(Frame(match.active, view, SIZE, "utf-8").render(), SIZE)


def pictures() -> dict[str, str]:
    return {
        "game.svg": picture("O1 X5", "9", hints=True, cursor=3),
        "review.svg": picture("X1 O5 X9", "3", "8", "r", hints=False, cursor=4),
        "larger.svg": picture("O13 X7", "9", hints=True, cursor=7, rules=Rules(5, 5)),
    }


if __name__ == "__main__":
    for name, svg in pictures().items():
        (FOLDER / name).write_text(svg, encoding="utf-8")
