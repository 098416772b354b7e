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
    r"(?P<replier>you|the computer|X|O) plays? (?P<reply>\d)(?P<claim> and [a-z\d, ]+)?\. "
    r"So cell (?P=move) is worth (?P<value>\d)( for (?P<side>[\w ]+))?\."
)
ENDING = (
    r"(?P<winner>You|The computer|Nobody|X|O) ha(s|ve) won, "
    r"so this is worth (?P<value>\d)( for (?P<side>[\w ]+))?\."
)


@cache
def games(board, turn):
    if oracle.winner(board) or not oracle.free(board):
        return 1
    after = [oracle.put(board, cell, turn) for cell in oracle.free(board)]
    return sum(games(each, oracle.OTHER[turn]) for each in after)


def name(mark, listener):
    return {listener: "you", None: "nobody"}.get(mark, "the computer") if listener else mark


def check_row(tree, path, voice):
    above, side = tree.board(path), tree.side
    board, turn = oracle.board_of(above), above.turn
    values = {
        cell: oracle.worth(oracle.put(board, cell, turn), turn.other, side)
        for cell in oracle.free(board)
    }
    assert {reply[-1]: tree.value(reply) for reply in tree.replies(path)} == values
    assert tree.best_reply(path)[-1] in oracle.best(above)
    word, taken = ("highest", max) if turn is side else ("lowest", min)
    assert tree.value(path) == taken(values.values()) == oracle.worth(board, turn, side)
    takes = "take" if turn is voice.listener else "takes"
    expected = f"{name(turn, voice.listener)} {takes} the {word}: {tree.value(path):d}."
    assert tree_wording.row_words(tree, path, voice).endswith(expected[0].upper() + expected[1:])


def check_story(tree, voice):
    position, listener = tree.board(tree.chosen), voice.listener
    board, turn = oracle.board_of(position), position.turn
    words = tree_wording.story(tree, voice)
    said = re.fullmatch(ENDING if position.is_over else STORY, words)
    assert int(said["value"]) == oracle.worth(board, turn, tree.side)
    assert said["side"] in (None, name(tree.side, listener))
    if position.is_over:
        winner = oracle.winner(board)
        assert said["winner"].lower() == (name(winner, listener) if winner else "nobody").lower()
        return
    assert said["side"] or turn.other is tree.side  # It is never taken for the other side's value.
    assert (said["mover"], said["replier"]) == (name(turn.other, listener), name(turn, listener))
    assert int(said["move"]) - 1 == tree.chosen[-1]
    reply = int(said["reply"]) - 1
    assert reply in oracle.best(position)
    assert reply == tree.best_reply(tree.chosen)[-1]
    after = oracle.put(board, reply, turn)
    wins_next = [
        cell for cell in oracle.free(after) if oracle.winner(oracle.put(after, cell, turn))
    ]
    claim = said["claim"] or ""
    assert (claim in (" and win", " and wins")) == bool(oracle.winner(after))
    if "can win at" in claim:
        assert [int(number) - 1 for number in re.findall(r"\d", claim)] == wins_next
        assert (len(wins_next) > 1, oracle.worth(after, turn.other, turn)) == (True, 2)
    check_plain(words)


@pytest.mark.parametrize("listener", [Mark.O, Mark.X, None])
@pytest.mark.slow
def test_every_value_and_every_sentence(listener):
    voice = Voice(Numbering(), listener)
    positions = oracle.reachable()
    assert len(positions) == 5478
    for position, moves in positions.items():
        assert games_from(position) == games(oracle.board_of(position), position.turn)
        for depth in range(min(len(moves), 2) + 1):  # Each board is seen from both sides.
            top = Position.from_moves(moves[: len(moves) - depth])
            tree = Tree(top, top.turn, moves[len(moves) - depth :])
            if depth or position.is_over:
                check_story(tree, voice)
            if not position.is_over:
                check_row(tree, tree.chosen, voice)


def test_the_empty_board_has_every_game():
    assert tree_wording.games_words(Position()) == "255,168 games can follow."


def test_the_help_is_five_short_sentences_that_name_minimax():
    check_plain(tree_wording.MINIMAX)
    assert (tree_wording.MINIMAX.count("."), "minimax" in tree_wording.MINIMAX) == (5, True)
