"""`verify` on whole console games. Above all, it must never give a false verdict."""

import json
import math
import re
import subprocess
import sys
from collections import Counter
from importlib.metadata import PathDistribution
from tempfile import TemporaryDirectory

import pytest

from tests.contract.calling import call
from tests.support.console_games import PERFECT, two_cells, write_game
from tests.support.program import PATIENCE, posix_only
from tests.support.slow import slow
from tictactoe.bots.remedies import how_to_install
from tictactoe.game.position import Mark, Position
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError
from tictactoe.verify.games import console, trial
from tictactoe.verify.games.report import keys_to_beat_it, understanding
from tictactoe.verify.games.trial import Options, verify_script
from tictactoe.verify.record import Seat

pytestmark = pytest.mark.usefixtures("few_games")

SAME_ANYWHERE = posix_only("it does not depend on the system, and Windows starts processes slowly")


def verified(path, **options):
    usual = {
        "answers": [],
        "seats": list(Seat),
        "samples": 1,
        "timeout": PATIENCE,
        "is_guarded": True,
    }
    with TemporaryDirectory() as scratch:
        wanted = Options(**usual | options, scratch_folder=scratch, on_position=lambda: None)
        return verify_script(str(path), wanted)


@pytest.fixture
def verify(tmp_path):
    return lambda changes="", **options: verified(write_game(tmp_path, changes), **options)


def first_free_cell(position, tried):
    """The games of a player O who takes the first free cell, counted without any program."""
    if position.is_over:
        outcomes = {Mark.O: Outcome.WIN, Mark.X: Outcome.LOSS, None: Outcome.DRAW}
        return Counter([outcomes[position.winner]])
    cells = position.legal_moves[:1] if position.turn is Mark.O else tried(position)
    return sum((first_free_cell(position.play(cell), tried) for cell in cells), Counter())


PLAIN_GAMES = first_free_cell(Position(first=Mark.O), two_cells)
ALL_PLAIN_GAMES = first_free_cell(Position(first=Mark.O), lambda position: position.legal_moves)


def messages(found):
    return "\n".join(failure.message for failure in found.record.failures)


def words(parts):
    return "\n".join(map(str, parts))


@pytest.mark.slow
def test_every_game_is_played(verify, either_way, every_game):
    found = verify()
    assert not messages(found)
    assert found.record.tallies == {(Seat.FIRST, Mark.O): ALL_PLAIN_GAMES}


def test_games_are_played_whatever_the_program_keeps_or_catches(verify, tmp_path, either_way):
    (tmp_path / "tictactoe.py").write_text("runs = []")
    found = verify("""
        import tictactoe
        tictactoe.runs.append(1)
        assert tictactoe.runs == [1]
        def ask():
            time.sleep(1000)
            os.system("cls" if os.name == "nt" else "clear")
            while True:
                try:
                    return int(sys.stdin.readline()) - 1
                except:
                    pass
    """)
    assert not messages(found)
    assert found.record.tallies == {(Seat.FIRST, Mark.O): PLAIN_GAMES}
    assert found.replay_agreed


HABITS = {
    "number pad": "def ask(): return [6, 7, 8, 3, 4, 5, 0, 1, 2][int(input()) - 1]",
    "keys from 0": "def ask(): return int(input('0-8: '))",
    "column, then row": "def ask(): return int(input('x: ')) + 3 * int(input('y: ')) - 4",
    "row,column": "def ask(): r, c = input().split(','); return 3 * int(r) + int(c)",
    "a legend": "def person(old=person): print(); show('123456789'); old()",
    "no last board": "def finish(): print('You win' if won(board, 'X') else 'I win'"
    " if won(board, 'O') else 'A tie')",
    "a new game at once": "def finish(): show(); board[:] = ' ' * 9; play()",
    "boards from a search": """
        def computer(old=computer):
            for cell in free():
                show(board[:cell] + ["O"] + board[cell + 1:])
            old()
    """,
    "other marks, in colour": """
        def show():
            for row in rows([{" ": 0, "X": 2, "O": 1}[cell] for cell in board]):
                print("\\x1b[31m", *row, "\\x1b[0m")
    """,
    "no last board, in French": "def finish(): print('Fini')",
    "a zero for its mark": """
        def show():
            for row in rows([{"X": "x", "O": "0"}.get(board[i], str(i + 1)) for i in range(9)]):
                print(*row, sep=" | ")
    """,
    "numbers in the corners": """
        def show():
            for top, row in zip((1, 4, 7), rows()):
                print(f"{top}  |{top + 1}  |{top + 2}\\n " + " | ".join(row) + "\\n---+---+---")
    """,
    "free keys to the left": """
        def show():
            keys = [str(cell + 1) if cell in free() else " " for cell in range(9)]
            for left, right in zip(rows(keys), rows()):
                print("|".join(left), "|".join(right), sep="      ")
    """,
    "a pause": "def computer(old=computer): input('Press Enter to see my move'); old()",
}


