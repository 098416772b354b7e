"""All that the coach says about a move or a game.

A sentence has one idea, and at most 16 words. It says what happened before what that means. It
names a cell by its number alone, since a child reads `O3` as zero-three.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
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
NAMED_IN_A_LONG_LIST = 3
# It finds the "y" of "That blocks. you win.", and not the "y" of "Now you win."
SMALL_FIRST_LETTER = re.compile(r"(^|\. )[a-z]")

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


def sentences(*parts: str) -> str:
    """Joins them. A sentence may start with "you" or "the computer", so each gets its capital."""
    text = " ".join(part for part in parts if part)
    return SMALL_FIRST_LETTER.sub(lambda found: found.group().upper(), text)


def _one_of(cells: Sequence[int], voice: Voice) -> str:
    """`2, 4 or 6`. A long list says how many cells it leaves out."""
    numbers = voice.numbering.numbers(cells)
    if len(numbers) <= LONGEST_LIST:
        return listed(numbers, "or")
    named = numbers[:NAMED_IN_A_LONG_LIST]
    left_out = len(numbers) - len(named)
    return listed([*named, f"{left_out} other cells"], "or")


def _ends(line: Line, voice: Voice) -> str:
    first, *_, last = voice.numbering.numbers(line)
    return f"from {first} to {last}"


# One move


def played(position: Position, cell: int, voice: Voice) -> str:
    return sentences(f"{voice.name(position.turn)} played {voice.numbering.number(cell)}.")


def move_heading(game: Game, ply: int, voice: Voice) -> str:
    who = voice.name(game.positions[ply].turn)
    number = voice.numbering.number(game.moves[ply])
    return f"Move {ply + 1} of {len(game.moves)}: {who} played {number}."


def reason_words(reason: Reason, voice: Voice, *, is_played: bool = False) -> str:
    """What a move does. It leaves any better move to `better_words`."""
    outcome = reason.verdict.outcome
    if outcome is Outcome.LOSS and isinstance(reason.point, Attack):
        harm = _harm(reason, reason.point, voice, is_played=is_played)
        punishment = _punishment(reason, reason.point, voice, is_played=is_played)
        return sentences(harm, punishment)
    if reason.missed and outcome is Outcome.WIN:
        return TOO_SLOW
    if reason.missed:
        return sentences(_missed_win(reason, voice, is_played=is_played))
    if reason.blocks and not reason.after.winner:
        block = f"That blocks {voice.whose(reason.position.turn.other)} line."
        return sentences(block, _good_move(reason, voice, that="It"))
    return sentences(_good_move(reason, voice, that="That"))


def _missed_win(reason: Reason, voice: Voice, *, is_played: bool) -> str:
    if is_played:
        return f"{voice.name(reason.position.turn)} missed a win."
    return "That misses a win."


def _harm(reason: Reason, attack: Attack, voice: Voice, *, is_played: bool) -> str:
    """What is wrong with a losing move. Empty if the other side's answer says it all."""
    me = voice.name(reason.position.turn)
    if reason.missed:
        return _missed_win(reason, voice, is_played=is_played)
    if reason.had is Outcome.LOSS and reason.blocks:
        return "That blocks a line, but too late."
    if reason.had is Outcome.LOSS:
        return f"It is too late for {me}."
    if isinstance(attack.idea, ideas.Completes):
        return f"{me} did not block." if is_played else "That does not block."
    return ""


def _punishment(reason: Reason, attack: Attack, voice: Voice, *, is_played: bool) -> str:
    """How the other side answers a losing move."""
    winner = reason.position.turn.other
    reply = voice.numbering.number(attack.cells[0])
    if isinstance(attack.idea, ideas.Completes):
        return f"{voice.does(winner, 'win')} at {reply}."
    how = _attack(attack, winner, voice, that="That", was_just_named=True)
    if is_played:
        return f"Now {voice.name(winner)} can play {reply}. {how}"
    return f"Then {voice.name(winner)} can play {reply}. {how}"


def _attack(
    attack: Attack, winner: Mark, voice: Voice, *, that: str, was_just_named: bool = False
) -> str:
    """How a player wins. `that` stands for the first move: "That", "It" or "Cell 3".

    If the winner `was_just_named`, then "the computer" becomes "it".
    """
    loser = voice.name(winner.other)
    if attack.forcing:
        block = voice.numbering.number(attack.forcing[0].block)
        last_move = replace(attack, forcing=())
        return sentences(
            f"{that} is a threat, so {loser} must block at {block}.",
            "More threats follow, one after another." if len(attack.forcing) > 1 else "",
            f"After that, {voice.name(winner)} can play {voice.numbering.number(attack.cell)}.",
            _attack(last_move, winner, voice, that="That", was_just_named=True),
        )
    match attack.idea:
        case ideas.Completes(line):
            return f"{that} makes {in_words(len(line))} in a row, and wins."
        case ideas.Forks(cells):
            who = voice.name_again(winner) if was_just_named else voice.name(winner)
            *others, last = voice.numbering.numbers(cells)
            firsts = ", ".join(str(number) for number in others)
            return f"{that} is a fork: {who} can win at {firsts} or at {last}."
        case idea:
            return f"{_quiet_move(idea, voice, that=that)} No move can save {loser}."


def _quiet_move(idea: ideas.PreparesFork | ideas.Builds, voice: Voice, *, that: str) -> str:
    if isinstance(idea, ideas.PreparesFork):
        return f"{that} prepares a fork at {_one_of(idea.cells, voice)}."
    match idea.lines:
        case [first, second]:
            return f"{that} builds two lines: {_ends(first, voice)}, and {_ends(second, voice)}."
        case [line]:
            return f"{that} builds the line {_ends(line, voice)}."
    return f"{that} is a quiet move."


