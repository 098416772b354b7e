"""The reports of `verify`: one player at length, or several in a table."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from tictactoe.coach.game_wording import mistake_in_a_report
from tictactoe.coach.hint_wording import VERBS
from tictactoe.coach.judging import Mistake
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, format_game
from tictactoe.game.tactics import threats
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver.verdict import Outcome
from tictactoe.text import counted, listed, shortened, visible
from tictactoe.ui.plain import board_text
from tictactoe.ui.printing import table
from tictactoe.verify.diagnosis import diagnose
from tictactoe.verify.games.report import keys_to_beat_it, understanding
from tictactoe.verify.record import Record, Seat, before_last_move, count_positions
from tictactoe.verify.result import Result

NO_DEPTH = (
    "Usual cause: a win now and a win later get the same score. "
    "Make a win worth less for each move that it takes."
)


def class_report(results: list[Result]) -> list[RenderableType]:
    rows = table("Player", "Never\nloses", "Positions\nwrong", "Wins\nskipped", "Error")
    rows.columns[0].no_wrap = True
    for result in results:
        record = result.record
        wrong = count_positions(mistake.game for mistake in record.mistakes())
        skipped = count_positions(record.skipped_wins())
        error = record.failures[0].summary if record.failures else ""
        first_line, _, _ = error.partition("\n")
        rows.add_row(
            Text(visible(result.name)),
            _verdict(record, has_faults=bool(record.losses), unproved="No loss found"),
            f"{wrong:,}" if record.answers else "-",
            f"{skipped:,}" if record.answers else "-",
            Text(shortened(first_line, 60)),
        )
    return [rows, "", Text("For the full report on a player, verify it alone.", "muted")]


def result_report(result: Result) -> list[RenderableType]:
    record = result.record
    name = result.player.name if result.player else visible(result.name)
    loss = record.shortest_loss()
    mistakes = record.mistakes()
    skipped = record.skipped_wins()
    cause = diagnose(record)

    parts: list[RenderableType] = [Text(f"{name} against every possible strategy", "title"), ""]
    if record.tallies:
        parts += [_games_table(record), ""]
    parts += _three_claims(record, mistakes, skipped)
    if record.failures:
        parts.append("Something went wrong, so some games could not be played.")
    if cause:
        parts += ["", Text(f"The likely cause: {cause}.", "title"), ""]
    parts += _one_seat(record, mistakes)
    parts += _how_sure(result, is_clean=not (mistakes or record.failures))
    if loss:
        parts += _losing_game(loss)
        parts += _replay(result)
    if mistakes:
        parts += _simplest_mistake(result, mistakes)
    if skipped:
        parts += _skipped_win(result, skipped, mistakes)
    return parts


def _games_table(record: Record) -> RenderableType:
    games = table("Games", "won", "tied", "lost", numeric=True)
    for (seat, mark), tally in record.tallies.items():
        counts = [f"{tally[each]:,}" for each in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)]
        games.add_row(f"moving {seat}, as {mark}", *counts)
    return games


def _three_claims(record: Record, mistakes: list[Mistake], skipped: list[Game]) -> list[Text]:
    no_loss = f"No loss found in {counted(record.games.total(), 'game')}"
    never_loses = _verdict(record, has_faults=bool(record.losses), unproved=no_loss)
    is_optimal = _verdict(record, has_faults=bool(mistakes), unproved="No mistake found")
    takes_wins = _verdict(record, has_faults=bool(skipped), unproved="No miss found")
    return [
        Text.assemble("Never loses: ", never_loses),
        Text.assemble("Never throws away a better outcome: ", is_optimal),
        Text.assemble("Always takes three in a row: ", takes_wins),
    ]


def _verdict(record: Record, *, has_faults: bool, unproved: str) -> Text:
    """Only a player that always plays the same can earn a yes."""
    holds = record.holds(has_faults=has_faults)
    if holds is None:
        return Text("not known")
    if not holds:
        return Text("NO", "error")
    return Text(unproved) if record.may_vary else Text("yes", "good")


def _one_seat(record: Record, mistakes: list[Mistake]) -> list[RenderableType]:
    wrong = {Seat.FIRST if mistake.ply % 2 == 0 else Seat.SECOND for mistake in mistakes}
    right = {seat for seat, _ in record.tallies} - wrong
    if not (wrong and right):
        return []
    bad = wrong.pop()
    good = right.pop()
    return [f"It goes wrong only when it moves {bad}. To test the other seat: --seat {good}"]


def _how_sure(result: Result, *, is_clean: bool) -> list[RenderableType]:
    if result.script:
        return ["", *understanding(result.script)]
    positions = counted(len(result.record.answers), "position")
    if result.is_exhaustive:
        return [f"Every choice that it may make was followed, in {positions}."]
    lines: list[RenderableType] = [
        f"It was asked {counted(result.samples, 'time')} about each of {positions}.",
        _variety(result.record, is_clean=is_clean),
    ]
    if is_clean:
        lines.append("A clean result is proof only if the bot always gives the same answer.")
    return lines


def _variety(record: Record, *, is_clean: bool) -> str:
    varied = record.positions_varied()
    if varied:
        return f"Its answer varied in {varied:,}; every answer was followed."
    if record.has_varied:
        return "It played in another way when it was started afresh."
    if is_clean:
        return "It was not seen to vary, even when it was started afresh."
    return "It was not seen to vary."


def _losing_game(loss: Mistake) -> list[RenderableType]:
    game = loss.game
    numbering = Numbering()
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


def _simplest_mistake(result: Result, mistakes: list[Mistake]) -> list[RenderableType]:
    simplest = mistakes[-1]
    positions = counted(count_positions(each.game for each in mistakes), "position")
    expected = VERBS[simplest.had]
    came = "loses" if simplest.got is Outcome.LOSS else "only ties"
    return [
        f"\nIt goes wrong in {positions}. The simplest, with {simplest.mark} to move:",
        *_case(result, simplest.game, right=simplest.holding, expected=expected, came=came),
    ]


def _skipped_win(
    result: Result, skipped: list[Game], mistakes: list[Mistake]
) -> list[RenderableType]:
    game = skipped[-1]
    positions = counted(count_positions(skipped), "position")
    how_often = f"\nIt passes up three in a row in {positions}."
    if mistakes and game == mistakes[-1].game:
        return [f"{how_often} The one above is one of them."]
    before = before_last_move(game)
    wins = list(threats(before, before.turn))
    parts: list[RenderableType] = [f"{how_often} Here is one, with {before.turn} to move:"]
    parts += _case(result, game, right=wins, expected="wins at once", came="does not")
    if not mistakes:
        parts.append(f"\n{NO_DEPTH}")
    return parts


def _case(
    result: Result, game: Game, *, right: Sequence[int], expected: str, came: str
) -> list[RenderableType]:
    """One position: what should have come, what came, and how to ask the player again."""
    position = before_last_move(game)
    player = result.player or UNBEATABLE  # A whole game speaks of cells, as this does.
    right_answers = listed(map(player.answer_text, right), "or")
    parts: list[RenderableType] = [
        f"\n{board_text(position, Numbering())}\n",
        f"Expected: {right_answers}, which {expected}",
        f"It gave:  {player.answer_text(game.moves[-1])}, which {came}",
        f"Moves: {format_game(game)}",
    ]
    question = player.question_text(position)
    if question:
        parts.append(question)
    return parts
