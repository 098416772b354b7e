"""What the coach says about a whole game. It keeps to the rules at the top of `wording`."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tictactoe.coach.judging import JudgedMove, Mistake
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import a_win, one_of, sentences
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.game.tactics import threats
from tictactoe.solver.verdict import Outcome, expected_winner

NO_MISTAKE = "There was no mistake in this game."
PERFECT = "A perfect game. Nobody can do better."


def _what_it_did(mistake: Mistake) -> str:
    end = mistake.game.position
    has_escaped = end.is_over and end.winner is not mistake.mark.other
    if mistake.got is Outcome.LOSS and not has_escaped:
        return "lost the game"
    return f"missed {a_win(mistake.position)}"


def mistake_words(mistake: Mistake, voice: Voice) -> str:
    number = voice.numbering.number(mistake.cell)
    whose = voice.at(mistake.ply).whose(mistake.mark)
    return sentences(f"{whose} move at {number} {_what_it_did(mistake)}.")


def mistake_in_a_report(mistake: Mistake, voice: Voice) -> str:
    move = voice.numbering.move(mistake.position, mistake.cell)
    remedy = "would have won" if mistake.had is Outcome.WIN else "would have been safe"
    cells = one_of(mistake.holding, voice)
    return f"Move {mistake.ply + 1}, {move}, {_what_it_did(mistake)}: {cells} {remedy}."


def lost_from_the_start(winner: Mark, voice: Voice) -> str:
    return sentences(f"{voice.name(winner)} could win from the start.")


def story(moves: Sequence[JudgedMove], voice: Voice) -> str:
    """Who could win, from the first move to the last."""
    opening = moves[0].reason
    first_leader = expected_winner(opening.position.turn, opening.had)
    parts = [lost_from_the_start(first_leader, voice)] if first_leader else []
    leaders = [first_leader] + [move.leader for move in moves]
    for number, (before, after) in enumerate(pairwise(leaders), start=1):
        if after is before:
            continue
        if after is None:
            parts.append(f"After move {number}, the game was safe.")
        elif parts:
            parts.append(f"After move {number}, {voice.name(after)} could win.")
        else:
            parts.append(f"The game was safe until move {number}.")
            parts.append(f"After that, {voice.name(after)} could win.")
    return " ".join(parts) or "The game was safe all the way."


def mistake_labels(mistakes: Mapping[int, JudgedMove]) -> list[str]:
    labels = []
    for ply, move in mistakes.items():
        labels.append(f"Move {ply + 1}, by {move.reason.position.turn}: {move.words}.")
    return labels


def winning_idea(game: Game, voice: Voice) -> str:
    """How the person who started `game` won it, against the best defence."""
    winner = game.positions[0].turn
    winners_turns = list(game.turns())[::2]
    quiet = forcing = fork = ""
    for before, cell in winners_turns[:-1]:  # The last move only finishes the line.
        threat_count = len(threats(before.play(cell), winner))
        number = voice.numbering.number(cell)
        if threat_count > 1:
            fork = f"Your move at {number} made two threats at once."
        elif threat_count == 1:
            forcing = "Your threat forced a block."
        elif not quiet:
            quiet = f"Your quiet move at {number} set it up."
    return sentences(quiet or forcing, fork) or "You finished your line."
