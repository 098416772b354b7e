"""What the coach says about one move.

A sentence has one idea, and at most 16 words. It says what happened before what that means. It
names a cell by its number alone, since a child reads `O3` as zero-three.

The tense says whether a move is real: "O plays 5" and "O played 5" are, and "O can play 5" is not.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from tictactoe.coach import ideas
from tictactoe.coach.five_rules import CourseRule
from tictactoe.coach.ideas import Attack
from tictactoe.coach.judging import JudgedMove
from tictactoe.coach.reasons import Reason
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line
from tictactoe.game.tactics import can_win_now
from tictactoe.solver.verdict import Outcome
from tictactoe.text import in_words, listed

LONGEST_LIST = 6
NAMED_IN_A_LONG_LIST = 3
# It finds the "y" of "That blocks. you win.", and not the "y" of "Now you win."
SMALL_FIRST_LETTER = re.compile(r"(^|\. )[a-z]")

OUTCOME_WORDS = {Outcome.WIN: "win", Outcome.DRAW: "tie", Outcome.LOSS: "lose"}
NO_LINE_LEFT = "Nobody can make a line now. It will be a tie."
TOO_SLOW = "That wins too, but there is a faster way."
KEPT = {Outcome.WIN: "Yes! That keeps the win.", Outcome.DRAW: "Yes! That keeps the tie."}
BRIEF: dict[type, str] = {
    ideas.NoLinesLeft: "Nobody can win.",
    ideas.Threatens: "It makes a threat.",
    ideas.StopsFork: "It stops a move with two threats.",
    ideas.OnlySafeMove: "The only safe cell.",
    ideas.Trap: "It sets a trap: a wrong reply loses.",
    ideas.PreparesFork: "It plans two threats at once.",
    ideas.Spoils: "It spoils a line.",
    ideas.Builds: "It builds a line.",
}


def sentences(*parts: str) -> str:
    """Joins them. A sentence may start with "you" or "the computer", so each gets its capital."""
    text = " ".join(part for part in parts if part)
    return SMALL_FIRST_LETTER.sub(lambda found: found.group().upper(), text)


def one_of(cells: Sequence[int], voice: Voice) -> str:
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


def move_heading(game: Game, ply: int, voice: Voice) -> str:
    who = voice.at(ply).name(game.positions[ply].turn)
    number = voice.numbering.number(game.moves[ply])
    return f"Move {ply + 1} of {len(game.moves)}: {who} played {number}."


def reason_words(
    reason: Reason, voice: Voice, *, is_played: bool = False, hides_answer: bool = False
) -> str:
    """What a move does. If it `hides_answer`, it does not say where a win was missed."""
    miss = _miss(reason, voice, is_played=is_played, hides_answer=hides_answer)
    if reason.verdict.outcome is Outcome.LOSS and isinstance(reason.point, Attack):
        return _losing_move(reason, reason.point, miss, voice, is_played=is_played)
    if miss:
        return sentences(miss)
    if reason.blocks and not reason.after.winner:
        block = f"That blocks {voice.whose(reason.position.turn.other)} line."
        return sentences(block, _good_move(reason, voice, that="The move"))
    return sentences(_good_move(reason, voice, that="That"))


def a_win(position: Position) -> str:
    """What the side to move has, given that it can win. Only a line now is called "a win"."""
    return "a win" if can_win_now(position) else "a way to win"


def _the_win(position: Position, attack: Attack, voice: Voice) -> str:
    """The same, with its cell."""
    number = voice.numbering.number(attack.cells[0])
    if can_win_now(position):
        return f"a win at {number}"
    return f"a way to win, starting at {number}"


def _miss(reason: Reason, voice: Voice, *, is_played: bool, hides_answer: bool) -> str:
    """About the fastest win, if this move is not it."""
    if not reason.missed:
        return ""
    position = reason.position
    me = voice.name(position.turn)
    win = a_win(position) if hides_answer else _the_win(position, reason.missed, voice)
    if reason.verdict.outcome is not Outcome.WIN:
        return f"{me} missed {win}." if is_played else f"That misses {win}."
    if hides_answer:
        return TOO_SLOW
    if can_win_now(position):
        passed_up = f"{me} passed up {win}." if is_played else f"That passes up {win}."
        return f"{passed_up} The move still wins, but later."
    return f"That wins too, but {voice.numbering.number(reason.missed.cells[0])} is faster."


def _losing_move(
    reason: Reason, attack: Attack, miss: str, voice: Voice, *, is_played: bool
) -> str:
    """What is wrong with it, the nearest fact first. Then how the other side answers."""
    me = voice.name(reason.position.turn)
    answer = _answer(reason, attack, voice, is_played=is_played)
    if reason.had is Outcome.LOSS and reason.blocks:
        return sentences("That blocks a line, but too late.", answer)
    if reason.had is Outcome.LOSS:
        return sentences(f"It is too late for {me}.", answer)
    if reason.needed_block is not None:
        number = voice.numbering.number(reason.needed_block)
        fault = f"{me} did not block" if is_played else "That does not block"
        return sentences(f"{fault} at {number}.", answer)
    return sentences(miss, answer)


def _answer(reason: Reason, attack: Attack, voice: Voice, *, is_played: bool) -> str:
    winner = reason.position.turn.other
    reply = voice.numbering.number(attack.cells[0])
    if isinstance(attack.idea, ideas.Completes):
        return f"{voice.name(winner)} can win at {reply}."
    how = _attack(attack, winner, voice, that="That", was_just_named=True)
    if is_played:
        return f"Now {voice.name(winner)} can play {reply}. {how}"
    return f"Then {voice.name(winner)} can play {reply}. {how}"


def _attack(
    attack: Attack, winner: Mark, voice: Voice, *, that: str, was_just_named: bool = False
) -> str:
    """How a player wins. `that` stands for the first move: "That", "The move" or "Cell 3".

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
        return f"{that} prepares two threats at once, at {one_of(idea.cells, voice)}."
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
            no_time = (
                f"That leaves {voice.name_again(position.turn.other)} no time for two threats."
            )
            return f"{threat} {no_time}" if point.their_forks else threat
        case ideas.StopsFork(cell=fork):
            return (
                f"That stops a fork: at {number(fork)}, {them} could have made two threats at once."
            )
        case ideas.OnlySafeMove():
            return "That is the only safe cell. Every other cell loses."
        case ideas.Trap(safe_replies):
            return f"That sets a trap. {safe_reply_words(reason.after, safe_replies, voice)}"
        case ideas.PreparesFork() | ideas.Builds():
            return f"That is safe. {_quiet_move(point, voice, that='It')}"
        case ideas.Spoils(line):
            return f"That spoils {voice.whose(position.turn.other)} line {_ends(line, voice)}."
        case ideas.Safe(losing):
            return _safe_move(position, losing, voice)
        case _:
            assert_never(point)


