"""What the coach says about a line of moves that is only shown, and that nobody has played.

It keeps to the rules at the top of `wording`. A step names its own move, and at most the next one.
"""

from tictactoe.coach import ideas
from tictactoe.coach.ideas import Attack
from tictactoe.coach.reasons import Reason
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import one_of, reason_words, sentences
from tictactoe.game.position import Position
from tictactoe.game.tactics import can_win_now
from tictactoe.solver.verdict import Outcome
from tictactoe.text import in_words


def shown_move_words(reason: Reason, voice: Voice, *, hides_answer: bool) -> str:
    """`If you play 3, the computer can play 7.`"""
    mover = reason.position.turn
    them = voice.name(mover.other)
    number = voice.numbering.number
    move = f"{voice.does(mover, 'play')} {number(reason.cell)}"

    attack = reason.point
    if isinstance(attack, Attack) and reason.verdict.outcome is Outcome.LOSS:
        verb = "win at" if isinstance(attack.idea, ideas.Completes) else "play"
        reply = f"If {move}, {them} can {verb} {number(attack.cells[0])}."
        return f"That misses a win. {reply}" if can_win_now(reason.position) else reply
    if isinstance(attack, Attack) and not reason.missed:
        if attack.forcing:
            return f"If {move}, {them} must block at {number(attack.forcing[0].block)}."
        if isinstance(attack.idea, ideas.Forks):
            cells = one_of(attack.idea.threats, voice)
            return f"If {move}, {voice.name_again(mover)} can win at {cells}. That is a fork."
        if isinstance(attack.idea, ideas.Completes):
            length = in_words(len(attack.idea.line))
            return f"If {move}, {voice.does_again(mover, 'make')} {length} in a row."
    return f"What if {move}? {reason_words(reason, voice, hides_answer=hides_answer)}"


def result_words(end: Position, voice: Voice) -> str:
    if end.winner:
        return sentences(f"{voice.name(end.winner)} would win.")
    return "It would be a tie." if end.is_over else "If nobody makes a mistake, it is a tie."
