"""What the coach says about every move of every 3x3 position, against the tests' own minimax."""

import re

import pytest

from tests.support import oracle
from tests.support.claims import Checker
from tests.support.modes import captions, new_play, point, say, start
from tests.support.slow import slow
from tests.support.words import check_plain
from tictactoe import Mark, Position, Rules
from tictactoe.coach.explanation import explain
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.judging import judge
from tictactoe.coach.reasons import reason_for
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import brief_words, point_words
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.modes.settings import PuzzleSettings
from tictactoe.modes.variation import WRONG

VOICE = Voice(Numbering())
threats = Checker(Rules()).threats
# Every position is slow. The quick run takes one in 40.
some_or_all = pytest.mark.parametrize("step", [40, slow(1)])


def every_move(step):
    for position in oracle.unfinished()[::step]:
        game = Game.starting(Position(), oracle.reachable()[position])
        for cell in position.legal_moves:
            yield game, cell


def as_typed(cells):
    return " ".join(str(cell + 1) for cell in cells)


def cell_after(words, text):
    found = re.search(rf"{words} (\d)", text)
    return int(found[1]) - 1 if found else None


@some_or_all
def test_the_long_words_and_the_short_words_tell_the_nearest_fact(step):
    for game, cell in every_move(step):
        position = game.position
        board = oracle.board_of(position)
        wins_now = threats(board, position.turn)
        dangers = threats(board, position.turn.other)
        verdicts = oracle.judge(position)
        best = oracle.best(position)
        had = verdicts[min(best)][0]
        got = verdicts[cell][0]
        must_block = had > 0 and not wins_now and dangers and cell not in dangers

        short = brief_words(reason_for(position, cell), VOICE)
        before = explain(game, cell, VOICE).words
        after = explain(game.play(cell), cell, VOICE).words
        for text in (short, before, after):
            check_plain(text)
            first_sentence = text.partition(".")[0]
            missed_now = cell_after("(?:misse[sd]|passe[sd] up) a win at", first_sentence)
            if wins_now and cell not in wins_now:
                assert missed_now in wins_now, text
                assert ("passe" in text) == (got == 2), text
            else:
                assert not re.search("(misse[sd]|up) a win", text), text
            assert cell_after("not block at", first_sentence) == (
                dangers[0] if must_block else None
            )
            if had == 2 and cell not in best and not wins_now and not must_block:
                is_short_loss = text is short and got == 0
                way = cell_after("(?:a way to win, starting at|but)", text)
                assert text == "It is a mistake." if is_short_loss else way in best, text
            if cell not in best and had > 0:
                assert not re.search("makes two threats|It wins|is safe|It blocks", text), text
        assert (judge(position, cell).words == "missed win") == bool(wins_now and got == 1)


@some_or_all
def test_a_hidden_answer_is_not_named(step):
    for game, cell in every_move(step):
        why = explain(game, cell, VOICE).without_answer()
        assert not re.search(r"win at \d\. |starting at|is faster|Better", why.words + why.better)
        assert not re.search(r"misses a win at|passes up", why.words)
        assert why.drawing.better == ()


@some_or_all
def test_a_move_that_follows_the_named_rule_is_never_refused(step):
    tried = set()
    for game, cell in every_move(step):
        position = game.position
        rule = saving_rule(position, cell)
        if not rule or position in tried:
            continue
        tried.add(position)
        verdicts = oracle.judge(position)
        can_win = any(digit == 2 for digit, _ in verdicts.values())
        for advised in rule.cells(position):
            play = new_play(as_typed([*game.moves, cell]), opponent=None)
            say(play, "r")
            assert captions(play)[0] == "This move loses."
            say(play, "t")
            said = say(play, str(advised + 1))
            is_only_safe = can_win and verdicts[advised][0] == 1
            assert said.startswith("Safe! There was even a" if is_only_safe else "Yes!"), said
    assert tried


def test_a_rule_comes_with_its_meaning_and_only_once_the_answer_is_known():
    game = new_play(first="computer")
    for keys in ("2", "7", "9", "r", "w", "t", "3", "n", "d", "why 3"):
        assert "Rule" not in " ".join([say(game, keys), *captions(game)])
    say(game, "5", "r")
    assert "Rule 3: Centre.\nIf the centre is free, take it." in captions(game)


