"""Working out a tree, in every position with three free cells, against the tests' own minimax."""

import re

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.modes import say, start
from tests.support.slow import slow
from tests.support.words import check_plain
from tictactoe import Mark
from tictactoe.coach.tree import Tree
from tictactoe.coach.tree_steps import Cut, steps_of
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.game.position import Position
from tictactoe.modes.inputs import PickedInTree
from tictactoe.modes.settings import FIRST_TREE, TreeSettings
from tictactoe.modes.working_out import WorkingOut

VOICE = Voice(Numbering())


def bottom_up(board, turn, side, path=()):
    for cell in [] if oracle.winner(board) else oracle.free(board):
        yield from bottom_up(oracle.put(board, cell, turn), oracle.OTHER[turn], side, (*path, cell))
    yield path, oracle.worth(board, turn, side)


def values(page):
    """Of the boards that have one. It fails on a bound."""
    assert not any(worth.bound for worth in page.progress.known.values())
    return {path: worth.value for path, worth in page.progress.known.items()}


def endgames(first, step):
    found = [each for each in oracle.unfinished(first) if len(each.legal_moves) == 3]
    assert len(found) == 1372
    return found[::step]


@pytest.mark.parametrize("step", [20, slow(1)])
@pytest.mark.parametrize("first", Mark)
def test_the_values_and_their_order(first, step):
    for top in endgames(first, step):
        game = start(TreeSettings(Game.starting(top)))
        say(game, "s")
        assert values(game.view().page) == {}
        expected = list(bottom_up(oracle.board_of(top), top.turn, top.turn))
        for count, (path, value) in enumerate(expected, start=1):
            say(game, "s")
            page = game.view().page
            assert (list(values(page).items()), page.tree.chosen) == (expected[:count], path)
            check_plain(page.words)
            assert re.search(rf"worth {value}\b", page.words)
            check_choice(page.words, path, dict(expected))
        assert page.words.endswith("The first row is the hints.")
        hints = {(cell,): digit for cell, (digit, _) in oracle.judge(top).items()}
        assert hints.items() <= values(page).items()
        say(game, "s")
        (best,) = max(hints, key=hints.get)
        assert game.view().page.words.startswith(f"Minimax chooses cell {best + 1}. Press p to")


def alpha_beta(board, turn, side, events, path=(), alpha=-1, beta=3):
    """The tests' own, on the tree's scale. It lists its cuts, and each board as it leaves it."""
    cells = [] if oracle.winner(board) else oracle.free(board)
    found = []
    for cell in cells:
        after = oracle.put(board, cell, turn)
        found.append(
            alpha_beta(after, oracle.OTHER[turn], side, events, (*path, cell), alpha, beta)
        )
        if turn == side:
            alpha = max(alpha, found[-1])
        else:
            beta = min(beta, found[-1])
        if alpha >= beta and cell != cells[-1]:
            events.append(("cut", path, (found[-1], beta if turn == side else alpha)))
            break
    value = (max if turn == side else min)(found) if found else oracle.worth(board, turn, side)
    events.append(("value", path, value))
    return value


def first_row_taken(page):
    return [path for path in page.progress.taken if len(path) == 1]


@pytest.mark.parametrize("step", [20, slow(1)])
@pytest.mark.parametrize("first", Mark)
@pytest.mark.parametrize("is_max", [True, False])
def test_alpha_beta_has_the_order_cuts_and_bounds_of_the_tests_own(first, step, is_max):
    for top in endgames(first, step):
        side = top.turn if is_max else top.turn.other
        game = start(FIRST_TREE)
        game.follow(WorkingOut(game.session, Tree(top, side), VOICE))
        true_values = dict(bottom_up(oracle.board_of(top), top.turn, side))
        say(game, *"s" * len(true_values))
        plain_move = first_row_taken(game.view().page)
        say(game, "prune")
        events, said = [], []
        alpha_beta(oracle.board_of(top), top.turn, side, events)
        for kind, path, found in events:
            say(game, "s")
            page = game.view().page
            said.append(page.words)
            check_plain(page.words)
            assert page.tree.chosen == path
            if kind == "cut":
                assert re.findall(r"\d", page.words) == [*map(str, found), str(path[-1] + 1)]
                assert ("will not" in page.words) == (found[0] != found[1])
            else:
                check_worth(page, found, true_values[path])
        check_the_end(game, events, true_values, said)
        assert first_row_taken(game.view().page) == plain_move


def check_worth(page, found, true_value):
    worth = page.progress.known[page.tree.chosen]
    bound = re.search(rf"worth (at most |at least |){found}\b", page.words)[1].strip()
    assert (worth.value, worth.bound or "") == (found, bound)
    holds = {
        "": found == true_value,
        "at most": true_value <= found,
        "at least": true_value >= found,
    }
    assert holds[bound]


