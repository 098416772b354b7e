"""One written-out example for each branch of the wording."""

import pytest

from tictactoe import Rules
from tictactoe.coach.reasons import reason_for
from tictactoe.coach.wording import sentence
from tictactoe.game.notation import Numbering, parse_game

# ruff: noqa: E501
EXAMPLES = [
    (
        "5x5",
        "24 21 13",
        "It leads to a win: it builds on two open lines, 12-13-14-15 and 8-13-18-23, and no move can save O.",
    ),
    ("3x3", "1", "It sets a trap: O loses unless O answers 5."),
    (
        "3x3",
        "1 2",
        "It turns a tie into a loss: X plays 5, O must block at 9, and then X makes a fork at 7.",
    ),
    ("3x3", "1 5", "It is the only safe answer to a corner: every other cell loses."),
    ("3x3", "2 1", "It sets a trap: X loses if X answers 3, 6 or 8."),
    ("3x3", "2 8", "It is a safe answer to a side. Playing 4, 6, 7 or 9 would lose."),
    ("3x3", "5 1", "It is a safe answer to the centre. Playing 2, 4, 6 or 8 would lose."),
    (
        "3x3",
        "1 2 3",
        "It misses a win: with 5 instead, O must block at 9, and then X makes a fork at 7.",
    ),
    ("3x3", "1 2 4", "It leads to a win: O must block at 7, and then X makes a fork at 5."),
    (
        "3x3",
        "1 3 2",
        "It misses a win at 7, and loses: O plays 9, X must block at 6, and then O makes a fork at 7.",
    ),
    ("3x3", "1 5 2", "It makes a threat: O must block at 3, or lose."),
    (
        "3x3",
        "2 1 3",
        "It turns a tie into a loss: O plays 7, X must block at 4, and then O makes a fork at 9.",
    ),
    (
        "3x3",
        "1 2 3 4",
        "It turns a tie into a loss: X then makes a fork at 5, with threats at 7 and 9.",
    ),
    ("3x3", "1 2 3 5", "It stops a fork: X would have played 5 and threatened 7 and 9."),
    ("3x3", "1 2 4 3", "It cannot save the game: X then completes 1-4-7."),
    (
        "3x3",
        "1 2 4 7",
        "It blocks 1-4-7, but cannot save the game: X then makes a fork at 5, with threats at 6 and 9.",
    ),
    ("3x3", "1 2 9 3", "It turns a tie into a loss: X then completes 1-5-9."),
    (
        "3x3",
        "1 2 9 5",
        "It blocks 1-5-9 and makes a threat: X must block at 8, and so has no time to fork.",
    ),
    (
        "3x3",
        "1 3 2 4",
        "It misses a win at 9, and loses: X then makes a fork at 5, with threats at 8 and 9.",
    ),
    ("3x3", "1 5 2 3", "It blocks 1-2-3 and makes a threat: X must block at 7, or lose."),
    ("3x3", "1 5 6 8", "It makes a threat: X must block at 2, and so has no time to fork."),
    (
        "3x3",
        "1 6 2 3",
        "It blocks 1-2-3 and leads to a win: X must block at 9, and then O makes a fork at 5.",
    ),
    ("3x3", "1 6 2 4", "It misses a win at 3, and loses: X then completes 1-2-3."),
    ("3x3", "1 6 4 7", "It blocks 1-4-7, where X was about to win."),
    (
        "3x3",
        "2 1 6 4",
        "It misses a win at 7, and loses: X then forces a win by playing 7, which prepares a fork at 3, 5 or 8.",
    ),
    (
        "3x3",
        "2 4 6 1",
        "It turns a tie into a loss: X then forces a win by playing 7, which prepares a fork at 3, 5 or 8.",
    ),
    (
        "3x3",
        "2 7 6 4",
        "It misses a win at 1, and loses: X plays 1, O must block at 3, and then X makes a fork at 5.",
    ),
    ("3x3", "1 2 3 4 5", "It makes a fork: X threatens 7 and 9, and O can block only one."),
    ("3x3", "1 2 3 4 6", "It misses a win: 5 makes a fork, with threats at 7 and 9."),
    (
        "3x3",
        "1 2 3 8 5",
        "It blocks 2-5-8 and makes a fork: X threatens 7 and 9, and O can block only one.",
    ),
    ("3x3", "1 2 4 3 5", "It leads to a win, but a slower one: 7 completes 1-4-7."),
    ("3x3", "1 2 4 3 7", "It completes 1-4-7 and wins."),
    ("3x3", "1 2 4 5 8", "It misses a win: 7 completes 1-4-7."),
    (
        "3x3",
        "1 2 6 3 7",
        "It leads to a win, but a slower one: 5 makes a fork, with threats at 4 and 9.",
    ),
    ("3x3", "1 2 8 9 5", "It is safe. Nothing is at stake here: every free cell ties."),
    (
        "3x3",
        "2 1 6 4 7",
        "It blocks 1-4-7 and leads to a win: it prepares a fork at 3, 5 or 8, and no move can save O.",
    ),
    ("3x3", "1 2 3 4 5 7", "It blocks 3-5-7, but cannot save the game: X then completes 1-5-9."),
    ("3x3", "1 2 3 7 8 9", "It makes the tie certain: neither side can complete a line any more."),
    (
        "3x3",
        "1 2 6 3 8 4",
        "It cannot save the game: X then makes a fork at 9, with threats at 5 and 7.",
    ),
    ("3x3", "1 2 3 4 5 7 8 9 6", "It fills the board, so the game is a tie."),
    ("5x5", "4 17", "It is a safe move. Playing 25 would lose."),
    (
        "5x5",
        "4 22",
        "It turns a tie into a loss: X then forces a win by playing 14, which builds on two open lines, 4-9-14-19 and 12-13-14-15.",
    ),
    (
        "5x5",
        "4 8 13 9 7 25 19",
        "It leads to a win, but a slower one: it is better to play 12, which prepares a fork at 14 or 17.",
    ),
    (
        "5x5",
        "4 8 13 9 7 25 21",
        "It misses a win: it is better to play 12, which prepares a fork at 14 or 17.",
    ),
    (
        "5x5",
        "4 8 13 9 7 25 12 14 5 19 24 2 20 16",
        "It is safe, and builds on the open line 16-17-18-19.",
    ),
    (
        "5x5",
        "4 8 13 9 7 25 12 14 5 19 24 2 20 18",
        "It gets in the way: X has 12 and 24, but can no longer complete 6-12-18-24.",
    ),
    ("5x5", "17 13 7", "It prepares a fork at 12, so O must be careful."),
    (
        "5x5",
        "17 13 18 19 7 12 14 1",
        "It turns a tie into a loss: X plays 10, O must block at 22, and then X forces a win by playing 20, which prepares a fork at 8 or 15.",
    ),
    (
        "5x5",
        "17 13 18 19 7 12 14 24",
        "It turns a tie into a loss: X plays 10, O must block threat after threat, and then X makes a fork at 15.",
    ),
    (
        "5x5",
        "17 13 18 19 7 12 14 10 8",
        "It is safe, and builds on two open lines, 6-7-8-9 and 2-8-14-20.",
    ),
    (
        "5x5",
        "9 13 15 8 23 19",
        "It leads to a win: it prepares a fork at 7, and no move can save X.",
    ),
    (
        "5x5",
        "9 13 15 8 23 12",
        "It leads to a win, but a slower one: with 18 instead, X must block at 3, and then O forces a win by playing 19, which prepares a fork at 7 or 17.",
    ),
    (
        "5x5",
        "9 13 15 8 23 11 12",
        "It turns a tie into a loss: O plays 18, X must block at 3, and then O forces a win by playing 19, which prepares a fork at 7 or 17.",
    ),
    ("5x5", "9 13 15 8 23 11 19", "It is the only safe move: every other cell loses."),
    (
        "5x5",
        "9 13 15 8 23 11 12 7",
        "It misses a win: with 18 instead, X must block at 3, and then O forces a win by playing 19, which prepares a fork at 7 or 17.",
    ),
    (
        "5x5",
        "9 13 15 8 23 11 12 19 1",
        "It cannot save the game: O plays 18, X must block at 3, and then O makes a fork at 17.",
    ),
    (
        "5x5",
        "13 19 15 12 18 8 20 10",
        "It misses a win: with 4 instead, X must block threat after threat, and then O makes a fork at 7.",
    ),
    (
        "5x5",
        "17 20 13 5 7 15",
        "It cannot save the game: X then forces a win by playing 10, which prepares a fork at 9, 12 or 19.",
    ),
    (
        "5x5",
        "20 4 14 2 3 12 11",
        "It turns a tie into a loss: O plays 7, X must block threat after threat, and then O makes a fork at 9.",
    ),
    (
        "5x5",
        "12 13 17 2 5",
        "It misses a win: it is better to play 6, which builds on two open lines, 6-12-18-24 and 6-7-8-9.",
    ),
    (
        "5x5",
        "12 13 17 2 6 23",
        "It cannot save the game: X plays 18, O must block at 24, and then X makes a fork at 19.",
    ),
    (
        "5x5",
        "12 13 17 2 6 16",
        "It cannot save the game: X plays 22, O must block threat after threat, and then X makes a fork at 23.",
    ),
    (
        "5x5",
        "12 13 17 2 6 19",
        "It cannot save the game: X plays 7, O must block at 22, and then X forces a win by playing 16, which prepares a fork at 8 or 11.",
    ),
    (
        "5x5",
        "12 13 17 2 6 18 8 22 16 4 5",
        "It misses a win at 11, and loses: O plays 1, X must block threat after threat, and then O makes a fork at 19.",
    ),
    (
        "5x5",
        "13 7 12 15 14 11",
        "It blocks 11-12-13-14, but cannot save the game: X then forces a win by playing 9, which prepares a fork at 17 or 19.",
    ),
    ("5x5", "13 7 6 12 2 22 17 9 18", "It prepares a fork at 8 or 19, so O must be careful."),
    (
        "5x5",
        "24 21 17",
        "It leads to a win, but a slower one: it is better to play 13, which builds on two open lines, 12-13-14-15 and 8-13-18-23.",
    ),
    (
        "5x5",
        "24 21 13 10 14 11 12",
        "It leads to a win, but a slower one: with 19 instead, O must block at 9, and then X makes a fork at 7.",
    ),
]


@pytest.mark.parametrize(("board", "moves", "expected"), EXAMPLES)
def test_the_words_for_the_last_move(board, moves, expected):
    rules = Rules(*map(int, board.split("x")))
    game = parse_game(moves, rules)
    assert sentence(reason_for(game.positions[-2], game.moves[-1]), Numbering(rules)) == expected