@some_or_all
def test_the_point_of_an_attack_is_true(step):
    for game, cell in every_move(step):
        words = point_words(reason_for(game.position, cell), VOICE, hides_answer=False)
        check_plain(words)
        position = game.position.play(cell)
        reply = cell_after("If . plays", words)
        if reply is not None:
            assert oracle.judge(position)[reply][0] == 2
            assert reply in oracle.best(position)
            position = position.play(reply)
        winner = position.turn.other
        if "must block." in words:
            (block,) = threats(oracle.board_of(position), winner)
            position = position.play(block).play(cell_after("Then", words))
        two_ways = re.search(r"(?:If .* can|lets .) win at (.* or .*)", words)
        if two_ways:
            named = [int(number) - 1 for number in re.findall(r"\d", two_ways[1])]
            assert named == sorted(threats(oracle.board_of(position), winner))
            assert not threats(oracle.board_of(position), winner.other)


@some_or_all
def test_a_review_explains_with_the_reply_that_was_played(step):
    for game, cell in every_move(step):
        if oracle.judge(game.position)[cell][0] > 0 or cell in oracle.best(game.position):
            continue
        for reply in oracle.best(game.position.play(cell)):
            play = new_play(as_typed([*game.moves, cell]), opponent=None)
            say(play, str(reply + 1), "r", str(len(game.moves) + 1))
            assert play.view().page.drawing.moves[1].cell == reply
            say(play, "v", "n")
            assert play.view().page.game.moves[-1] == reply


def test_a_reply_that_was_not_a_best_one_does_not_explain_a_loss():
    assert explain(parse_game("1 5 9 3 2"), 2, VOICE).drawing.moves[1].cell == 6


def test_no_rule_is_named_where_only_a_win_will_do():
    game = new_play("1 3 5", opponent=None)
    say(game, "r", "t")
    assert "Rule" not in say(game, "why 2")
    say(game, "2")
    assert captions(game)[0] == WRONG.text
    assert "Rule" not in " ".join(captions(game))


@some_or_all
def test_only_the_side_to_move_is_told_what_was_better(step):
    for game, cell in every_move(step):
        if game.play(cell).position.is_over or cell in oracle.best(game.position):
            continue
        play = new_play(as_typed([*game.moves, cell]))
        assert "Better" not in say(play, f"why {cell + 1}")
        assert play.view().page.drawing.better == ()


@pytest.mark.parametrize("count", [3, slow(150)])
def test_nothing_that_is_asked_gives_a_puzzle_away(count):
    game = start(PuzzleSettings(), seed=2)
    for _ in range(count):
        position = game.view().page.game.position
        assert "only about a free cell" in say(game, "w")
        for cell in set(position.legal_moves) - oracle.best(position):
            point(game, cell)
            assert not re.search("Better|Rule|starting at|is faster", say(game, "w"))
            assert game.view().page.drawing.better == ()
            say(game, "v")
            assert not re.search("starting at|is faster", " ".join(captions(game)))
            say(game, "d")
        say(game, "s")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1", "It sets a trap: a wrong reply loses."),
        ("1 5", "The only safe cell."),
        ("1 2", "It is a mistake."),
        ("1 2 3", "It misses a way to win, starting at 5."),
        ("1 4 2 5 6", "It misses a win at 3."),
        ("1 2 4 3 5", "It passes up a win at 7."),
        ("1 2 4 3", "It is too late."),
        ("1 5 2 4", "It does not block at 3."),
        ("1 2 4", "It leads to a win."),
        ("1 5 2", "It makes a threat."),
        ("1 5 2 3", "It blocks."),
        ("1 2 3 5", "It stops a move with two threats."),
        ("1 2 4 7", "It blocks, but too late."),
        ("1 2 3 4 5", "It makes two threats at once."),
        ("1 2 4 3 7", "It wins."),
        ("1 2 3 7 8 9", "Nobody can win."),
        ("5 1", ""),
    ],
)
def test_the_short_words(moves, words):
    game = parse_game(moves)
    reason = reason_for(game.positions[-2], game.moves[-1])
    assert brief_words(reason, Voice(Numbering(), Mark.O)) == words