def safe_reply_words(after: Position, safe: Sequence[int], voice: Voice) -> str:
    """Names the safe replies or the losing ones, whichever are fewer."""
    lose = voice.does(after.turn, "lose")
    play = voice.does_again(after.turn, "play")
    losing = [cell for cell in after.legal_moves if cell not in safe]
    if len(losing) < len(safe):
        return f"{lose} if {play} {one_of(losing, voice)}."
    return f"{lose} unless {play} {one_of(safe, voice)}."


def _safe_move(position: Position, losing: Sequence[int], voice: Voice) -> str:
    safe = [cell for cell in position.legal_moves if cell not in losing]
    if not losing:
        return "That is safe. So is every other cell."
    if len(safe) <= min(len(losing), LONGEST_LIST):
        return f"Only {listed(voice.numbering.numbers(safe))} are safe."
    return f"That is safe. Playing {one_of(losing, voice)} would lose."


def brief_words(reason: Reason, voice: Voice) -> str:
    """What a move does, short enough to follow "X plays 7.". Empty if it is only safe."""
    if reason.had is Outcome.LOSS:
        return "It blocks, but too late." if reason.blocks else "It is too late."
    if reason.needed_block is not None:
        return f"It does not block at {voice.numbering.number(reason.needed_block)}."
    if reason.verdict.outcome is Outcome.LOSS and not can_win_now(reason.position):
        return "It is a mistake."
    if reason.missed:
        return _brief_miss(reason, reason.missed, voice)
    match reason.point:
        case Attack(forcing=(), idea=ideas.Completes()):
            return "It wins."
        case Attack(forcing=(), idea=ideas.Forks()):
            return "It makes two threats at once."
        case Attack():
            return "It leads to a win."
    if reason.blocks:
        return "It blocks."
    return BRIEF.get(type(reason.point), "")