@SAME_ANYWHERE
@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.slow
def test_habits_do_not_change_the_result(verify, habit):
    found = verify(HABITS[habit])
    assert not messages(found)
    assert list(found.record.tallies.values()) == [PLAIN_GAMES]
    assert found.replay_agreed
    assert not found.ways[0].goes_on


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_name_is_given_and_each_level_is_followed(verify):
    found = verify(
        "input('Your name? '); level = input('1. Easy\\n2. Hard\\nChoose: ')\n"
        f"if level == '2':\n    {PERFECT}"
    )
    assert not found.record.losses + found.record.failures + found.record.mistakes()
    assert "After you type Sam, 2, it moves first" in words(understanding(found))
    assert [(way.keys, bool(way.record.losses)) for way in found.ways] == [
        (["Sam", "2"], False),
        (["Sam", "1"], True),
    ]
    assert len(found.ways[1].record.losses) == 1  # A weak level stops at its first loss.
    assert keys_to_beat_it(found) == []


@SAME_ANYWHERE
@pytest.mark.parametrize(
    "entry", ["{}. Play {}", slow("Enter {} to play {}"), slow("Press {} for {}")]
)
def test_a_menu_whose_first_entry_is_for_two_people(verify, entry):
    menu = f"{entry.format(1, 'a friend')}\n{entry.format(2, 'me')}\nYour choice: "
    found = verify(f"""
        def computer_starts(): return False
        if int(input({menu!r})) == 1:
            def computer(): show(); board[ask()] = 'O'
    """)
    assert [way.keys for way in found.ways] == [["2"]]
    assert [each.keys[0] for each in found.not_tested] == ["1"]


@SAME_ANYWHERE
@pytest.mark.slow
def test_answers_can_be_given(verify):
    lock = "if input('Password: ') != 'abc': exit()"
    assert "--answers" in messages(verify(lock))
    assert verify(lock, answers=["abc"]).keys[0] == "abc"


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_key_that_loses_the_turn_does_not_make_a_seat(verify):
    found = verify(
        """
        def computer_starts(): return False
        def person():
            key = input("Move: ")
            if key in list("012345678") and int(key) in free():
                board[int(key)] = "X"
    """,
        seats=[Seat.FIRST],
    )
    assert "only seen to move second" in messages(found)
    assert not found.record.tallies


@SAME_ANYWHERE
def test_both_sides_of_a_coin_are_found(verify):
    found = verify("def computer_starts(): return random.random() < 0.5", seats=[Seat.FIRST])
    assert found.record.tallies == {(Seat.FIRST, Mark.O): PLAIN_GAMES}
    assert [way.seat for way in found.ways if not way.is_tested] == [Seat.SECOND]
    assert "uses chance" in words(keys_to_beat_it(found))


@SAME_ANYWHERE
@pytest.mark.slow
def test_one_bad_random_choice_in_one_position_is_found(verify, either_way, every_game):
    found = verify(
        PERFECT + "def choose(old=choose):\n"
        "    if board == list('X   O    '): return 8\n"
        "    input('Press Enter to see my move')\n"
        "    return random.choice([1, 1, 1, 1, 1, 3]) if board == list('X X O   O') else old()",
        samples=1,
    )
    assert found.record.shortest_loss().game.moves == (4, 0, 8, 2, 3, 1)


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_program_that_fixes_its_seed_keeps_it(verify):
    found = verify(f"random.seed(1)\nif random.randrange(10) == 2:\n    {PERFECT}")
    assert found.record.tallies
    assert not found.record.losses
    assert not found.used_chance


