"""All that the coach says about a move or a game.

A sentence has one idea, and at most 16 words. It says what happened before what that means. It
names a cell by its number alone, since a child reads `O3` as zero-three.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import assert_never

from tictactoe.coach import ideas
from tictactoe.coach.five_rules import Rule, five_rules_apply
from tictactoe.coach.ideas import Attack
from tictactoe.coach.judging import JudgedMove, Mistake
from tictactoe.coach.reasons import Reason
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line
from tictactoe.game.tactics import threats
from tictactoe.solver.verdict import Outcome, Verdict, expected_winner, winners_moves
from tictactoe.text import in_words, listed, moves_in_words

VERBS = {Outcome.WIN: "wins", Outcome.DRAW: "ties", Outcome.LOSS: "loses"}
LONGEST_LIST = 6

FIRST_PLAYER_WINS = "On this board, whoever goes first can always win."
NO_LINE_LEFT = "Nobody can make a line now. It will be a tie."
NO_MISTAKE = "There was no mistake in this game."
PERFECT = "A perfect game. Nobody can do better."
WHY_TIES = "Neither side makes a mistake, so it is always a tie."
WRONG = "Not that one. Watch what happens."
TOO_SLOW = "That wins too, but there is a faster way."
KEPT = {Outcome.WIN: "Yes! That keeps the win.", Outcome.DRAW: "Yes! That keeps the tie."}
BRIEF: dict[type, str] = {
    Attack: "It is too late.",
    ideas.NoLinesLeft: "Nobody can win.",
    ideas.Threatens: "It makes a threat.",
    ideas.StopsFork: "It stops a fork.",
    ideas.OnlySafeMove: "The only safe cell.",
    ideas.Trap: "It sets a trap.",
    ideas.PreparesFork: "It plans a fork.",
    ideas.Spoils: "It spoils a line.",
    ideas.Builds: "It builds a line.",
}


def _sentences(*parts: str) -> str:
    """Joins them. A sentence may start with "you" or "the computer", so each gets its capital."""
    text = " ".join(filter(None, parts))
    return re.sub(r"(^|\. )[a-z]", lambda start: start[0].upper(), text)


def _one_of(cells: Sequence[int], voice: Voice) -> str:
    """`2, 4 or 6`. A long list says how many cells it leaves out."""
    numbers = voice.numbering.numbers(cells)
    if len(numbers) <= LONGEST_LIST:
        return listed(numbers, "or")
    return listed([*numbers[:3], f"{len(numbers) - 3} other cells"], "or")


def _ends(line: Line, voice: Voice) -> str:
    first, *_, last = voice.numbering.numbers(line)
    return f"from {first} to {last}"


# One move


def played(position: Position, cell: int, voice: Voice) -> str:
    return _sentences(f"{voice.name(position.turn)} played {voice.numbering.number(cell)}.")


def move_heading(game: Game, ply: int, voice: Voice) -> str:
    who, number = voice.name(game.positions[ply].turn), voice.numbering.number(game.moves[ply])
    return f"Move {ply + 1} of {len(game.moves)}: {who} played {number}."


def reason_words(reason: Reason, voice: Voice, *, is_played: bool = False) -> str:
    """What a move does. It leaves any better move to `better_words`."""
    me, them = reason.position.turn, reason.position.turn.other
    point, outcome = reason.point, reason.verdict.outcome
    missed = f"{voice.name(me)} missed a win." if is_played else "That misses a win."
    if outcome is Outcome.LOSS and isinstance(point, Attack):
        harm = missed if reason.missed else _harm(reason, point, voice, is_played)
        return _sentences(harm, _punishment(point, them, voice, "Now" if is_played else "Then"))
    if reason.missed:
        return TOO_SLOW if outcome is Outcome.WIN else _sentences(missed)
    if not reason.blocks or reason.position.play(reason.cell).winner:
        return _sentences(_good_move(reason, "That", voice))
    return _sentences(f"That blocks {voice.whose(them)} line.", _good_move(reason, "It", voice))


def _harm(reason: Reason, attack: Attack, voice: Voice, is_played: bool) -> str:
    me = voice.name(reason.position.turn)
    if reason.had is Outcome.LOSS:
        return "That blocks a line, but too late." if reason.blocks else f"It is too late for {me}."
    if isinstance(attack.idea, ideas.Completes):
        return f"{me} did not block." if is_played else "That does not block."
    return ""


def _punishment(attack: Attack, winner: Mark, voice: Voice, when: str) -> str:
    first = voice.numbering.number(attack.cells[0])
    if isinstance(attack.idea, ideas.Completes):
        return f"{voice.wins(winner)} at {first}."
    how = _attack(attack, winner, "That", voice, voice.name_again(winner))
    return f"{when} {voice.name(winner)} can play {first}. {how}"


def _attack(attack: Attack, winner: Mark, that: str, voice: Voice, again: str = "") -> str:
    """How a player wins. `that` stands for the first move: "That", "It" or "Cell 3".

    `again` is the short name of a winner who has just been named.
    """
    number, loser = voice.numbering.number, voice.name(winner.other)
    if attack.forcing:
        (_, block), *more = attack.forcing
        return _sentences(
            f"{that} is a threat, so {loser} must block at {number(block)}.",
            "More threats follow, one after another." if more else "",
            f"After that, {voice.name(winner)} can play {number(attack.cell)}.",
            _attack(attack._replace(forcing=()), winner, "That", voice, voice.name_again(winner)),
        )
    match attack.idea:
        case ideas.Completes(line):
            return f"{that} makes {in_words(len(line))} in a row, and wins."
        case ideas.Forks(cells):
            *firsts, last = map(str, voice.numbering.numbers(cells))
            places = f"at {', '.join(firsts)} or at {last}"
            return f"{that} is a fork: {again or voice.name(winner)} can win {places}."
        case idea:
            return f"{_quiet_move(idea, that, voice)} No move can save {loser}."


def _quiet_move(idea: ideas.PreparesFork | ideas.Builds, that: str, voice: Voice) -> str:
    if isinstance(idea, ideas.PreparesFork):
        return f"{that} prepares a fork at {_one_of(idea.cells, voice)}."
    lines = [_ends(line, voice) for line in idea.lines]
    if len(lines) == 2:
        return f"{that} builds two lines: {lines[0]}, and {lines[1]}."
    return f"{that} builds the line {lines[0]}." if lines else f"{that} is a quiet move."


def _good_move(reason: Reason, that: str, voice: Voice) -> str:
    position, number = reason.position, voice.numbering.number
    them = voice.name(position.turn.other)
    match point := reason.point:
        case Attack():
            return _attack(point, position.turn, that, voice)
        case ideas.Holds():
            return ""
        case ideas.NoLinesLeft():
            is_last = len(position.legal_moves) == 1
            return "That fills the board. Nobody wins." if is_last else NO_LINE_LEFT
        case ideas.Threatens(block, their_forks):
            threat = f"{that} is a threat, so {them} must block at {number(block)}."
            return f"{threat} That leaves no time for a fork." if their_forks else threat
        case ideas.StopsFork(fork, _):
            return f"That stops a fork. {them} could have made one at {number(fork)}."
        case ideas.OnlySafeMove():
            return "That is the only safe cell. Every other cell loses."
        case ideas.Trap(safe):
            losing = [cell for cell in position.play(reason.cell).legal_moves if cell not in safe]
            if len(losing) < len(safe):
                return f"That sets a trap. {them} must not play {_one_of(losing, voice)}."
            return f"That sets a trap. {them} must play {_one_of(safe, voice)}."
        case ideas.PreparesFork() | ideas.Builds():
            return f"That is safe. {_quiet_move(point, 'It', voice)}"
        case ideas.Spoils(line):
            return f"That spoils {voice.whose(position.turn.other)} line {_ends(line, voice)}."
        case ideas.Safe(losing_cells):
            return f"That is safe. {_other_cells(position, losing_cells, voice)}"
        case _:
            assert_never(point)


def _other_cells(position: Position, losing: Sequence[int], voice: Voice) -> str:
    safe = [cell for cell in position.legal_moves if cell not in losing]
    if not losing:
        return "Every free cell ties."
    if len(safe) <= min(len(losing), LONGEST_LIST):
        return f"Only {listed(voice.numbering.numbers(safe))} are safe."
    return f"Playing {_one_of(losing, voice)} would lose."


def brief_words(reason: Reason) -> str:
    """What a move does, short enough to share a line with "X plays 7."."""
    if reason.verdict.outcome is not reason.had:
        return "It misses a win." if reason.verdict.outcome is Outcome.DRAW else "It is a mistake."
    match reason.point:
        case Attack((), _, ideas.Completes()) if reason.had is Outcome.WIN:
            return "It wins."
        case Attack((), _, ideas.Forks()) if reason.had is Outcome.WIN:
            return "It makes a fork."
        case Attack() if reason.had is Outcome.WIN:
            return "It leads to a win."
        case _ if reason.blocks:
            return "It blocks."
    return BRIEF.get(type(reason.point), "It is safe.")


def rule_words(rule: Rule, position: Position) -> str:
    """The words of a rule speak of three in a row, so a larger board gets only its title."""
    return f"{rule.title}.\n{rule.words}" if five_rules_apply(position.rules) else f"{rule.title}."


def better_words(move: JudgedMove, voice: Voice) -> str:
    """The best moves, and how one of them wins. Empty if nothing could have been better."""
    position, missed = move.reason.position, move.reason.missed
    if not move.advice:
        return ""
    worse = [cell for cell in position.legal_moves if cell not in move.advice]
    if len(worse) <= LONGEST_LIST < len(move.advice):
        better = f"Better: any cell but {_one_of(worse, voice)}."
    else:
        better = f"Better: {_one_of(move.advice, voice)}."
    if not missed:
        return better
    cell = f"Cell {voice.numbering.number(missed.cells[0])}"
    return _sentences(better, _attack(missed, position.turn, cell, voice))


def hint_words(cell: int, verdict: Verdict, voice: Voice) -> str:
    words = f"Cell {voice.numbering.number(cell)} {VERBS[verdict.outcome]}"
    moves = winners_moves(verdict)
    return f"{words} in {moves_in_words(moves)}." if moves else f"{words}."


# A whole game


def result_words(position: Position, voice: Voice) -> str:
    if position.winner:
        return _sentences(f"{voice.wins(position.winner)}.")
    return "It is a tie." if position.is_over else "If nobody makes a mistake, it is a tie."


def _what_it_did(mistake: Mistake) -> str:
    end = mistake.game.position
    has_escaped = end.is_over and end.winner is not mistake.mark.other
    return "lost the game" if mistake.got is Outcome.LOSS and not has_escaped else "missed a win"


def mistake_words(mistake: Mistake, voice: Voice) -> str:
    number = voice.numbering.number(mistake.cell)
    return _sentences(f"{voice.whose(mistake.mark)} move at {number} {_what_it_did(mistake)}.")


def mistake_in_a_report(mistake: Mistake, voice: Voice) -> str:
    move = voice.numbering.move(mistake.position, mistake.cell)
    remedy = "would have won" if mistake.had is Outcome.WIN else "would have been safe"
    cells = _one_of(mistake.holding, voice)
    return f"Move {mistake.ply + 1}, {move}, {_what_it_did(mistake)}: {cells} {remedy}."


def lost_from_the_start(winner: Mark, voice: Voice) -> str:
    return _sentences(f"{voice.name(winner)} could win from the start.")


def story(moves: Sequence[JudgedMove], voice: Voice) -> str:
    """Who could win, from the first move to the last."""
    start = expected_winner(moves[0].reason.position.turn, moves[0].reason.had)
    sentences = [lost_from_the_start(start, voice)] if start else []
    leaders = pairwise([start, *(move.leader for move in moves)])
    for number, (before, after) in enumerate(leaders, start=1):
        if after is before:
            continue
        if after is None:
            sentences.append(f"After move {number}, the game was safe.")
        elif sentences:
            sentences.append(f"After move {number}, {voice.name(after)} could win.")
        else:
            sentences.append(f"The game was safe until move {number}.")
            sentences.append(f"After that, {voice.name(after)} could win.")
    return " ".join(sentences) or "The game was safe all the way."


def mistake_labels(mistakes: Mapping[int, JudgedMove]) -> list[str]:
    return [f"Move {ply + 1}: {move.words}." for ply, move in mistakes.items()]


def winning_idea(game: Game, voice: Voice) -> str:
    """How the person who started `game` won it, against the best defence."""
    winner = game.positions[0].turn
    quiet = forcing = fork = ""
    for before, cell in list(game.turns())[:-1:2]:
        made, number = len(threats(before.play(cell), winner)), voice.numbering.number(cell)
        if made > 1:
            fork = f"Your move at {number} was a fork: two threats at once."
        elif made:
            forcing = "You made a threat, so the computer had to block."
        else:
            quiet = quiet or f"Your move at {number} made no threat, but it got ready for one."
    return _sentences(quiet or forcing, fork) or "You finished your line."