def _brief_miss(reason: Reason, missed: Attack, voice: Voice) -> str:
    win = _the_win(reason.position, missed, voice)
    if reason.verdict.outcome is not Outcome.WIN:
        return f"It misses {win}."
    if can_win_now(reason.position):
        return f"It passes up {win}."
    return f"It leads to a win, but {voice.numbering.number(missed.cells[0])} is faster."


def point_words(reason: Reason, voice: Voice, *, hides_answer: bool) -> str:
    """For a move that was played. The board draws an attack, so this gives only its point."""
    attack = reason.point
    me = reason.position.turn
    if reason.had is Outcome.LOSS:
        return brief_words(reason, voice)
    if isinstance(attack, Attack) and not isinstance(attack.idea, ideas.Completes):
        if reason.verdict.outcome is Outcome.LOSS:
            return _point_of_reply(attack, me.other, voice)
        if attack.forcing and not reason.missed:
            end = _point_of_end(attack, voice.name(me), voice)
            return sentences(f"{voice.name(me.other)} must block.", end)
    return reason_words(reason, voice, is_played=True, hides_answer=hides_answer)


def _point_of_reply(attack: Attack, winner: Mark, voice: Voice) -> str:
    plays = f"If {voice.does(winner, 'play')} {voice.numbering.number(attack.cells[0])}"
    loser = voice.name(winner.other)
    who = voice.name_again(winner)
    if attack.forcing:
        return f"{plays}, {loser} must block. {_point_of_end(attack, who, voice)}"
    if isinstance(attack.idea, ideas.Forks):
        return f"{plays}, {who} can win at {one_of(attack.idea.threats, voice)}."
    return f"{plays}, no move can save {loser}."


def _point_of_end(attack: Attack, winner: str, voice: Voice) -> str:
    """The move that comes after the forced blocks."""
    when = "Then" if len(attack.forcing) == 1 else "Later,"
    number = voice.numbering.number(attack.cell)
    if isinstance(attack.idea, ideas.Forks):
        return f"{when} {number} lets {winner} win at {one_of(attack.idea.threats, voice)}."
    return f"{when} {number} leads to a win."


def rule_words(rule: CourseRule | None) -> str:
    return f"{rule.title}.\n{rule.words}" if rule else ""


def better_words(move: JudgedMove, voice: Voice) -> str:
    """The best moves. A second line says how one of them wins. Empty if none was better."""
    position = move.reason.position
    missed = move.reason.missed
    if not move.advice:
        return ""
    worse = [cell for cell in position.legal_moves if cell not in move.advice]
    if len(worse) <= LONGEST_LIST <= len(move.advice):
        better = f"Better: any cell but {one_of(worse, voice)}."
    else:
        better = f"Better: {one_of(move.advice, voice)}."
    if not missed:
        return better
    cell = f"Cell {voice.numbering.number(missed.cells[0])}"
    return f"{better}\n{sentences(_attack(missed, position.turn, voice, that=cell))}"
