"""The state of the screen that is no part of the game."""

from tictactoe.game.rules import Rules
from tictactoe.match.sitting import Note


class View:
    def __init__(self, rules: Rules) -> None:
        self.cursor = rules.height // 2 * rules.width + rules.width // 2
        self.typed = ""  # A number that waits for Enter, on a board of more than nine cells.
        self.notes: list[Note] = []
        self.help_open = False
        self.spinner_frame: int | None = None
