"""Working out a tree, in every position with three free cells, against the tests' own minimax."""

import re

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.modes import say, start
from tests.support.slow import slow
from tests.support.words import check_plain
from tictactoe import Mark
from tictactoe.game.history import Game
from tictactoe.game.notation import parse_game
from tictactoe.game.position import Position
from tictactoe.modes.inputs import PickedInTree
from tictactoe.modes.settings import FIRST_TREE, TreeSettings
from tictactoe.solver import minimax as module
from tictactoe.solver.tracing import values_as_found


def bottom_up(board, turn, side, path=()):
    for cell in [] if oracle.winner(board) else oracle.free(board):
        yield from bottom_up(oracle.put(board, cell, turn), oracle.OTHER[turn], side, (*path, cell))
    yield path, oracle.worth(board, turn, side)


@pytest.mark.parametrize("step", [20, slow(1)])
@pytest.mark.parametrize("first", Mark)
def test_the_values_and_their_order(first, step):
    endgames = [each for each in oracle.unfinished(first) if len(each.legal_moves) == 3]
    assert len(endgames) == 1372
    for top in endgames[::step]:
        game = start(TreeSettings(Game.starting(top)))
        say(game, "s")
        assert game.view().page.known == {}
        expected = list(bottom_up(oracle.board_of(top), top.turn, top.turn))
        for count, (path, value) in enumerate(expected, start=1):
            say(game, "s")
            page = game.view().page
            assert (list(page.known.items()), page.tree.chosen) == (expected[:count], path)
            check_plain(page.words)
            assert re.search(rf"worth {value}\b", page.words)
            check_choice(page.words, path, dict(expected))
        assert page.words.endswith("The first row is the hints.")
        hints = {(cell,): digit for cell, (digit, _) in oracle.judge(top).items()}
        assert hints.items() <= page.known.items()


def check_choice(words, path, values):
    row = [str(value) for each, value in values.items() if each and each[:-1] == path]
    said = re.search(r"takes the (\w+) of (.*?)\.", words)
    assert bool(said) == (len(row) > 1)
    if said:
        assert said[1] == ("lowest" if len(path) % 2 else "highest")
        assert re.findall(r"\d", said[2]) == row


def test_the_order_is_that_of_the_real_search(monkeypatch):
    def backwards(position):
        return max(
            (module.minimax(position.play(move)) for move in position.legal_moves[::-1]),
            default=module.Choice(0, None),
        )

    top = parse_game("1 2 3 5 7 9").position
    module.minimax(top)
    monkeypatch.setattr(module.minimax, "__wrapped__", backwards)
    assert [moves for moves, _ in values_as_found(top) if len(moves) == 1] == [(7,), (5,), (3,)]


def test_u_steps_back_and_esc_returns_to_the_tree():
    game = start(FIRST_TREE)
    before = game.view()
    say(game, *"sss")
    second_step = game.view()
    say(game, *"su")
    assert game.view() == second_step
    assert say(game, *"uuu") == "No board has its value yet."
    game.handle(PickedInTree((5,)))
    assert (game.view().page.known, game.view().page.tree.chosen) == ({}, (5,))
    say(game, "d")
    assert game.view() == before


def test_lower_in_a_larger_tree_it_keeps_the_values_of_that_tree():
    game = start(TreeSettings(parse_game("1 5 9")))
    assert "go down to a board with three free cells" in say(game, "s")
    game.handle(PickedInTree((2, 6, 3)))
    say(game, "s")
    assert game.view().page.tree.top == Position.from_moves([0, 4, 8, 2, 6, 3])
    assert say(game, *"s" * 20) == "Every board has its value now."
    assert re.fullmatch(r"X takes the lowest of .* So this is worth 0\.", game.view().page.words)


def test_the_dialogue_prints_the_same_sentences():
    printed = call("tree", "1 2 3 5 7 9", typed="step\n" * 13).stdout
    game = start(FIRST_TREE)
    for _ in range(13):
        say(game, "s")
        assert game.view().page.words in " ".join(printed.split())
    assert "O takes the lowest of 1 and 0. So cell 6 is worth 0.\n" in printed
    assert printed.count("Cell 4 is worth 2.") == 1
