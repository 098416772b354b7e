"""The commands that start the game: play, watch, puzzle, learn and tree."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace

from tictactoe.cli import options
from tictactoe.cli.given import read_given
from tictactoe.cli.options import DONE, Run
from tictactoe.cli.players import describe_players, make_player
from tictactoe.coach.puzzles import check_length
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position, how_it_ended
from tictactoe.game.rules import CLASSIC, Rules, is_3x3
from tictactoe.modes.computer_match import new_match, play_quietly, tally
from tictactoe.modes.controller import Controller
from tictactoe.modes.session import Session
from tictactoe.modes.settings import (
    LearnSettings,
    PlaySettings,
    PuzzleSettings,
    Settings,
    TreeSettings,
    WatchSettings,
)
from tictactoe.players.roster import DEFAULT_PLAYER, usual_name
from tictactoe.text import InputError
from tictactoe.ui.dialogue import Dialogue
from tictactoe.ui.progress import progress
from tictactoe.ui.signals import on_termination
from tictactoe.ui.terminal import can_draw, is_terminal


def _play(parser: ArgumentParser) -> Run:
    parser.description = "Play tic-tac-toe. You are O, unless you choose otherwise."
    parser.epilog = "tictactoe play --first computer --hints"
    parser.add_argument(
        "--first", type=str.lower, choices=["human", "computer"], help="who starts every game"
    )
    parser.add_argument(
        "--mark", type=options.mark, choices=["O", "X"], help="your mark (default: O)"
    )
    parser.add_argument(
        "--opponent",
        default=DEFAULT_PLAYER,
        metavar="PLAYER",
        help="a player below (default: unbeatable), or human for two people",
    )
    parser.add_argument("--hints", action="store_true", help="start with the hints on")
    options.add_numpad(parser)
    _add_from(parser, "start after these moves, or on this board, as the side to move")
    options.add_turn(parser)
    options.add_board(parser)
    options.add_front_end(parser)
    describe_players(parser)
    return _run_play


def _add_from(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument(
        "--from", dest="opening", nargs="+", type=options.unprotected, metavar="MOVES", help=meaning
    )


def _run_play(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    if arguments.turn and not arguments.opening:
        raise InputError("--turn goes with --from BOARD: to choose who starts, use --first")
    if arguments.opponent == "human" and arguments.first == "computer":
        raise InputError("--opponent human leaves no computer to go first: use --mark instead")
    mark = Mark(arguments.mark or "O")
    settings = PlaySettings(rules, mark=mark, first=arguments.first)
    if arguments.opponent == "human":
        settings = replace(settings, two_players=True)
    else:
        settings = replace(settings, opponent=usual_name(arguments.opponent))
    if arguments.opening:
        game, notes = _opening(arguments, rules)
        _check_who_moves(game, arguments)
        settings = replace(settings, opening=game, opening_notes=notes, mark=game.position.turn)
    return _run_front_end(settings, arguments, arguments.numpad, hints=arguments.hints)


def _opening(arguments: Namespace, rules: Rules) -> tuple[Game, tuple[str, ...]]:
    """What `--from` gives, and notes on what was assumed in reading it."""
    try:
        game, notes, _ = read_given(arguments.opening, rules, arguments.turn)
    except InputError as error:
        raise InputError(f"--from: {error}") from None
    position = game.position
    if position.is_over:
        raise InputError(f"--from: that game is over, as {how_it_ended(position)}: drop a move")
    return game, notes


def _check_who_moves(game: Game, arguments: Namespace) -> None:
    position = game.position
    mark = arguments.mark
    if arguments.first == "computer":
        raise InputError("--from makes you the side to move: leave out --first computer")
    if mark and mark != position.turn:
        remedy = f"leave out --mark {mark}"
        if game.given_marks % 2 == 0 and not game.moves:
            remedy = f"give --turn {mark}, or {remedy}"
        raise InputError(f"--from makes you {position.turn}, the side to move: {remedy}")


def _watch(parser: ArgumentParser) -> Run:
    parser.description = "Watch the computer play itself."
    parser.epilog = "tictactoe watch --games 1000 --quiet"
    parser.add_argument(
        "--x", default=DEFAULT_PLAYER, metavar="PLAYER", help="who plays X (default: unbeatable)"
    )
    parser.add_argument(
        "--o", default=DEFAULT_PLAYER, metavar="PLAYER", help="who plays O (default: unbeatable)"
    )
    parser.add_argument(
        "--starts", type=options.mark, choices=["X", "O"], help="who starts (default: X)"
    )
    _add_from(parser, "start every game after these moves, or on this board")
    options.add_turn(parser)
    parser.add_argument(
        "--games",
        type=options.at_least(1),
        metavar="N",
        help="how many games (default: until you quit on the live screen, otherwise 1)",
    )
    parser.add_argument(
        "--delay",
        type=options.seconds,
        metavar="SECONDS",
        help=f"the wait before each move (default: {WatchSettings().delay} on a terminal, else 0)",
    )
    parser.add_argument("--hints", action="store_true", help="start with the hints on")
    parser.add_argument(
        "--quiet", action="store_true", help="play at full speed, and print only the tally"
    )
    options.add_board(parser)
    options.add_front_end(parser)
    describe_players(parser)
    return _run_watch


def _run_watch(arguments: Namespace) -> int:
    usual = _usual_watching(arguments)
    settings = WatchSettings(
        rules=options.rules_from(arguments),
        x=usual_name(arguments.x),
        o=usual_name(arguments.o),
        starts=Mark(arguments.starts or "X"),
        games=arguments.games or usual.games,
        delay=usual.delay if arguments.delay is None else arguments.delay,
        rest=usual.rest,
    )
    if arguments.turn and not arguments.opening:
        raise InputError("--turn goes with --from BOARD: to choose who starts, use --starts")
    if arguments.opening and arguments.starts:
        remedy = "name the marks, as in --from O5 X1, or give --turn with a board"
        raise InputError(f"--from says who starts, so leave out --starts: {remedy}")
    if arguments.opening:
        game, notes = _opening(arguments, settings.rules)
        settings = replace(settings, opening=game, opening_notes=notes)
    if arguments.quiet:
        return _run_quietly(settings, games=arguments.games or 1, seed=arguments.seed)
    return _run_front_end(settings, arguments, numpad=False, hints=arguments.hints)


def _run_quietly(settings: WatchSettings, games: int, seed: int | None) -> int:
    with closing(Session(seed, make_player=make_player)) as session:
        match = new_match(session, settings)
        try:
            with on_termination(), progress("Playing", games) as step:
                for _ in range(games):
                    play_quietly(match)
                    step()
        finally:
            print(tally(match))
    return DONE


def _puzzle(parser: ArgumentParser) -> Run:
    parser.description = "Find the way to win."
    parser.epilog = "tictactoe puzzle --board 5x5 --win-in 5"
    parser.add_argument(
        "--win-in",
        type=int,
        metavar="N",
        help="how many moves of your own the win takes (default: 2 or more)",
    )
    options.add_numpad(parser)
    options.add_front_end(parser)
    options.add_board(parser)
    return _run_puzzle


def _run_puzzle(arguments: Namespace) -> int:
    settings = PuzzleSettings(options.rules_from(arguments), arguments.win_in)
    if settings.win_in is not None:
        check_length(settings.rules, settings.win_in)
    return _run_front_end(settings, arguments, arguments.numpad)


def _learn(parser: ArgumentParser) -> Run:
    parser.description = "Learn five rules that never lose. Then take a test that proves it."
    parser.epilog = "tictactoe learn --test"
    parser.add_argument("--test", action="store_true", help="skip the lessons")
    options.add_numpad(parser)
    options.add_front_end(parser)
    options.refuse_board(parser)
    return _run_learn


def _run_learn(arguments: Namespace) -> int:
    return _run_front_end(LearnSettings(arguments.test), arguments, arguments.numpad)


def _tree(parser: ArgumentParser) -> Run:
    parser.description = "Walk the minimax tree, and see where each hint comes from."
    parser.epilog = "tictactoe tree 1 5 9"
    parser.add_argument(
        "moves",
        nargs="*",
        type=options.unprotected,
        metavar="MOVES",
        help="the moves so far, or a board (default: the empty board)",
    )
    options.add_turn(parser)
    options.add_numpad(parser)
    options.add_front_end(parser)
    options.refuse_board(parser)
    return _run_tree


def _run_tree(arguments: Namespace) -> int:
    game, notes, _ = read_given(
        arguments.moves, CLASSIC, arguments.turn, no_board="The tree is for 3x3."
    )
    is_usual_start = game == Game.starting(Position())
    settings = TreeSettings() if is_usual_start else TreeSettings(game, notes)
    return _run_front_end(settings, arguments, arguments.numpad)


def _uses_screen(arguments: Namespace) -> bool:
    return not arguments.plain and can_draw()


def _usual_watching(arguments: Namespace) -> WatchSettings:
    """The menu leads to watching from any command."""
    if _uses_screen(arguments):
        return WatchSettings()
    # Printed lines stay, so a finished game needs only a short rest.
    printed = WatchSettings(games=1, rest=3)
    return printed if is_terminal(sys.stdout) else replace(printed, delay=0)


def _run_front_end(
    settings: Settings, arguments: Namespace, numpad: bool, hints: bool = False
) -> int:
    """The live screen where it can be drawn, and otherwise the line dialogue."""
    if numpad and not is_3x3(settings.rules):
        raise InputError("--numpad is for 3x3 only: leave it out on this board")
    session = Session(arguments.seed, numpad, make_player, hints)
    with closing(Controller(session, settings, _usual_watching(arguments))) as controller:
        if _uses_screen(arguments):
            # Imported here, since it would double the time that the dialogue takes to start.
            from tictactoe.ui.screen.app import LiveScreen

            LiveScreen(controller).run()
        else:
            with on_termination():  # So that it still prints the last game, or the tally.
                Dialogue(controller).run()
    return DONE


SUBCOMMANDS = {"play": _play, "watch": _watch, "puzzle": _puzzle, "learn": _learn, "tree": _tree}
