"""Boards, hints and results as plain ASCII, for the dialogue and for what stays in the terminal."""

import textwrap
from collections.abc import Iterator, Mapping

from tictactoe.coach.wording import VERBS
from tictactoe.game.notation import Numbering, format_game
from tictactoe.game.position import Position, cell_string, completed_lines
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.modes.view import CardPage, GameEnded, Hints, ScoreRow
from tictactoe.solver.verdict import Outcome
from tictactoe.text import listed

OUTCOME_WORDS = {Outcome.WIN: "win", Outcome.DRAW: "tie", Outcome.LOSS: "lose"}
MOST_CELLS_NAMED = 6


def board_text(
    position: Position, numbering: Numbering, labels: Mapping[int, str] | None = None
) -> str:
    size, digits = position.rules.size, len(str(position.rules.size))
    cells = [f"{position[cell] or numbering.number(cell):>{digits}}" for cell in range(size)]
    for cell, label in (labels or {}).items():
        cells[cell] += f" {label}"
    return "\n".join(line.rstrip() for line in _grid(cells, position.rules.width))


def _grid(cells: list[str], width: int) -> list[str]:
    room = max(map(len, cells))
    rule, lines = "+".join(["-" * (room + 2)] * width), []
    for start in range(0, len(cells), width):
        lines += [rule, "|".join(f" {text:<{room}} " for text in cells[start : start + width])]
    return lines[1:]


def board_in_words(position: Position, numbering: Numbering) -> Iterator[str]:
    width = position.rules.width
    for row in range(position.rules.height):
        cells = range(row * width, (row + 1) * width)
        words = (f"{numbering.number(cell)} is {position[cell] or 'free'}" for cell in cells)
        yield f"Row {row + 1}: {', '.join(words)}."


def hints_in_words(hints: Hints, numbering: Numbering) -> str:
    """`5 wins. 2 and 4 tie. The rest lose.`"""
    groups: dict[Outcome, list[int]] = {}
    for cell, outcome in sorted(hints.outcomes.items(), key=lambda hint: -hint[1]):
        groups.setdefault(outcome, []).append(cell)
    largest = max(groups, key=lambda outcome: len(groups[outcome]))
    rest = largest if len(groups[largest]) > MOST_CELLS_NAMED else min(groups)
    sentences = [
        f"{listed(numbering.numbers(cells))} {(OUTCOME_WORDS if cells[1:] else VERBS)[outcome]}."
        for outcome, cells in groups.items()
        if outcome is not rest
    ]
    last = f"The rest {OUTCOME_WORDS[rest]}." if sentences else f"Every free cell {VERBS[rest]}."
    sentences.append(last)
    best = max(groups)
    if 0 < len(hints.starred) < len(groups[best]):
        star = "The fastest win" if best is Outcome.WIN else "The best trap"
        sentences.append(f"{star} is at {listed(numbering.numbers(hints.starred), 'or')}.")
    return " ".join(sentences)


def rules_text(rules: Rules) -> str:
    """MOVES do not say which board they were played on, so beyond 3x3 this goes with them."""
    if rules == CLASSIC:
        return ""
    return f"{rules.line} in a row wins (--board {rules.width}x{rules.height} --line {rules.line})."


def ending_text(ending: GameEnded) -> str:
    """The final board, the result and the `Moves:` line."""
    game = ending.game
    numbering = ending.numbering
    result = ending.result
    board = board_text(game.position, numbering)
    cells = {cell for line in completed_lines(game.position) for cell in line}
    line = f"The winning cells are {listed(numbering.numbers(cells))}." if cells else ""
    moves, rules = f"Moves: {format_game(game)}", rules_text(game.position.rules)
    given = f"The game began on your board, so the order up to move {game.given_marks} is made up."
    parts = [f"\n{board}\n", result, moves, given if game.given_marks > 1 else "", line, rules]
    return "\n".join(filter(None, parts))


def score_text(score: tuple[ScoreRow, ...]) -> str:
    rows = (f"{row.label}{f' ({row.mark})' if row.mark else ''} {row.points}" for row in score)
    return ", ".join(rows)


def small_boards(card: CardPage, width: int) -> str:
    """One for each rule, side by side. A star is where the rule tells you to play."""
    boards = []
    for rule, position in card.examples:
        cells = list(cell_string(position))
        for cell in rule.cells(position):
            cells[cell] = "*"
        grid = _grid(cells, position.rules.width)
        boards.append([rule.title.partition(":")[0].center(len(grid[0])), *grid])
    gap = " " * 4
    across = (width + len(gap)) // len(boards[0][0] + gap)
    bands = [boards[start : start + across] for start in range(0, len(boards), across)]
    return "\n\n".join("\n".join(map(gap.join, zip(*band, strict=True))) for band in bands)


def card_text(card: CardPage) -> str:
    rules = (f"{rule.title}. {rule.words}" for rule, _ in card.examples)
    words = "\n".join(textwrap.fill(line, 79) for line in (card.heading, card.text, *rules))
    return f"{words}\n\n{small_boards(card, 79)}"