UNJUDGEABLE = {
    "two people": (
        "def computer_starts(): return False\ndef computer(): show(); board[ask()] = 'O'",
        "no computer moved",
    ),
    "moves twice": (
        "def computer(old=computer):\n    old()\n    if 'X' in board and free(): old()",
        "moved more than once",
    ),
    "takes our cell": (
        "def choose(): return board.index('X') if board.count('X') == 2 else free()[0]",
        "a cell that was taken",
    ),
    "no board": ("def show(): pass", "No key was seen"),
    "refuses the winning key": (
        """
        def person():
            cell = ask()
            while cell not in free() or won(board[:cell] + ["X"] + board[cell + 1:], "X"):
                cell = int(input("Not there. Try again: ")) - 1
            board[cell] = "X"
        """,
        "did not show the move",
    ),
    "stops early": ("def over(): return len(free()) < 5", "before the game was over"),
    "says a result early": (
        "def over(): return len(free()) < 5\ndef finish(): show(); print('It is a tie!')",
        'It said "It is a tie" too soon.',
    ),
}


@SAME_ANYWHERE
@pytest.mark.parametrize(
    "fault", [slow(each) if each == "no board" else each for each in UNJUDGEABLE]
)
def test_a_program_that_cannot_be_followed_gets_no_verdict(verify, fault):
    changes, cause = UNJUDGEABLE[fault]
    found = verify(changes)
    assert cause in messages(found)
    assert "Keys typed: " in messages(found)
    assert not found.record.losses


@pytest.mark.slow
def test_our_own_keys_are_not_judged_as_the_programs_moves(tmp_path):
    (tmp_path / "two.py").write_text(
        "board = ['-'] * 9\n"
        "while True:\n"
        "    for row in (0, 3, 6): print(*board[row : row + 3], sep=' | ')\n"
        "    board[int(input('Sam, your move (1-9): ')) - 1] = 'X'\n"
        "    board[int(input('Player 2 move (1-9): ')) - 1] = 'O'\n"
    )
    record = verified(tmp_path / "two.py").record
    assert (record.answers, bool(record.failures)) == ({}, True)


@SAME_ANYWHERE
def test_a_crash_has_its_keys_and_line_and_hides_no_loss(verify, tmp_path, either_way):
    found = verify("def choose(): return 1 // 0 if board == list('OOX     X') else free()[0]")
    line = len((tmp_path / "game.py").read_text().splitlines()) - 1
    failure = found.record.failures[0]
    assert "ZeroDivisionError" in failure.message
    assert f"game.py, line {line}, in choose" in failure.message
    assert "Keys typed: 3, 9\n" in failure.message
    assert found.record.losses


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_crash_in_one_seat_is_not_taken_for_a_missing_seat(verify):
    found = verify(PERFECT + "if input('Go first? y/n') == 'y': undefined")
    assert "NameError" in messages(found)
    assert "Keys typed: y" in messages(found)


@pytest.mark.slow
def test_a_hang_has_its_line_and_hides_no_loss(verify, either_way):
    found = verify(
        "def choose():\n    print('Hmm')\n    while board == list('OOX     X'): pass\n"
        "    return free()[0]",
        timeout=1,
    )
    assert "timeout of 1 s" in messages(found)
    assert "give --timeout" in messages(found)
    assert "in choose: while board" in messages(found)
    assert messages(found).endswith("Hmm")
    assert found.record.losses


@posix_only("it uses a lock on a file")
@pytest.mark.slow
def test_no_process_is_left_behind(verify, tmp_path, either_way):
    # Each process of the game holds this lock for as long as it lives.
    lock = tmp_path / "lock"
    lock.touch()
    found = verify(f"import fcntl; f = open({str(lock)!r}); fcntl.flock(f, fcntl.LOCK_SH)")
    assert found.record.losses
    take = "import fcntl, sys; fcntl.flock(open(sys.argv[1]), fcntl.LOCK_EX)"
    subprocess.run([sys.executable, "-c", take, lock], timeout=PATIENCE, check=True)


@pytest.mark.parametrize(
    "code",
    [
        "import tkinter; tkinter.Tk()",
        slow("import turtle; turtle.Turtle()"),
        "import pygame; pygame.display.set_mode((9, 9))",
    ],
)
def test_a_game_with_a_window_is_told_to_check_its_function(verify, code):
    message = messages(verify(code))
    assert "has a window" in message
    assert "FILE.py:FUNCTION" in message
    assert "install" not in message


def test_a_missing_part_of_python_is_not_for_pip():
    assert how_to_install("tkinter") == ""


def test_a_file_of_functions_needs_one_named(tmp_path):
    path = tmp_path / "bot.py"
    assert "there is no file" in call("verify", path).stderr
    path.write_text("def a(): pass\ndef b(): pass")
    with pytest.raises(InputError, match=r"needs :FUNCTION\. Its functions: a, b"):
        verified(path)