def check_the_end(game, events, true_values, said):
    say(game, "s")
    page = game.view().page
    looked_at = [path for kind, path, _ in events if kind == "value"]
    has_cut = len(looked_at) < len(events)
    assert set(page.progress.known) == set(looked_at)
    assert page.progress.skipped == set(true_values) - set(looked_at)
    assert sum("alpha" in words and "beta" in words for words in said) == has_cut
    if has_cut:
        assert f"looked at {len(looked_at)} of the {len(true_values)} boards" in page.words
        assert "hints" not in " ".join(said)
    else:
        assert "could skip nothing" in page.words


@pytest.mark.parametrize("step", [60, slow(5)])
def test_the_cuts_are_those_of_explain_prune(step):
    for top in endgames(Mark.X, step):
        moves = " ".join(str(cell + 1) for cell in oracle.reachable()[top])
        printed = call("explain", moves, "--prune", "--depth", 3).stdout
        steps = steps_of(Tree(top, top.turn), prunes=True)
        cuts = [each.skipped[0][-1] + 1 for each in steps if isinstance(each, Cut)]
        assert [int(number) for number in re.findall(r"cut [XO](\d)", printed)] == cuts


def test_alpha_and_beta_are_named_for_the_right_sides():
    for side, words in [
        (Mark.X, "X's best so far, 2, is alpha. O's best, 1, is beta."),
        (Mark.O, "O's best so far, 1, is alpha. X's best, 0, is beta."),
    ]:
        game = start(FIRST_TREE)
        game.follow(WorkingOut(game.session, Tree(FIRST_TREE.opening.position, side), VOICE))
        say(game, *"psssss")
        assert game.view().page.words.endswith(words)


def test_p_goes_to_alpha_beta_and_back_and_a_skipped_board_says_so():
    game = start(FIRST_TREE)
    say(game, "s")
    plain = game.view()
    say(game, *"sspssss")
    game.handle(PickedInTree((5, 7)))
    assert game.view().page.words.startswith("Alpha-beta skips this board.")
    say(game, "p")
    assert game.view() == plain


def test_enter_space_and_a_clicker_take_steps(terminal):
    window = terminal("tree", "1 2 3 5 7 9").see("This is minimax").send("s").see("Enter next")
    window.send("\r").see("X has won").send(" ").see("Nobody has won")
    window.send("\x1b[6~").see("Only one move").send("\x1b[5~").see("Nobody has won")
    window.send("p" + "\x1b[6~" * 8).send("\r" * 8).see("looked at 8 of the 11 boards")


def check_choice(words, path, values):
    row = [str(value) for each, value in values.items() if each and each[:-1] == path]
    said = re.search(r"takes the (\w+) of (.*?)\.", words)
    assert bool(said) == (len(row) > 1)
    if said:
        assert said[1] == ("lowest" if len(path) % 2 else "highest")
        assert re.findall(r"\d", said[2]) == row


def test_u_steps_back_and_esc_returns_to_the_tree():
    game = start(FIRST_TREE)
    before = game.view()
    say(game, *"sss")
    second_step = game.view()
    say(game, *"su")
    assert game.view() == second_step
    assert say(game, *"uuu") == "No board has its value yet."
    game.handle(PickedInTree((5,)))
    assert (values(game.view().page), game.view().page.tree.chosen) == ({}, (5,))
    say(game, "d")
    assert game.view() == before


def test_lower_in_a_larger_tree_it_keeps_the_values_of_that_tree():
    game = start(TreeSettings(parse_game("1 5 9")))
    assert "go down to a board with three free cells" in say(game, "s")
    game.handle(PickedInTree((2, 6, 3)))
    say(game, "s")
    assert game.view().page.tree.top == Position.from_moves([0, 4, 8, 2, 6, 3])
    assert say(game, *"s" * 20).startswith("No step is left.")
    say(game, "u")
    assert re.fullmatch(r"X takes the lowest of .* So this is worth 0\.", game.view().page.words)


def test_the_dialogue_prints_the_same_sentences():
    printed = call("tree", "1 2 3 5 7 9", typed="step\n" * 13).stdout
    game = start(FIRST_TREE)
    for _ in range(13):
        say(game, "s")
        assert game.view().page.words in " ".join(printed.split())
    assert "O takes the lowest of 1 and 0. So cell 6 is worth 0.\n" in printed
    assert printed.count("Cell 4 is worth 2.") == 1


def test_the_dialogue_has_alpha_beta_too():
    printed = call("tree", "1 2 3 5 7 9", typed="step\nprune\n" + "step\n\n" * 5 + "s\n").stdout
    assert (
        "O can get 1 here, and X already has 2. So X will not play 6: skip the rest.\n" in printed
    )
    assert "So cell 6 is worth at most 1." in printed
    assert "Alpha-beta looked at 8 of the 11 boards, and chose the same move.\n" in printed
