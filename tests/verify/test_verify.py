import re
from textwrap import dedent
from unittest.mock import Mock

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.slow import slow
from tictactoe import Mark, Outcome, Rules
from tictactoe.players.roster import find_player
from tictactoe.verify.every_move import every_move
from tictactoe.verify.record import Seat
from tictactoe.verify.strategies import check_built_in


def verified(name):
    return check_built_in(find_player(name, Rules()), Seat, lambda: None)


def test_random_meets_every_game_there_is():
    found = verified("random")
    assert [found.tallies[Seat.FIRST, Mark.X][each] for each in Outcome] == [
        77_904,
        46_080,
        131_184,
    ]
    assert [found.tallies[Seat.SECOND, Mark.O][each] for each in Outcome] == [
        131_184,
        46_080,
        77_904,
    ]
    assert len(found.shortest_loss().game.moves) == 5


@pytest.mark.parametrize("name", ["perfect", "rules"])
def test_the_unbeatable_players(name):
    found = verified(name)
    assert (found.shortest_loss(), found.mistakes(), found.skipped_wins()) == (None, [], [])


@pytest.mark.parametrize("depth", [5, 6, *map(slow, [1, 2, 3, 4, 7, 8, 9])])
def test_six_plies_is_the_least_that_cannot_be_beaten(depth):
    assert (verified(f"lookahead:{depth}").shortest_loss() is None) == (depth >= 6)


def test_a_losing_game_is_one_the_player_would_play():
    loss, player = verified("blocker").shortest_loss(), find_player("blocker", Rules())
    assert loss.game.position.winner is loss.mark.other
    for position, cell in loss.game.turns():
        assert position.turn is not loss.mark or cell in every_move(player.choose, position)
    before = loss.game.positions[loss.ply]
    assert oracle.judge(before)[loss.game.moves[loss.ply]][0] == 0
    assert set(loss.holding) == oracle.best(before)


@pytest.mark.parametrize(
    ("other_way", "status", "verdict"),
    [("", 0, "No loss found in"), ("free[0]", 1, "loses: NO"), ("best[-1]", 0, "No loss found in")],
)
@pytest.mark.slow
def test_a_bot_that_chooses_how_to_play_as_it_starts_gets_no_yes(
    tmp_path, other_way, status, verdict, monkeypatch
):
    monkeypatch.setattr("tictactoe.verify.strategies.SECONDS_FOR_LUCK", 600)  # For a busy machine.
    (tmp_path / "bot.py").write_text(
        "import pathlib, sys\n"
        "from tictactoe import Position, assess\n"
        "# Each earlier start has left a folder in the scratch, which is the last argument.\n"
        "open('began', 'w')\n"
        "is_later = len(list(pathlib.Path(sys.orig_argv[-1]).iterdir())) > 3\n"
        "def move(rows):\n"
        "    position = Position.from_board(rows)\n"
        "    free, digits = position.legal_moves, assess(position)\n"
        "    best = [cell for cell in free if digits[cell] == max(digits)]\n"
        f"    return divmod({other_way or 'best[0]'} if is_later else best[0], 3)\n"
    )
    done = call("verify", f"{tmp_path / 'bot.py'}:move", "--samples", 1, "--seat", "first")
    assert done.returncode == status
    assert verdict in done.stdout
    assert "yes" not in done.stdout


SCORING = """
def minimax(board, depth, is_max):
    if depth == 9:
        return 0
    return minimax(board, depth + 1, not is_max)

def best_move(board):
    return minimax(board, 0, False)
"""


@pytest.mark.parametrize(
    ("rest", "remedy"),
    [
        (
            "",
            "returns a score, not a move.* picks the move:\n  tictactoe verify mine.py:best_move\n",
        ),
        ("if __name__ == '__main__': input()", "whole game.*\n  tictactoe verify mine.py\n"),
    ],
)
def test_a_function_that_gives_scores_gets_one_command_and_no_adapter(tmp_path, rest, remedy):
    (tmp_path / "mine.py").write_text(SCORING + rest)
    message = call("verify", "mine.py:minimax", "--seat", "first", cwd=tmp_path).stderr
    assert re.search(remedy, message)
    assert ("adapter" in message, message.count("tictactoe verify")) == (False, 1)


def complaint(folder, code, player):
    (folder / player.partition(":")[0]).write_text(code)
    return call("verify", player, "--seat", "first", cwd=folder).stderr


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("raise NotImplementedError", "NotImplementedError"),
        ("return rwos", "NameError"),
        ("return rows[3]", "IndexError"),
    ],
)
def test_an_error_in_the_function_gets_its_line_and_no_advice(tmp_path, body, error):
    message = complaint(tmp_path, f"def move(rows):\n    {body}\ndef ask(): input()", "bot.py:move")
    assert re.search(f"raised {error}.*\n.*bot.py, line 2", message)
    assert not re.search("adapter|whole game", message)


def test_an_adapter_is_not_told_to_import_itself(tmp_path):
    message = complaint(tmp_path, "def move(rows): return 4", "adapter.py:move")
    assert "returns (row, column)" in message
    assert "import" not in message


@pytest.mark.parametrize("name", ["move", slow("Bot.move")])
def test_the_wrapper_that_is_offered_for_a_method_works(tmp_path, name):
    code = "class Bot:\n    def move(self, rows): return divmod(sum(rows, []).index(None), 3)\n"
    message = complaint(tmp_path, code, f"bot.py:{name}")
    assert "a method of the class Bot" in message
    wrapper = dedent(re.search(r"  def .*\n.*\n", message)[0])
    (tmp_path / "bot.py").write_text(code + wrapper)
    player = re.search(r'type "(.*)"', message)[1]
    assert call("verify", player, "--samples", 1, "--seat", "first", cwd=tmp_path).returncode == 1


@pytest.mark.parametrize("typed", ["exec:bot.py", "exec:python bot.py"])
def test_the_python_that_is_advised_exists(tmp_path, monkeypatch, typed):
    monkeypatch.setattr("shutil.which", {"python3": "/bin/python3"}.get)
    monkeypatch.setattr("subprocess.Popen", Mock(side_effect=FileNotFoundError(2, "Not found")))
    assert 'Type "exec:python3 bot.py"' in call("verify", typed, "--unguarded", cwd=tmp_path).stderr
