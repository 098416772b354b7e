"""Boards, hints and results as plain ASCII, for the dialogue and for what stays in the terminal."""

import textwrap
from collections.abc import Iterator, Mapping

from tictactoe.coach.five_rules import CourseRule
from tictactoe.game.notation import Numbering, format_game
from tictactoe.game.position import Position, cell_string, winning_cells
from tictactoe.game.rules import Rules, is_3x3
from tictactoe.modes.view import CardPage, GameEnded
from tictactoe.text import listed

WIDEST_LINE = 79
GAP = "    "  # Between small boards.


def board_text(
    position: Position, numbering: Numbering, labels: Mapping[int, str] | None = None
) -> str:
    size = position.rules.size
    digits = len(str(size))
    cells = [f"{position[cell] or numbering.number(cell):>{digits}}" for cell in range(size)]
    for cell, label in (labels or {}).items():
        cells[cell] += f" {label}"
    return "\n".join(line.rstrip() for line in _grid(cells, position.rules.width))


def _grid(cells: list[str], width: int) -> list[str]:
    cell_width = max(len(text) for text in cells)
    between_rows = "+".join(["-" * (cell_width + 2)] * width)
    lines: list[str] = []
    for start in range(0, len(cells), width):
        if lines:
            lines.append(between_rows)
        lines.append("|".join(f" {text:<{cell_width}} " for text in cells[start : start + width]))
    return lines


def board_in_words(position: Position, numbering: Numbering) -> Iterator[str]:
    width = position.rules.width
    for row in range(position.rules.height):
        cells = range(row * width, (row + 1) * width)
        words = (f"{numbering.number(cell)} is {position[cell] or 'free'}" for cell in cells)
        yield f"Row {row + 1}: {', '.join(words)}."


def rules_text(rules: Rules) -> str:
    """MOVES do not say which board they were played on, so beyond 3x3 this goes with them."""
    if is_3x3(rules):
        return ""
    return f"{rules.line} in a row wins (--board {rules.width}x{rules.height} --line {rules.line})."


def ending_text(ending: GameEnded) -> str:
    """The final board, the result and the `Moves:` line."""
    game = ending.game
    lines = [f"\n{board_text(game.position, ending.numbering)}\n"]
    lines.append(ending.result)
    lines.append(f"Moves: {format_game(game)}")
    if game.given_marks > 1:
        lines.append(
            f"The game began on your board, so the order up to move {game.given_marks} is made up."
        )
    if game.position.winner:
        cells = winning_cells(game.position)
        lines.append(f"The winning cells are {listed(ending.numbering.numbers(cells))}.")
    if not is_3x3(game.position.rules):
        lines.append(rules_text(game.position.rules))
    return "\n".join(lines)


def small_boards(card: CardPage, width: int) -> str:
    """One for each rule, as many side by side as fit."""
    boards = [_small_board(rule, position) for rule, position in card.examples]
    board_width = len(boards[0][0])
    across = (width + len(GAP)) // (board_width + len(GAP))
    bands = []
    for start in range(0, len(boards), across):
        rows = zip(*boards[start : start + across], strict=True)
        bands.append("\n".join(GAP.join(row) for row in rows))
    return "\n\n".join(bands)


def _small_board(rule: CourseRule, position: Position) -> list[str]:
    """A star is where the rule tells you to play."""
    cells = list(cell_string(position))
    for cell in rule.cells(position):
        cells[cell] = "*"
    grid = _grid(cells, position.rules.width)
    name, _, _ = rule.title.partition(":")
    return [name.center(len(grid[0])), *grid]


def card_text(card: CardPage) -> str:
    rules = [f"{rule.title}. {rule.words}" for rule, _ in card.examples]
    lines = [textwrap.fill(line, WIDEST_LINE) for line in (card.heading, card.text, *rules)]
    return "\n".join([*lines, "", small_boards(card, WIDEST_LINE)])
