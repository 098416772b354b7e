"""Decides what is said beside the board. The board is the game, and this is only its caption.

Unasked, it says what just happened and at most one thing to do. Pointing and `w` give more.
"""

from dataclasses import dataclass

from tictactoe.coach import game_wording, hint_wording, ideas
from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.judging import deciding_mistake, mistake_to_learn_from
from tictactoe.coach.star import Merit
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import NO_LINE_LEFT, point_words
from tictactoe.game.history import Game
from tictactoe.game.position import is_empty
from tictactoe.modes.advice import Advice
from tictactoe.modes.commands import UNDO
from tictactoe.modes.introduction import FIRST_PLAYER_WINS
from tictactoe.modes.match import Match
from tictactoe.modes.suggestions import TRY_AGAIN
from tictactoe.modes.view import NOTHING, STAR, Caption, Note, Tone
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver.verdict import Outcome
from tictactoe.text import in_words

TONES = {Outcome.WIN: Tone.WIN, Outcome.DRAW: Tone.TIE, Outcome.LOSS: Tone.LOSE}


# During a game


def for_dead_game(*, can_fill_in: bool) -> Caption:
    offer = Note("Press Enter to fill in the rest.") if can_fill_in else NOTHING
    return Caption(remark=Note(NO_LINE_LEFT), advice=offer)


def for_hints(advice: Advice, pointer: int | None, *, knows_rules: bool, undos: int = 0) -> Caption:
    """`undos` is how many of them take back the move that lost, if the game is lost."""
    star = advice.hints.star
    if pointer in advice.explanations and pointer in advice.hints.outcomes:
        return _for_pointed_cell(advice, advice.explanations[pointer])
    if advice.every_cell_has(Outcome.LOSS):
        return _for_lost_game(advice, undos)
    words = "Every cell ties." if advice.every_cell_has(Outcome.DRAW) else ""
    if not star:
        return Caption(remark=Note(words, screen_only=True))
    names_rules = knows_rules and bool(star.rule_cells)
    words += f" {STAR} {hint_wording.star_words(star, advice.voice, is_short=names_rules)}"
    rules = Note(hint_wording.five_rules_words(star, advice.voice)) if names_rules else NOTHING
    return Caption(remark=Note(words.strip(), screen_only=True), advice=rules)


def _for_pointed_cell(advice: Advice, why: Explanation) -> Caption:
    reason = why.reason
    hint = hint_wording.hint_words(reason.cell, reason.verdict, advice.voice)
    remark = Note(f"{hint}\n{why.words}", TONES[reason.verdict.outcome], screen_only=True)
    star = advice.hints.star
    is_best_trap = star and star.merit is Merit.SETS_A_TRAP and reason.cell in star.cells
    has_been_said = isinstance(reason.point, ideas.Trap)
    if is_best_trap and not has_been_said:
        trap = hint_wording.trap_words(reason.after, advice.voice)
        return Caption(remark=remark, advice=Note(trap, screen_only=True))
    return Caption(remark=remark)


def _for_lost_game(advice: Advice, undos: int) -> Caption:
    if not advice.has_looked_for_losing_move:
        return Caption()
    if not advice.losing_move:
        return Caption(remark=Note("This game was lost from the start."))
    remark = Note(game_wording.mistake_words(advice.losing_move, advice.voice))
    if undos == 0:
        return Caption(remark=remark)
    times = "" if undos == 1 else f" {in_words(undos)} times"
    return Caption(remark=remark, advice=Note(f"Press {UNDO.key}{times} to take it back."))


def for_answer(why: Explanation) -> Caption:
    """What the move did, the rule that would have helped, and what was better."""
    return Caption(Note(why.words), Note(why.rule, Tone.RULE), Note(why.better, Tone.GOOD))


# After a game


@dataclass(frozen=True)
class LastWords:
    remark: Note = NOTHING
    mistake: Explanation | None = None  # The move that is worth a second try.


def last_words(game: Game, match: Match, voice: Voice) -> LastWords:
    """It judges the whole game, which may be slow."""
    winner = game.position.winner
    is_against_unbeatable = UNBEATABLE in match.seats.values()
    if winner in match.people and is_against_unbeatable:
        if is_empty(match.start.position):
            return LastWords(Note(FIRST_PLAYER_WINS))
        return LastWords(Note("You started from a board that could be won."))
    mistake = mistake_to_learn_from(game, match.people)
    if mistake:
        remark = Note(game_wording.mistake_words(mistake, voice))
        return LastWords(remark, explain(game, mistake.cell, voice))
    if winner and winner.other in match.people:
        return LastWords(Note(game_wording.lost_from_the_start(winner, voice)))
    is_own_tie = not winner and match.joined_at == 0  # No praise for moves that were only watched.
    if is_own_tie and is_against_unbeatable and not deciding_mistake(game):
        return LastWords(Note(game_wording.PERFECT, Tone.GOOD))
    return LastWords()


def for_review(why: Explanation, voice: Voice, *, has_decided: bool, is_hidden: bool) -> Caption:
    """`has_decided` says that no later move changed the outcome. `is_hidden` is the better move."""
    reason = why.reason
    caption = Caption(remark=Note(point_words(reason, voice, hides_answer=is_hidden)))
    if reason.verdict.outcome is Outcome.LOSS and reason.had is not Outcome.LOSS:
        loss = "This move lost the game." if has_decided else "This move loses."
        caption = caption._replace(event=Note(loss, Tone.LOSE))
    return caption._replace(advice=Note(TRY_AGAIN.words) if is_hidden else better_cells(why))


def better_cells(why: Explanation) -> Note:
    cells, _, _how = why.better.partition("\n")
    return Note(cells, Tone.GOOD)
