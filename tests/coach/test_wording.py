"""One written-out example for each branch of the wording, and the rules that all of it keeps."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.boards import FIVE
from tests.support.words import check_plain
from tictactoe import Mark, Position, Rules
from tictactoe.coach import game_wording
from tictactoe.coach.explanation import explain
from tictactoe.coach.judging import deciding_mistake, judge
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.players.roster import find_player

_, *EXAMPLES = Path(__file__).with_name("wording.txt").read_text().strip().split("\n\n")
TO_NOBODY, TO_X, TO_O = (Voice(Numbering(), mark) for mark in (None, Mark.X, Mark.O))


def last_move(moves, rules=None, listener=None):
    game = parse_game(moves, rules or Rules())
    return explain(game, game.moves[-1], Voice(Numbering(game.position.rules), listener))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.partition("\n")[0])
def test_the_words_for_a_move(example):
    heading, *expected = (line.strip() for line in example.split("\n"))
    board, _, moves = heading.partition(" ")
    rules = Rules(*map(int, board.split("x")))
    game = parse_game(moves, rules)
    before, mover = game.rewound_to(len(game.moves) - 1), game.position.turn.other
    assert [
        last_move(moves, rules, mover).words,
        last_move(moves, rules, mover.other).words,
        explain(before, game.moves[-1], Voice(Numbering(rules))).words,
    ] == expected


@pytest.mark.slow
def test_every_sentence_on_3x3_is_short_and_has_no_notation():
    for position, moves in [*oracle.reachable().items()][::3]:
        for cell in position.legal_moves:
            why = explain(Game.starting(Position(), [*moves, cell]), cell, TO_O)
            check_plain(f"{why.words} {why.better}")
            assert not re.search(r"\b[XO]\b", why.words + why.better)


def test_every_sentence_on_5x5_is_short():
    rng, player = Random(1), find_player("hard", FIVE)
    for _ in range(4):
        game = Game.starting(Position(rules=FIVE))
        while not game.position.is_over:
            why = explain(
                game, rng.choice(game.position.legal_moves), Voice(Numbering(FIVE), Mark.O)
            )
            check_plain(f"{why.words} {why.better}")
            game = game.play(player.choose(game.position, rng))


def test_reasons_use_the_numbers_on_the_screen():
    why = explain(parse_game("1 5 2 4"), 3, Voice(Numbering(numpad=True), Mark.O))
    assert why.words == "You did not block at 9. The computer can win at 9."
    assert why.better == "Better: 9."


@pytest.mark.parametrize(
    ("moves", "rules", "better"),
    [
        ("13 1", FIVE, "Better: 7, 9, 17 or 19."),
        ("1 2 4", FIVE, "Better: any cell but 4."),
        ("2 1", FIVE, "Better: 6, 7, 8 or 10 other cells."),
        ("1 4 2 5 9", None, "Better: 3.\nCell 3 makes three in a row, and wins."),
        ("1 2 3 4 6", None, "Better: 5 or 9.\nCell 5 is a fork: X can win at 7 or at 9."),
        ("1 2 4 3", None, ""),  # All was lost, though 7 lasts longer.
    ],
)
def test_what_was_better(moves, rules, better):
    assert last_move(moves, rules).better == better


def test_a_safe_move_on_a_larger_board_names_all_the_safe_cells():
    assert last_move("13 17", FIVE).words == "Only 7, 9, 17 and 19 are safe."


@pytest.mark.parametrize(
    ("moves", "voice", "words"),
    [
        ("1 5 9 3 7 8 4", TO_O, "Your move at 3 lost the game."),
        ("1 5 9 3 7 8 4", TO_X, "The computer's move at 3 lost the game."),
        ("5 2 8", TO_NOBODY, "X's move at 8 missed a way to win."),
        ("1 4 2 5 6", TO_NOBODY, "X's move at 6 missed a win."),
    ],
)
def test_the_move_that_decided_a_game(moves, voice, words):
    assert game_wording.mistake_words(deciding_mistake(parse_game(moves)), voice) == words


@pytest.mark.parametrize(
    ("moves", "rules", "words"),
    [
        ("5 1", Rules(), "The game was safe all the way."),
        (
            "1 5 9 3 7",
            Rules(),
            "The game was safe until move 4. After that, the computer could win.",
        ),
        (
            "6 7 16 1",
            Rules(4, 4, 3),
            "The computer could win from the start. After move 3, you could win. "
            "After move 4, the computer could win.",
        ),
        (
            "5 2 8",
            Rules(),
            "The game was safe until move 2. After that, the computer could win. "
            "After move 3, the game was safe.",
        ),
    ],
)
def test_the_story_of_a_game(moves, rules, words):
    judged = [judge(*turn) for turn in parse_game(moves, rules).turns()]
    assert game_wording.story(judged, TO_O) == words


@pytest.mark.parametrize(
    ("start", "moves", "idea"),
    [
        ("1 4 2 5", [2], "You finished your line."),
        ("5 2 1 9", [6, 2, 3], "Your move at 7 made two threats at once."),
        (
            "5 2",
            [0, 8, 6, 2, 3],
            "Your threat forced a block. Your move at 7 made two threats at once.",
        ),
        (
            "2 9",
            [3, 7, 0, 2, 6],
            "Your quiet move at 4 set it up. Your move at 1 made two threats at once.",
        ),
    ],
)
def test_a_win_has_its_idea(start, moves, idea):
    game = Game.starting(parse_game(start).position, moves)
    assert game_wording.winning_idea(game, TO_X) == idea


def test_a_win_that_was_only_possible_is_not_told_as_made():
    printed = " ".join(call("review", "X4 O1 X3 O9 X6 O8 X7 O2 X5").stdout.split())
    assert "O can win at 5" in printed
    assert "O wins" not in printed
