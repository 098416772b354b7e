import pytest

from tests.contract.calling import call, refusal
from tests.support.boards import FIVE
from tests.support.modes import new_play, point, position, say, start
from tictactoe import Mark, Position, best_move
from tictactoe.game.notation import parse_game
from tictactoe.modes.commands import TREE
from tictactoe.modes.inputs import Chose, Picked, PickedInTree
from tictactoe.modes.settings import LearnSettings, PuzzleSettings, TreeSettings
from tictactoe.modes.view import TreePage


def place(game):
    """The top, and the numbers of the chosen moves."""
    tree = game.view().page.tree
    return tree.top, [cell + 1 for cell in tree.chosen]


def after(moves):
    return parse_game(moves).position


@pytest.mark.parametrize(
    ("keys", "top", "chosen"),
    [
        (["e"], "1 5 9", 2),  # The best move.
        (["why 7", "tree"], "1 5 9", 7),
        (["why 5", "e"], "1", 5),
        (["3", "8", "e"], "1 5 9", 3),  # The move that lost.
        (["3", "8", "r", "5", "e"], "1 5 9 3", 7),
        (["2", "7", "6", "e"], "", 1),  # Nobody made a mistake.
    ],
)
def test_where_it_opens(keys, top, chosen):
    game = new_play("1 5 9")
    say(game, *keys)
    assert place(game) == (after(top), [chosen])
    assert game.view().page.voice.listener is Mark.O


def test_it_opens_on_the_cell_that_is_pointed_at_and_leaves_the_game_as_it_was():
    game = new_play("1 5 9", hints=True)
    point(game, 6)
    before = game.view()
    say(game, "e")
    assert place(game)[1] == [7]
    say(game, "3", "2", "b", "done")
    assert game.view() == before


def test_going_deeper_plays_out_the_line_that_proves_a_hint():
    game = new_play("1 5 9")
    say(game, "e")
    assert "no move can follow" in say(game, "3", *"nnnn")
    assert place(game)[1] == [3, 7, 4, 8]
    assert "This is the top" in say(game, *"bbbbb")
    assert place(game)[1] == [3]


def test_a_number_chooses_in_the_row_of_the_chosen_board():
    game = new_play("1 5 9")
    say(game, "e")
    for event in [PickedInTree((2, 6, 3)), Picked(7), Picked(4)]:
        game.handle(event)
    assert place(game)[1] == [3, 7, 8]
    assert say(game).startswith("Cell 5 is taken by O")


@pytest.mark.parametrize(
    ("hints", "keys", "is_offered"),
    [(False, "", False), (True, "", True), (False, "w", True), (False, "38r", True)],
)
def test_the_key_bar_offers_it_when_there_is_something_to_explain(hints, keys, is_offered):
    game = new_play("1 5 9", hints=hints)
    say(game, *keys)
    assert (TREE in game.view().keys.featured) == is_offered


@pytest.mark.parametrize(
    ("make", "keys", "why"),
    [
        (lambda: start(PuzzleSettings(), seed=2), "", "give the answer away"),
        (lambda: start(PuzzleSettings(), seed=2), "h", "give the answer away"),
        (lambda: start(PuzzleSettings(), seed=2), "4", "first go back"),
        (lambda: start(LearnSettings(test_only=True)), "", "give the answers away"),
        (lambda: new_play("1 5 9"), "38rt", "give the answer away"),
        (lambda: new_play("1 5 9"), "38rt7", "first go back"),
        (lambda: new_play("13", rules=FIVE), "", "3x3 only"),
        (lambda: new_play("13", rules=FIVE), "r", "3x3 only"),
        (lambda: start(PuzzleSettings(FIVE)), "", "3x3 only"),
    ],
)
def test_where_it_must_not_open_it_says_why(make, keys, why):
    game = make()
    assert why in say(game, *keys, "e")
    assert not isinstance(game.view().page, TreePage)
    assert TREE not in game.view().keys.commands


def test_it_opens_once_the_answer_has_been_found():
    game = new_play("1 5 9")
    say(game, *"38rt2e")
    assert place(game)[0] == after("1 5 9 2 8")

    game = start(PuzzleSettings())
    puzzle = position(game)
    while game.view().takes_move:
        say(game, str(best_move(position(game)) + 1))
    say(game, "e")
    assert place(game)[0] == puzzle


def from_the_menu(game):
    say(game, "m")
    game.handle(Chose("Game", "Tree"))
    command = game.view().page.command_line
    say(game, "start")
    return command


