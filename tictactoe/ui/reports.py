"""The reports of `explain` and `review`, and their JSON."""

from rich.console import RenderableType
from rich.text import Text

from tictactoe.coach import wording
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.judging import JudgedMove, Mistake
from tictactoe.coach.reasons import Reason
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import better_words, reason_words, rule_words
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, format_game, state_text
from tictactoe.game.position import Position, cell_string
from tictactoe.solver import assess
from tictactoe.solver.verdict import Outcome, winners_moves
from tictactoe.ui.plain import OUTCOME_WORDS, board_text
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
        "moves": [
            {
                "cell": numbering.number(reason.cell),
                "outcome": reason.verdict.outcome.name.lower(),
                "plies": reason.verdict.plies,
                "reason": reason_words(reason, Voice(numbering)),
            }
            for reason in reasons
        ],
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
    sharing: dict[tuple[str, str], list[int]] = {}
    for reason in reasons:
        moves = winners_moves(reason.verdict)
        hint = labels[reason.cell] + (f" in {moves}" if moves else "")
        sharing.setdefault((hint, reason_words(reason, Voice(numbering))), []).append(reason.cell)
    rows = table("Cells", "Hint", "Why")
    rows.columns[0].max_width = WIDEST_CELLS
    for (hint, words), cells in sharing.items():
        rows.add_row(", ".join(map(str, numbering.numbers(cells))), styled(hint), styled(words))
    best = f"Best line: {numbering.moves(position.turn, line)}"
    return [*parts, Text(LEGEND, "muted"), "", rows, "", best]


def review_json(moves: list[JudgedMove], deciding: Mistake | None, numbering: Numbering) -> object:
    return {
        "moves": [
            {
                "mark": move.reason.position.turn,
                "cell": numbering.number(move.reason.cell),
                "judgement": move.judgement,
                "better": numbering.numbers(move.better),
                "reason": reason_words(move.reason, Voice(numbering), is_played=True),
            }
            for move in moves
        ],
        "deciding_move": deciding.ply + 1 if deciding else None,
    }


def review_report(
    game: Game, moves: list[JudgedMove], deciding: Mistake | None, numbering: Numbering
) -> list[RenderableType]:
    parts: list[RenderableType] = [
        heading(game.position.rules) + board_text(game.position, numbering),
        "",
    ]
    if not moves:
        return [*parts, "There are no moves to review."]
    rows, rules, voice = table("", "Move", "Judgement", "Why"), [], Voice(numbering)
    for number, move in enumerate(moves, start=1):
        position, cell = move.reason.position, move.reason.cell
        words = f"{reason_words(move.reason, voice, is_played=True)}\n{better_words(move, voice)}"
        rows.add_row(
            str(number),
            styled(numbering.move(position, cell)),
            Text(move.words, "error" if move.judgement.changes_outcome else ""),
            styled(words.strip()),
        )
        if rule := saving_rule(position, cell):
            saved = f"{rule.title}. It would have saved move {number}."
            rules += [rule_words(rule, position).replace(f"{rule.title}.", saved), ""]
    verdict = wording.mistake_in_a_report(deciding, voice) if deciding else NO_CHANGE
    ending = [f"Moves: {format_game(game)}", "", f"{state_text(game.position)} {verdict}"]
    return [*parts, rows, "", *rules, wording.story(moves, voice), *ending]
