"""All that the tree says, in all 5,478 positions, against the tests' own minimax."""

import re
from functools import cache

import pytest

from tests.support import oracle
from tests.support.words import check_plain
from tictactoe import Mark, Position
from tictactoe.coach import tree_wording
from tictactoe.coach.tree import Tree, games_from
from tictactoe.coach.voice import Voice
from tictactoe.game.notation import Numbering

STORY = (
    r"If (?P<mover>you|the computer|X|O) plays? (?P<move>\d), "
    r"(?P<replier>you|the computer|X|O) plays? (?P<reply>\d)(?P<claim> and [a-z ]+)?\. "
    r"So cell (?P=move) is worth (?P<value>\d)( for (?P<side>[\w ]+))?\."
)
ENDING = (
    r"(?P<winner>You|The computer|Nobody|X|O) ha(s|ve) won, "
    r"so this board is worth (?P<value>\d)( for (?P<side>[\w ]+))?\. The numbers begin here\."
)


def worth(board, turn, side):
    if oracle.winner(board):
        return 2 if oracle.winner(board) == side else 0
    best = max((digit for digit, _ in oracle.verdicts(board, turn).values()), default=1)
    return best if turn == side else 2 - best


@cache
def games(board, turn):
    if oracle.winner(board) or not oracle.free(board):
        return 1
    after = [oracle.put(board, cell, turn) for cell in oracle.free(board)]
    return sum(games(each, oracle.OTHER[turn]) for each in after)


def name(mark, listener):
    return {listener: "you", None: "nobody"}.get(mark, "the computer") if listener else mark


def check_row(row, side, voice):
    board, turn = oracle.board_of(row.above), row.above.turn
    values = {
        cell: worth(oracle.put(board, cell, turn), turn.other, side) for cell in oracle.free(board)
    }
    assert {branch.cell: branch.value for branch in row.branches} == values
    assert row.taken.cell in oracle.best(row.above)
    word, taken = ("highest", max) if turn is side else ("lowest", min)
    assert row.taken.value == taken(values.values()) == worth(board, turn, side)
    takes = "take" if turn is voice.listener else "takes"
    expected = f"{name(turn, voice.listener)} {takes} the {word}: {row.taken.value:d}."
    assert tree_wording.takes_words(row, voice) == expected[0].upper() + expected[1:]


def check_story(tree, voice):
    position, listener = tree.chosen_board, voice.listener
    board, turn = oracle.board_of(position), position.turn
    words = tree_wording.story(tree, voice)
    said = re.fullmatch(ENDING if position.is_over else STORY, words)
    assert int(said["value"]) == worth(board, turn, tree.side)
    assert said["side"] in (None, name(tree.side, listener))
    if position.is_over:
        winner = oracle.winner(board)
        assert said["winner"].lower() == (name(winner, listener) if winner else "nobody").lower()
        return
    assert said["side"] or turn.other is tree.side  # It is never taken for the other side's value.
    assert (said["mover"], said["replier"]) == (name(turn.other, listener), name(turn, listener))
    assert int(said["move"]) - 1 == tree.chosen
    reply = int(said["reply"]) - 1
    assert reply in oracle.best(position)
    assert reply == tree.deeper().chosen
    after = oracle.put(board, reply, turn)
    wins_next = [
        cell for cell in oracle.free(after) if oracle.winner(oracle.put(after, cell, turn))
    ]
    claim = said["claim"] or ""
    assert ("win" in claim) == bool(oracle.winner(after))
    if "fork" in claim:
        assert (len(wins_next) > 1, worth(after, turn.other, turn)) == (True, 2)
    short = tree_wording.story(tree, voice, is_short=True)
    assert short == words.replace(claim, "")
    check_plain(words)


@pytest.mark.parametrize("listener", [Mark.O, Mark.X, None])
@pytest.mark.slow
def test_every_value_and_every_sentence(listener):
    voice = Voice(Numbering(), listener)
    positions = oracle.reachable()
    assert len(positions) == 5478
    for position, moves in positions.items():
        assert games_from(position) == games(oracle.board_of(position), position.turn)
        as_top = Tree.at(position)
        check_story(as_top, voice)
        if moves:  # Each board is also seen from one side, and from the other.
            for depth in range(min(len(moves), 2)):
                top = Position.from_moves(moves[: -depth - 1])
                check_story(Tree(top, moves[-depth - 1 : -1], moves[-1]), voice)
        for row in as_top.rows[:2]:
            check_row(row, as_top.side, voice)
        if moves and not position.is_over:
            from_above = Tree.at(Position.from_moves(moves[:-1]), moves[-1])
            check_row(from_above.rows[1], from_above.side, voice)


def test_the_empty_board_has_every_game():
    assert tree_wording.games_words(Position()) == "255,168 games can follow."


def test_the_help_is_five_short_sentences_that_name_minimax():
    check_plain(tree_wording.MINIMAX)
    assert (tree_wording.MINIMAX.count("."), "minimax" in tree_wording.MINIMAX) == (5, True)