def printed(tmp_path, changes, *flags):
    done = call("verify", write_game(tmp_path, changes), *flags, cwd=tmp_path)
    return done.returncode, " ".join((done.stdout + done.stderr).split())


def weak_if(condition):
    return PERFECT + f"if {condition}:\n    def choose(): return free()[0]\n"


@SAME_ANYWHERE
@pytest.mark.parametrize(
    "condition",
    [
        "random.randint(1, 10) == 10",
        "random.randrange(50) == 37",
        "os.urandom(1)[0] < 128",
        "time.time_ns() // 1000 % 2",
        "random.seed(time.time_ns() % 1000) or random.random() < 0.5",
    ],
)
@pytest.mark.slow
def test_a_program_that_is_weak_only_at_times_is_beaten(verify, condition, monkeypatch):
    for limit in ("SECONDS_FOR_A_DRAW", "SECONDS_FOR_LUCK"):
        monkeypatch.setattr(trial, limit, math.inf)  # A busy machine is slow.
    assert verify(weak_if(condition), samples=3).record.losses


@SAME_ANYWHERE
@pytest.mark.slow
@pytest.mark.parametrize("share", [0.05, 0.01])
@pytest.mark.parametrize(
    "seeding",
    ["", "random.seed(int(time.time()))", "random = random.Random(int(time.time()))"],
)
def test_a_rare_random_move_is_found_whatever_the_seed(verify, seeding, share, every_game):
    careless = "def choose(old=choose):\n"
    careless += f"    return random.choice(free()) if random.random() < {share} else old()"
    found = verify(
        f"{seeding}\n{PERFECT}{careless}\ndef computer_starts(): return False", samples=3
    )
    assert found.record.losses


@SAME_ANYWHERE
@pytest.mark.slow
def test_no_program_gets_a_yes(tmp_path):
    status, words = printed(tmp_path, PERFECT, "--samples", 1)
    assert (status, ": yes" in words) == (0, False)
    assert "every strategy, in the first game of a run" in words
    assert "Not tested: The other seat" in words
    for pick in ("random.choice([0, 4])", "[0, 4][time.time_ns() // 1000 % 2]"):
        status, words = printed(tmp_path, PERFECT.replace("else 4", f"else {pick}"))
        assert status == 0
        assert re.search(r"No loss found in \d+ games", words)
        assert ": yes" not in words


@SAME_ANYWHERE
def test_a_loss_that_does_not_repeat_is_said_not_to(verify):
    found = verify(weak_if("random.seed.__name__ == '_seed'"))
    assert found.replay_agreed is False
    assert "went another way" in words(keys_to_beat_it(found))


@SAME_ANYWHERE
@pytest.mark.parametrize(
    ("question", "strongest"),
    [
        ("1) Tranquilo\\n2) Invencible\\n3) Normal\\n> ", "2"),
        ("Level (easy, hard, very hard): ", "very hard"),
        ("Master or novice? ", "Master"),
        ("Stufe 1-4: ", "3"),
    ],
)
@pytest.mark.slow
def test_the_verdict_is_for_the_strongest_level_whatever_its_name(verify, question, strongest):
    found = verify(weak_if(f"input('{question}') != {strongest!r}"))
    assert [way.keys for way in found.strongest] == [[strongest]]
    assert found.record.tallies
    assert not found.record.losses + found.record.failures


@SAME_ANYWHERE
@pytest.mark.slow
def test_an_answer_may_be_any_word_of_the_question(verify):
    found = verify(
        "def computer_starts(): return input('Wer beginnt: Mensch oder Rechner? ') == 'Rechner'",
        seats=[Seat.FIRST],
    )
    assert found.keys[0] == "Rechner"


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_level_behind_a_settings_menu_is_found(verify):
    found = verify(
        "level = '1'\nwhile input('1. Play\\n2. Settings\\nMenu: ') != '1':\n"
        "    level = input('1. Low\\n2. High\\nLevel: ')\n" + weak_if("level != '2'")
    )
    assert [way.keys for way in found.strongest] == [["2", "2", "1"]]


@SAME_ANYWHERE
@pytest.mark.slow
def test_an_entry_that_gives_no_game_is_named_and_is_no_failure(tmp_path):
    menu = "key = input('1. Play\\n2. Demo\\n3. Quit\\n> ')\n"
    menu += "if key == '3': exit()\nwhile key == '2': pass"
    status, words = printed(tmp_path, PERFECT + menu, "--samples", 1, "--timeout", 1)
    assert status == 0
    assert "After you type 2: the program asked nothing" in words
    assert "After you type 3: the program ended" in words