def _good_move(reason: Reason, voice: Voice, *, that: str) -> str:
    position = reason.position
    point = reason.point
    them = voice.name(position.turn.other)
    number = voice.numbering.number
    match point:
        case Attack():
            return _attack(point, position.turn, voice, that=that)
        case ideas.Holds():
            return ""
        case ideas.NoLinesLeft():
            return "That fills the board. Nobody wins." if reason.after.is_over else NO_LINE_LEFT
        case ideas.Threatens(cell=block):
            threat = f"{that} is a threat, so {them} must block at {number(block)}."
            return f"{threat} That leaves no time for a fork." if point.their_forks else threat
        case ideas.StopsFork(cell=fork):
            return f"That stops a fork. {them} could have made one at {number(fork)}."
        case ideas.OnlySafeMove():
            return "That is the only safe cell. Every other cell loses."
        case ideas.Trap(safe_replies):
            return _trap(reason.after, safe_replies, voice)
        case ideas.PreparesFork() | ideas.Builds():
            return f"That is safe. {_quiet_move(point, voice, that='It')}"
        case ideas.Spoils(line):
            return f"That spoils {voice.whose(position.turn.other)} line {_ends(line, voice)}."
        case ideas.Safe(losing):
            return f"That is safe. {_other_cells(position, losing, voice)}"
        case _:
            assert_never(point)


def _trap(after: Position, safe: Sequence[int], voice: Voice) -> str:
    """Names the safe replies or the losing ones, whichever are fewer."""
    them = voice.name(after.turn)
    losing = [cell for cell in after.legal_moves if cell not in safe]
    if len(losing) < len(safe):
        return f"That sets a trap. {them} must not play {_one_of(losing, voice)}."
    return f"That sets a trap. {them} must play {_one_of(safe, voice)}."


def _other_cells(position: Position, losing: Sequence[int], voice: Voice) -> str:
    safe = [cell for cell in position.legal_moves if cell not in losing]
    if not losing:
        return "Every free cell ties."
    if len(safe) <= min(len(losing), LONGEST_LIST):
        return f"Only {listed(voice.numbering.numbers(safe))} are safe."
    return f"Playing {_one_of(losing, voice)} would lose."


def brief_words(reason: Reason) -> str:
    """What a move does, short enough to share a line with "X plays 7."."""
    outcome = reason.verdict.outcome
    if outcome is not reason.had:
        return "It misses a win." if outcome is Outcome.DRAW else "It is a mistake."
    if outcome is Outcome.WIN:
        match reason.point:
            case Attack(forcing=(), idea=ideas.Completes()):
                return "It wins."
            case Attack(forcing=(), idea=ideas.Forks()):
                return "It makes a fork."
        return "It leads to a win."
    if reason.blocks:
        return "It blocks."
    return BRIEF.get(type(reason.point), "It is safe.")


def rule_words(rule: Rule, position: Position) -> str:
    """The words of a rule speak of three in a row, so a larger board gets only its title."""
    if five_rules_apply(position.rules):
        return f"{rule.title}.\n{rule.words}"
    return f"{rule.title}."


def better_words(move: JudgedMove, voice: Voice) -> str:
    """The best moves, and how one of them wins. Empty if nothing could have been better."""
    position = move.reason.position
    missed = move.reason.missed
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
    return sentences(better, _attack(missed, position.turn, voice, that=cell))


def hint_words(cell: int, verdict: Verdict, voice: Voice) -> str:
    number = voice.numbering.number(cell)
    verb = VERBS[verdict.outcome]
    moves = winners_moves(verdict)
    if moves is None:
        return f"Cell {number} {verb}."
    return f"Cell {number} {verb} in {moves_in_words(moves)}."


# A whole game


def result_words(position: Position, voice: Voice) -> str:
    if position.winner:
        return sentences(f"{voice.does(position.winner, 'win')}.")
    if position.is_over:
        return "It is a tie."
    return "If nobody makes a mistake, it is a tie."


def _what_it_did(mistake: Mistake) -> str:
    end = mistake.game.position
    has_escaped = end.is_over and end.winner is not mistake.mark.other
    if mistake.got is Outcome.LOSS and not has_escaped:
        return "lost the game"
    return "missed a win"


def mistake_words(mistake: Mistake, voice: Voice) -> str:
    number = voice.numbering.number(mistake.cell)
    return sentences(f"{voice.whose(mistake.mark)} move at {number} {_what_it_did(mistake)}.")


def mistake_in_a_report(mistake: Mistake, voice: Voice) -> str:
    move = voice.numbering.move(mistake.position, mistake.cell)
    remedy = "would have won" if mistake.had is Outcome.WIN else "would have been safe"
    cells = _one_of(mistake.holding, voice)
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
    return [f"Move {ply + 1}: {move.words}." for ply, move in mistakes.items()]


def winning_idea(game: Game, voice: Voice) -> str:
    """How the person who started `game` won it, against the best defence."""
    winner = game.positions[0].turn
    winners_turns = list(game.turns())[::2]
    quiet = forcing = fork = ""
    for before, cell in winners_turns[:-1]:  # The last move only finishes the line.
        threat_count = len(threats(before.play(cell), winner))
        number = voice.numbering.number(cell)
        if threat_count > 1:
            fork = f"Your move at {number} was a fork: two threats at once."
        elif threat_count == 1:
            forcing = "You made a threat, so the computer had to block."
        elif not quiet:
            quiet = f"Your move at {number} made no threat, but it got ready for one."
    return sentences(quiet or forcing, fork) or "You finished your line."
