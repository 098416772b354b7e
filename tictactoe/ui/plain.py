"""Boards and results as plain ASCII, for the dialogue and for what stays in the terminal."""

import textwrap

from tictactoe.coach.explanation import Drawing
from tictactoe.game.notation import Numbering, format_game
from tictactoe.game.position import Position, cell_string, completed_lines
from tictactoe.game.rules import Rules, is_default
from tictactoe.modes.view import CardPage, GameEnded, Hints, ScoreRow
from tictactoe.solver.verdict import Outcome
from tictactoe.text import listed

LONGEST_LABEL = len("3rd fork")
OUTCOME_WORDS = {Outcome.WIN: "win", Outcome.DRAW: "draw", Outcome.LOSS: "lose"}
LEGEND = 'Hints are for best play on both sides. "In two" counts the winner\'s moves.'
NUMBER_WORDS = dict(
    enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=1
    )
)


def hint_label(outcome: Outcome) -> str:
    """Only a cell's number stands alone. The rating follows `=`, and the distance is a word."""
    return f"{OUTCOME_WORDS[outcome]}={outcome:d}"


def hint_distance(hints: Hints, cell: int) -> str:
    moves = hints.distances.get(cell)
    return f"in {NUMBER_WORDS.get(moves, moves)}" if moves else ""


def board_text(
    position: Position,
    numbering: Numbering,
    hints: Hints | None = None,
    drawing: Drawing | None = None,
) -> str:
    """On a wide board, distances and labels go on rows of their own."""
    size, width = position.rules.size, position.rules.width
    digits = len(str(size))
    labels = dict(drawing.labels) if drawing else {}
    cells, details = [], []
    for cell in range(size):
        name = f"{position[cell] or numbering.number(cell):>{digits}}"
        is_rated = hints and cell in hints.outcomes
        cells.append(f"{name} {hint_label(hints.outcomes[cell])}" if hints and is_rated else name)
        words = [labels[cell].text(LONGEST_LABEL)] if cell in labels else []
        if drawing and cell == drawing.better:
            words.append("better")
        distance = hint_distance(hints, cell) if hints else ""
        details.append(f"<{', '.join(words)}>" if words else distance)
    layers = [[f"{text} {detail}".rstrip() for text, detail in zip(cells, details, strict=True)]]
    if width * (max(map(len, layers[0])) + 3) > 80:
        layers = [cells, [detail.rjust(max(map(len, cells))) for detail in details]]
    room = max(len(text) for layer in layers for text in layer)
    rows = [
        "\n".join(
            "|".join(f" {text:<{room}} " for text in layer[start : start + width]).rstrip()
            for layer in layers
        )
        for start in range(0, size, width)
    ]
    rule = "+".join(["-" * (room + 2)] * width)
    return f"\n{rule}\n".join(rows)


def rules_text(rules: Rules) -> str:
    """MOVES do not say which board they were played on, so beyond 3x3 this goes with them."""
    if is_default(rules):
        return ""
    return f"{rules.line} in a row wins (--board {rules.width}x{rules.height} --line {rules.line})."


def winning_line_text(position: Position, numbering: Numbering) -> str:
    lines = [numbering.line(line) for line in completed_lines(position)]
    return f"{position.winner} completes {listed(lines)}." if lines else ""


def ending_text(ending: GameEnded) -> str:
    """The final board, the result and the `Moves:` line."""
    game, result, numbering, _ = ending
    board = board_text(game.position, numbering)
    line = winning_line_text(game.position, numbering)
    moves, rules = f"Moves: {format_game(game)}", rules_text(game.position.rules)
    given = f"The game began on your board, so the order up to move {game.given_marks} is made up."
    parts = [f"\n{board}\n", result, moves, given if game.given_marks > 1 else "", line, rules]
    return "\n".join(filter(None, parts))


def score_text(score: tuple[ScoreRow, ...]) -> str:
    return ", ".join(
        f"{row.label}{f' ({row.mark})' if row.mark else ''} {row.points}" for row in score
    )


def card_text(card: CardPage, width: int) -> str:
    """The learner's answers as small boards side by side, under what they prove."""
    boards = []
    for game in card.games:
        cells = list(cell_string(game.position))
        cells[game.moves[-1]] = "*"
        boards.append([f"[{' '.join(cells[start : start + 3])}]" for start in (0, 3, 6)])
    gap = " " * (4 if len(boards) <= 14 else 1)
    across = (width + len(gap)) // len(f"[X . O]{gap}")
    rows = [
        zip(*boards[start : start + across], strict=True) for start in range(0, len(boards), across)
    ]
    proof = textwrap.fill(card.text, width)
    return "\n\n".join(
        [f"{card.heading}\n{proof}", *("\n".join(map(gap.join, row)) for row in rows)]
    )