NOT_ITS_FAULT = {
    "the terminal's size": "print('Hi'.center(os.get_terminal_size().columns))",
    "a check for a terminal": "assert sys.stdin.isatty(); sys.stdout.reconfigure(errors='ignore')",
    "threads": """
        from concurrent.futures import ThreadPoolExecutor
        pool = ThreadPoolExecutor(1)
        pool.submit(int).result()
        def choose(): return pool.submit(free).result()[0]
    """,
    "a signal handler": "import signal; signal.signal(signal.SIGINT, lambda *_: exit())",
    "another folder": "os.mkdir('saves'); os.chdir('saves')",
    "an open transaction": """
        import sqlite3
        scores = sqlite3.connect("scores.db")
        scores.execute("create table moves (cell)")
        def computer(old=computer):
            old()
            scores.commit()
            scores.execute("insert into moves values (1)")
            assert len(scores.execute("select * from moves").fetchall()) == board.count("O")
    """,
    "a window library that opens no window": """
        try: import tkinter
        except ImportError: pass
    """,
    "a process that knows itself": """
        pid = os.getpid()
        def choose():
            assert len(free()) > 5 or os.getpid() == pid
            return free()[0]
    """,
}


@pytest.mark.parametrize("habit", NOT_ITS_FAULT)
@pytest.mark.slow
def test_it_is_not_blamed_for_how_we_run_it(verify, habit, either_way):
    found = verify(NOT_ITS_FAULT[habit])
    assert not messages(found)
    assert list(found.record.tallies.values()) == [PLAIN_GAMES]


@SAME_ANYWHERE
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("import termios; termios.tcgetattr(0)", "needs a real terminal"),
        ("random.seed(object())", "TypeError"),
        ("input('1. Play\\n2. Play too\\n> ')\ndef ask(): input('Cell\\n> '); oops", "NameError"),
        ("def show(): print(*board, sep='\\n')", "three evenly spaced rows"),
    ],
)
@pytest.mark.slow
def test_the_true_cause_is_given_and_no_advice_that_cannot_help(verify, changes, cause):
    message = messages(verify(changes))
    assert cause in message
    assert "--answers" not in message


@SAME_ANYWHERE
@pytest.mark.parametrize(
    ("words", "is_wrong"),
    [
        ("'It is a draw!'", True),
        ("'You win!' if won(board, 'O') else 'Bye'", True),
        ("'O wins' if won(board, 'O') else 'You win!' if won(board, 'X') else 'Draw'", False),
        ("'Wins: 0, Draws: 0. Win or draw, it was fun. Did you win?'", False),
    ],
)
@pytest.mark.slow
def test_a_result_that_is_said_wrongly_is_reported(verify, words, is_wrong):
    assert bool(verify(f"def finish(): show(); print({words})").wrong_result) == is_wrong


@pytest.mark.parametrize(
    ("marker", "has_pip", "command"),
    [
        ("", True, "-m pip install numpy"),
        ("cache/env/pipx_metadata.json", True, "pipx inject tictactoe-coach numpy"),
        ("cache/CACHEDIR.TAG", False, "uvx --with numpy"),
        ("", False, "uv pip install --python"),
    ],
)
def test_the_way_to_install_fits_where_we_are(tmp_path, monkeypatch, marker, has_pip, command):
    (tmp_path / "cache" / "env").mkdir(parents=True)
    (tmp_path / marker).touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "cache" / "env"))
    monkeypatch.setattr("tictactoe.bots.remedies.find_spec", lambda _: has_pip)
    assert command in how_to_install("numpy")


def test_uvx_is_told_where_we_came_from(tmp_path, monkeypatch):
    (tmp_path / "CACHEDIR.TAG").touch()
    (tmp_path / "direct_url.json").write_text('{"url": "file:///games"}')
    installed = {"tictactoe-coach": PathDistribution(tmp_path)}
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "env"))
    monkeypatch.setattr("tictactoe.bots.remedies.find_spec", lambda _: None)
    monkeypatch.setattr("tictactoe.bots.remedies.distribution", installed.get)
    assert "uvx --with numpy --from file:///games tictactoe verify" in how_to_install("numpy")


