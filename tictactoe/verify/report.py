"""The reports of `verify`: one player at length, or several in a table."""

from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from tictactoe.coach.judging import Mistake
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import VERBS, mistake_in_a_report
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, format_game
from tictactoe.game.tactics import threats
from tictactoe.players import Player
from tictactoe.solver.verdict import Outcome
from tictactoe.text import counted, listed, shortened, visible
from tictactoe.ui.plain import board_text
from tictactoe.ui.printing import table
from tictactoe.verify.diagnosis import diagnose
from tictactoe.verify.games.report import keys_to_beat_it, script_json, understanding
from tictactoe.verify.games.trial import ScriptFindings
from tictactoe.verify.record import Record, Seat

NO_DEPTH = (
    "Usual cause: a win now and a win later get the same score. "
    "Make a win worth less for each move that it takes."
)


class Result(NamedTuple):
    name: str
    record: Record
    player: Player | None = None
    samples: int = 1
    replayed: bool | None = None  # Whether a bot, started afresh, lost the same game again.
    script: ScriptFindings | None = None


def _holds(record: Record, faults: object) -> bool | None:
    """Finding no fault proves nothing if some positions could not be tried."""
    if faults:
        return False
    return None if record.failures else True


def _positions(games: list[Game]) -> int:
    return len({game.positions[-2] for game in games})


def result_json(result: Result) -> dict[str, object]:
    record = result.record
    loss, mistakes = record.shortest_loss(), record.mistakes()
    games = record.games
    found: dict[str, object] = {
        "unbeatable": _holds(record, loss),
        "proof": "exhaustive" if result.player and result.player.is_built_in else "sampled",
        "optimal": _holds(record, mistakes),
        "shortest_loss": format_game(loss.game) if loss else None,
        "shortest_mistake": format_game(mistakes[0].game) if mistakes else None,
        "varied": record.has_varied or record.positions_varied() > 0,
        "won": games[Outcome.WIN],
        "tied": games[Outcome.DRAW],
        "lost": games[Outcome.LOSS],
        "positions_wrong": _positions([mistake.game for mistake in mistakes]),
        "skipped_wins": _positions(record.skipped_wins()),
        "replayed": result.replayed,
        "player": result.name,
        "error": record.failures[0].message if record.failures else None,
    }
    if result.script:
        found |= script_json(result.script)
    return found


def class_report(results: list[Result]) -> list[RenderableType]:
    rows = table("Player", "Never\nloses", "Positions\nwrong", "Wins\nskipped", "Error")
    rows.columns[0].no_wrap = True
    for result in results:
        record = result.record
        wrong = [each.game for each in record.mistakes()]
        counts = _positions(wrong), _positions(record.skipped_wins())
        error = record.failures[0].summary.partition("\n")[0] if record.failures else ""
        rows.add_row(
            Text(visible(result.name)),
            _verdict(result, record.losses, "No loss found"),
            *(f"{count:,}" if record.answers else "-" for count in counts),
            Text(shortened(error, 60)),
        )
    return [rows, "", Text("For the full report on a player, verify it alone.", "muted")]


def result_report(result: Result) -> list[RenderableType]:
    record, name = result.record, result.player.name if result.player else visible(result.name)
    loss, mistakes, skipped = record.shortest_loss(), record.mistakes(), record.skipped_wins()
    games = table("Games", "won", "tied", "lost", numeric=True)
    for (seat, mark), tally in record.tallies.items():
        counts = (f"{tally[each]:,}" for each in reversed(Outcome))
        games.add_row(f"moving {seat}, as {mark}", *counts)
    parts: list[RenderableType] = [Text(f"{name} against every possible strategy", "title"), ""]
    parts += [games, ""] if record.tallies else []
    for claim, faults, unproved in (
        ("Never loses", loss, f"No loss found in {counted(record.games.total(), 'game')}"),
        ("Never throws away a better outcome", mistakes, "No mistake found"),
        ("Always takes three in a row", skipped, "No miss found"),
    ):
        parts.append(Text.assemble(f"{claim}: ", _verdict(result, faults, unproved)))
    if record.failures:
        parts.append("Something went wrong, so some games could not be played.")
    if cause := diagnose(record):
        parts += ["", Text(f"The likely cause: {cause}.", "title"), ""]
    parts += _one_seat(record, mistakes)
    parts += _how_sure(result, is_clean=not (mistakes or record.failures))
    if loss:
        parts += _losing_game(loss) + _replay(result)
    if mistakes:
        simplest = mistakes[-1]
        expected = VERBS[simplest.had]
        came = "loses" if simplest.got is Outcome.LOSS else "only ties"
        wrong = counted(_positions([each.game for each in mistakes]), "position")
        parts.append(f"\nIt goes wrong in {wrong}. The simplest, with {simplest.mark} to move:")
        parts += _case(result, simplest.game, simplest.holding, expected, came)
    if skipped:
        game, where = skipped[-1], counted(_positions(skipped), "position")
        before = game.positions[-2]
        words = f"\nIt passes up three in a row in {where}."
        if mistakes and game == mistakes[-1].game:
            parts.append(f"{words} The one above is one of them.")
        else:
            parts.append(f"{words} Here is one, with {before.turn} to move:")
            wins = list(threats(before, before.turn))
            parts += _case(result, game, wins, "wins at once", "does not")
        parts += [] if mistakes else [f"\n{NO_DEPTH}"]
    return parts


