"""What the coach says about the hints. It keeps to the rules at the top of `wording`."""

from collections.abc import Mapping

from tictactoe.coach.star import Merit, Star
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import LONGEST_LIST, OUTCOME_WORDS, one_of, safe_reply_words, sentences
from tictactoe.game.position import Position
from tictactoe.solver import best_moves
from tictactoe.solver.verdict import Outcome, Verdict, winners_moves
from tictactoe.text import listed, moves_in_words

VERBS = {Outcome.WIN: "wins", Outcome.DRAW: "ties", Outcome.LOSS: "loses"}
MERITS = {
    Merit.WINS_FASTEST: "is the fastest win: {moves}.",
    Merit.SETS_A_TRAP: "sets the best trap.",
    Merit.KEEPS_THE_TIE: "keeps the tie.",
}
# For the help.
WHAT_HINTS_ARE = "how that move ends, if nobody makes a mistake after it"
WHAT_THE_STAR_IS = "the move that the computer would choose"
WHAT_A_TRAP_IS = "a safe move after which a wrong reply loses"
WHAT_THE_DIGITS_ARE = "the hint of each cell in order, with 0 for a taken cell"


def hint_words(cell: int, verdict: Verdict, voice: Voice) -> str:
    """It goes above the cell's reason, so it has only what the reason will not say."""
    number = voice.numbering.number(cell)
    moves = winners_moves(verdict)
    if moves is None or moves == 1:
        return f"Cell {number}"
    return f"Cell {number} {VERBS[verdict.outcome]} in {moves_in_words(moves)}."


def all_hints_words(outcomes: Mapping[int, Outcome], star: Star | None, voice: Voice) -> str:
    """`5 wins. 2 and 4 tie. The rest lose.` It is for someone who cannot see the board."""
    groups: dict[Outcome, list[int]] = {}  # The best outcome first.
    for outcome in sorted(set(outcomes.values()), reverse=True):
        groups[outcome] = [cell for cell in outcomes if outcomes[cell] is outcome]
    largest = max(groups, key=lambda outcome: len(groups[outcome]))
    rest = largest if len(groups[largest]) > LONGEST_LIST else min(groups)
    parts = []
    for outcome, cells in groups.items():
        if outcome is not rest:
            verb = VERBS[outcome] if len(cells) == 1 else OUTCOME_WORDS[outcome]
            parts.append(f"{listed(voice.numbering.numbers(cells))} {verb}.")
    if parts:
        parts.append(f"The rest {OUTCOME_WORDS[rest]}.")
    else:
        parts.append(f"Every free cell {VERBS[rest]}.")
    if star and len(star.cells) < len(groups[max(groups)]):
        parts.append(f"Cell {one_of(star.cells, voice)} {star_words(star, voice)}")
    return sentences(*parts)


def star_words(star: Star, voice: Voice, *, is_short: bool = False) -> str:
    """The rest of a sentence that begins with the star, or with its cell."""
    if star.merit is Merit.SETS_A_TRAP and not is_short:
        return f"sets the best trap: a wrong reply lets {voice.name(star.mark)} win."
    moves = winners_moves(star.verdict) or 0
    return MERITS[star.merit].format(moves=moves_in_words(moves))


def five_rules_words(star: Star, voice: Voice) -> str:
    return f"The five rules choose {one_of(star.rule_cells, voice)}. That ties too."


def trap_words(after: Position, voice: Voice) -> str:
    """For a move that sets a trap, though its reason is about something else."""
    return sentences("It also sets a trap.", safe_reply_words(after, best_moves(after), voice))