def test_a_missing_package_says_how_to_install_it(verify):
    advice = how_to_install("no_such_package")
    assert "no_such_package" in advice
    assert advice in messages(verify("import no_such_package.part"))


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_weak_level_that_plays_at_random_does_not_count_against_the_strongest(tmp_path):
    level = "if input('1. Easy\\n2. Hard\\n> ') == '1':\n"
    level += "    def choose(): return random.choice(free())"
    assert "No loss found" in printed(tmp_path, PERFECT + level, "--samples", 1)[1]


@SAME_ANYWHERE
@pytest.mark.slow
def test_two_coins_at_different_questions_fall_in_every_way(verify):
    coins = "first = random.randint(0, 1); input('Press Enter'); second = random.randint(0, 1)\n"
    for fall in ("(0, 1)", "(1, 1)"):
        assert verify(coins + weak_if(f"(first, second) == {fall}"), samples=2).record.losses


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_word_that_we_took_for_an_answer_is_not_its_crash(verify):
    found = verify("{'easy': 1, 'hard': 2}[input('Choose a level, easy or hard: ')]")
    assert (sorted(way.keys for way in found.ways), messages(found)) == ([["easy"], ["hard"]], "")


FOUR_BY_FOUR = """
cells = [FREE] * 16
while True:
    for top in (0, 4, 8, 12) if SHOWN or "X" in cells else ():
        print(*cells[top : top + 4], sep=" | ")
    row, column = map(int, input("Row and column: ").split())
    cells[4 * row + column] = "X"
    cells[15 - cells[::-1].index(FREE)] = "O"
"""


@pytest.mark.parametrize("is_shown_first", [True, slow(False)])
@pytest.mark.parametrize("free", [".", slow(" ")])
def test_a_larger_board_is_refused_with_its_size(tmp_path, free, is_shown_first):
    (tmp_path / "game.py").write_text(f"FREE, SHOWN = {free!r}, {is_shown_first}{FOUR_BY_FOUR}")
    done = call("verify", tmp_path / "game.py")
    assert (done.returncode, done.stdout) == (3, "")
    assert "the board is 4x4, and verify is for 3x3 only." in done.stderr


@SAME_ANYWHERE
@pytest.mark.parametrize(
    ("over", "result"),
    [
        ("won(board, 'X') or won(board, 'O')", "It's a tie."),
        ("won(board, 'O') or not free()", "X wins."),
    ],
)
@pytest.mark.slow
def test_a_game_that_goes_on_asking_is_reported(verify, over, result, every_game):
    found = verify(f"def over(): return {over}")
    assert f"It should stop, and say: {result}" in words(understanding(found))


@SAME_ANYWHERE
@pytest.mark.slow
def test_an_endless_loop_is_waited_out_once(verify, monkeypatch):
    timeouts, ask = [], console.BotProcess.ask

    def spy(process, request, timeout):
        reply = ask(process, request, timeout)
        if '"hang"' in reply:
            timeouts.append(json.loads(request[request.index("{") :])["loop"])
            if len(timeouts) == 1:  # From now on, a whole wait would outlast the test.
                monkeypatch.setattr(console.json, "dumps", with_a_long_timeout)
        return reply

    def with_a_long_timeout(request, dumps=json.dumps):
        return dumps(request | {"timeout": 10_000})

    monkeypatch.setattr(console.BotProcess, "ask", spy)
    found = verify("def finish():\n    show()\n    while not free(): pass", timeout=1.1)
    assert [bool(loop) for loop in timeouts] == [False, True, True]
    assert found.record.failures
    assert all("in finish" in failure.message for failure in found.record.failures)


@SAME_ANYWHERE
@pytest.mark.slow
def test_a_program_that_waits_without_asking_is_told_so(verify):
    message = messages(verify("show()\nwhile input() != 'begin': pass"))
    assert "waits for input without asking anything" in message


@SAME_ANYWHERE
@pytest.mark.parametrize("when", ["True", "board.count('X') > 1"])
@pytest.mark.parametrize("starts", [True, slow(False)])
def test_a_search_that_leaves_its_moves_on_the_board_is_named(verify, when, starts):
    found = verify(f"""
        def computer_starts(): return {starts}
        def computer(old=computer):
            if not {when}: return old()
            for number, cell in enumerate(free()): board[cell] = "OX"[number % 2]
    """)
    assert "does not take its moves back" in messages(found)


@SAME_ANYWHERE
@pytest.mark.slow
def test_rows_that_say_the_same_are_said_once(verify):
    said = words(understanding(verify("input('Level (easy, medium, hard): ')")))
    assert said.count("it moves first") == 1
    assert "After you type easy or hard or medium, it moves first" in said