@pytest.mark.parametrize("keys", ["", "e", "es", "wv"])
def test_the_menu_opens_it_on_the_game_and_piles_nothing_up(keys):
    game = new_play("1 2 3 5 7 9")
    before = game.view()
    say(game, *keys)
    for _ in range(3):
        assert from_the_menu(game) == 'tictactoe tree "X1 O2 X3 O5 X7 O9"'
    assert (place(game)[0], game.view().page.voice.listener) == (after("1 2 3 5 7 9"), Mark.X)
    say(game, *"dd" if "v" in keys else "d")
    assert game.view() == before


@pytest.mark.parametrize(
    "make",
    [
        new_play,
        lambda: new_play("13", rules=FIVE),
        lambda: start(PuzzleSettings()),
        lambda: start(TreeSettings()),
    ],
)
def test_with_no_game_to_show_the_menu_opens_a_small_endgame(make):
    game = make()
    from_the_menu(game)
    tree = game.view().page.tree
    assert (tree.top, sorted(map(tree.value, tree.replies(())))) == (
        after("1 2 3 5 7 9"),
        [0, 1, 2],
    )
    say(game, "t")
    assert place(game)[0] == Position()


def test_the_menu_opens_it_on_a_finished_game_as_e_does():
    game = new_play("1 5 9")
    say(game, "3", "8")
    assert from_the_menu(game) == 'tictactoe tree "X1 O5 X9 O3 X7 O8 X4"'
    assert place(game) == (after("1 5 9"), [3])


def test_from_the_menu_it_says_what_it_is():
    game = new_play()
    say(game, "m")
    game.handle(Chose("Game", "Tree"))
    assert say(game, "start").startswith("This is minimax:")


def test_alone_it_quits_when_it_is_done():
    game = start(TreeSettings())
    say(game, "d")
    assert game.has_quit


def values(printed):
    return [line for line in printed.splitlines() if line.startswith("Cell ")]


def test_the_dialogue_goes_down_to_the_end_and_back():
    done = call("--from", "1 5 9", typed="tree\n3\n7\n4\n8\n2\nb\nd\n2\n")
    rows = done.stdout.split("Choose your spot 1-9:")
    assert "Your move. You take the highest: 1.\nCell 2 is worth 1.\nCell 3 is worth 0." in rows[1]
    assert "The computer takes the lowest: 0.\nCell 2 is worth 2." in rows[2]
    assert "The computer has won, so this is worth 0." in rows[5]
    assert "no move can follow" in rows[5]
    assert values(rows[5]) == values(rows[4])
    assert "Computer plays 8." in rows[7]


def test_the_dialogue_lists_the_cells_by_the_numbers_on_the_number_pad():
    printed = call("tree", "--numpad", "X1 O4 X2 O5").stdout
    assert values(printed) == [
        f"Cell {number} is worth {value}."
        for number, value in [(1, 0), (2, 0), (3, 0), (6, 1), (9, 2)]
    ]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["X...O....", "--turn", "O"], "O's move. O takes the highest"),
        (["--turn", "O"], "O's move. O takes the highest"),
        (["XXXOO...."], "X has won, so this is worth 0 for O."),
        (["1 5 9 3 7 8 4"], "If O plays 3, X plays 7 and can win at 4 or 8."),
    ],
)
def test_what_the_command_takes(words, said):
    done = call("tree", *words)
    assert (done.returncode, said in done.stdout) == (0, True), done


@pytest.mark.parametrize("words", ["--board 4x4", "X...............", "1 2 3 16"])
def test_the_command_is_for_3x3(words):
    message = refusal("tree", *words.split())
    assert "is for 3x3" in message
    assert "give --" not in message


def test_review_does_not_advise_turn_which_it_lacks():
    board = "X..\n.O.\n...\nO is thinking"
    assert "--turn" in refusal("explain", board)
    assert "--turn" not in refusal("review", board)


def test_n_goes_on_to_the_last_board():
    printed = call("tree", "1 2 3 5 4 6 8 7", typed="n\n").stdout
    assert " O | X | X\n\nNobody has won" in printed
    assert "game is over" not in printed


def test_n_goes_under_the_best_move_whatever_was_seen_before():
    again = call("tree", "1 5 9", typed="3\nb\nn\n").stdout.split("Choose your spot")[-2]
    assert " X | O | 3" in again
