"""What the coach says when a person's game is over."""

from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.game_wording import PERFECT, lost_from_the_start, mistake_words
from tictactoe.coach.judging import Mistake, deciding_mistake, lesson
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.rules import CLASSIC
from tictactoe.modes.match import Match
from tictactoe.modes.view import Note, Tone
from tictactoe.players.unbeatable import UNBEATABLE

FIND_A_BETTER_MOVE = "Press r to find a better move."
SEE_WHY = "Press e to see why, in the tree."


def last_words(game: Game, match: Match, voice: Voice) -> list[Note]:
    mistake = lesson(game, match.people)
    if mistake:
        return _lesson_notes(mistake, voice)
    winner = game.position.winner
    if winner and winner.other in match.people:
        return [Note(f"{lost_from_the_start(winner, voice)} Press r to review.")]
    is_own_tie = not winner and match.joined_at == 0  # No praise for moves that were only watched.
    if is_own_tie and UNBEATABLE in match.seats.values() and not deciding_mistake(game):
        return [Note(PERFECT, Tone.GOOD)]
    return []


def _lesson_notes(mistake: Mistake, voice: Voice) -> list[Note]:
    notes = [Note(mistake_words(mistake, voice))]
    rule = saving_rule(mistake.position, mistake.cell)
    if rule:
        notes.append(Note(f"{rule.title}.", Tone.RULE))
    notes.append(Note(FIND_A_BETTER_MOVE))
    if mistake.position.rules == CLASSIC:
        notes.append(Note(SEE_WHY, Tone.QUIET))
    return notes
