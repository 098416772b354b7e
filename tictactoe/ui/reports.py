"""The reports of `explain` and `review`, and their JSON."""

from collections import defaultdict

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tictactoe.coach import game_wording
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.judging import JudgedMove, Mistake
from tictactoe.coach.reasons import Reason
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import OUTCOME_WORDS, better_words, reason_words
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, format_game, state_text
from tictactoe.game.position import Position, cell_string
from tictactoe.solver import assess
from tictactoe.solver.verdict import Outcome, Verdict, winners_moves
from tictactoe.ui.plain import board_text
from tictactoe.ui.printing import heading, styled, table

WIDEST_CELLS = 15
NO_CHANGE = "No move changed the outcome."
LEGEND = 'Hints are for best play on both sides. "In 2" counts the winner\'s moves.'


def _label(outcome: Outcome) -> str:
    """The digit follows `=`, so that only a cell's number stands alone on the board."""
    return f"{OUTCOME_WORDS[outcome]}={outcome:d}"


def explanation_json(position: Position, reasons: list[Reason], numbering: Numbering) -> object:
    return {
        "board": cell_string(position),
        "turn": None if position.is_over else position.turn,
        "assessment": assess(position),
        "moves": [_reason_json(reason, numbering) for reason in reasons],
    }


def _reason_json(reason: Reason, numbering: Numbering) -> object:
    return {
        "cell": numbering.number(reason.cell),
        "outcome": reason.verdict.outcome.name.lower(),
        "plies": reason.verdict.plies,
        "reason": reason_words(reason, Voice(numbering)),
    }


def explanation_report(
    position: Position,
    reasons: list[Reason],
    line: list[int],
    numbering: Numbering,
    notes: tuple[str, ...] = (),
) -> list[RenderableType]:
    labels = {reason.cell: _label(reason.verdict.outcome) for reason in reasons}
    board = board_text(position, numbering, labels)
    parts: list[RenderableType] = [
        heading(position.rules) + board,
        "",
        f"{state_text(position)} Hints: {assess(position)}",
        *notes,
    ]
    if position.is_over:
        return parts
    return [
        *parts,
        Text(LEGEND, style="muted"),
        "",
        _table_of_reasons(reasons, numbering),
        "",
        f"Best line: {numbering.moves(position.turn, line)}",
    ]


def _table_of_reasons(reasons: list[Reason], numbering: Numbering) -> Table:
    """Cells with the same hint and the same words share a row."""
    cells_by_row: dict[tuple[str, str], list[int]] = defaultdict(list)
    for reason in reasons:
        hint = _hint(reason.verdict)
        words = reason_words(reason, Voice(numbering))
        cells_by_row[hint, words].append(reason.cell)

    rows = table("Cells", "Hint", "Why")
    rows.columns[0].max_width = WIDEST_CELLS
    for (hint, words), cells in cells_by_row.items():
        numbers = ", ".join(str(number) for number in numbering.numbers(cells))
        rows.add_row(numbers, styled(hint), styled(words))
    return rows


def _hint(verdict: Verdict) -> str:
    """Such as `win=2 in 3`, or `tie=1`."""
    label = _label(verdict.outcome)
    moves = winners_moves(verdict)
    return f"{label} in {moves}" if moves else label


def review_json(moves: list[JudgedMove], deciding: Mistake | None, numbering: Numbering) -> object:
    return {
        "moves": [_judged_move_json(move, numbering) for move in moves],
        "deciding_move": deciding.ply + 1 if deciding else None,
    }


def _judged_move_json(move: JudgedMove, numbering: Numbering) -> object:
    return {
        "mark": move.reason.position.turn,
        "cell": numbering.number(move.reason.cell),
        "judgement": move.judgement,
        "better": numbering.numbers(move.better),
        "reason": reason_words(move.reason, Voice(numbering), is_played=True),
    }


def review_report(
    game: Game, moves: list[JudgedMove], deciding: Mistake | None, numbering: Numbering
) -> list[RenderableType]:
    board = heading(game.position.rules) + board_text(game.position, numbering)
    if not moves:
        return [board, "", "There are no moves to review."]
    voice = Voice(numbering)
    verdict = game_wording.mistake_in_a_report(deciding, voice) if deciding else NO_CHANGE
    return [
        board,
        "",
        _table_of_moves(moves, numbering),
        "",
        *_saving_rules(moves),
        game_wording.story(moves, voice),
        f"Moves: {format_game(game)}",
        "",
        f"{state_text(game.position)} {verdict}",
    ]


def _table_of_moves(moves: list[JudgedMove], numbering: Numbering) -> Table:
    voice = Voice(numbering)
    rows = table("", "Move", "Judgement", "Why")
    for number, move in enumerate(moves, start=1):
        played = numbering.move(move.reason.position, move.reason.cell)
        judgement = Text(move.words, style="error" if move.judgement.changes_outcome else "")
        why = reason_words(move.reason, voice, is_played=True)
        better = better_words(move, voice)
        words = f"{why}\n{better}".strip()
        rows.add_row(str(number), styled(played), judgement, styled(words))
    return rows


def _saving_rules(moves: list[JudgedMove]) -> list[str]:
    """Each rule that would have saved a move, with an empty line after it."""
    lines = []
    for number, move in enumerate(moves, start=1):
        rule = saving_rule(move.reason.position, move.reason.cell)
        if rule is None:
            continue
        lines.append(f"{rule.title}. It would have saved move {number}.\n{rule.words}")
        lines.append("")
    return lines