def _one_seat(record: Record, mistakes: list[Mistake]) -> list[RenderableType]:
    wrong = {Seat.SECOND if mistake.ply % 2 else Seat.FIRST for mistake in mistakes}
    right = {seat for seat, _ in record.tallies} - wrong
    if not (wrong and right):
        return []
    (bad,), (good,) = wrong, right
    return [f"It goes wrong only when it moves {bad}. To test the other seat: --seat {good}"]


def _verdict(result: Result, faults: object, unproved: str) -> Text:
    """Only a player that always plays the same can earn a yes."""
    holds = _holds(result.record, faults)
    if holds is None:
        return Text("not known")
    if not holds:
        return Text("NO", "error")
    return Text(unproved) if result.record.may_vary else Text("yes", "good")


def _how_sure(result: Result, *, is_clean: bool) -> list[RenderableType]:
    if result.script:
        return ["", *understanding(result.script)]
    positions = counted(len(result.record.answers), "position")
    if result.player and result.player.is_built_in:
        return [f"Every choice that it may make was followed, in {positions}."]
    variety = "It was not seen to vary."
    if varied := result.record.positions_varied():
        variety = f"Its answer varied in {varied:,}; every answer was followed."
    elif result.record.has_varied:
        variety = "It played in another way when it was started afresh."
    elif is_clean:
        variety = "It was not seen to vary, even when it was started afresh."
    asked = f"It was asked {counted(result.samples, 'time')} about each of {positions}."
    caveat = "A clean result is proof only if the bot always gives the same answer."
    return [asked, variety, caveat] if is_clean else [asked, variety]


def _losing_game(loss: Mistake) -> list[RenderableType]:
    game, numbering = loss.game, Numbering()
    moves = format_game(game).split()
    wrong_move = moves[loss.ply]
    moves[loss.ply] = f"[{wrong_move}]"
    boards = table(f"Before {wrong_move}".ljust(18), "At the end")
    boards.add_row(board_text(loss.position, numbering), board_text(game.position, numbering))
    return [
        f"\nA shortest losing game, with the player as {loss.mark}: {' '.join(moves)}\n",
        boards,
        f"\n{mistake_in_a_report(loss, Voice(numbering))}",
        f"Moves: {format_game(game)}",
    ]


def _replay(result: Result) -> list[RenderableType]:
    if result.script:
        return keys_to_beat_it(result.script)
    if result.replayed is None:
        return []
    if result.replayed:
        return ["Started afresh, it lost this same game again."]
    cause = "it remembers earlier moves, or it plays by chance"
    return [f"Started afresh, it did NOT play this game again: {cause}."]


def _case(
    result: Result, game: Game, right: list[int], expected: str, came: str
) -> list[RenderableType]:
    """One position: what should have come, what came, and how to ask the player again."""
    position, player = game.positions[-2], result.player or Player("", lambda _: ())
    rows = [
        f"Expected: {listed(map(player.answer_text, right), 'or')}, which {expected}",
        f"It gave:  {player.answer_text(game.moves[-1])}, which {came}",
        f"Moves: {format_game(game)}",
    ]
    if question := player.question_text(position):
        rows.append(question)
    return [f"\n{board_text(position, Numbering())}\n", *rows]
