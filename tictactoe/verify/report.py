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
from tictactoe.verify.games.report import keys_to_beat_it, understanding, what_was_covered
from tictactoe.verify.record import Record, Seat, before_last_move, count_positions
from tictactoe.verify.result import Result

NO_DEPTH = (
    "Usual cause: a win now and a win later get the same score. "
    "Make a win worth less for each move that it takes."
)
NO_SEED = "Its fixed seed was set aside. With that seed, it may make other moves than these."


def class_report(results: list[Result]) -> list[RenderableType]:
    rows = table("Player", "Never\nloses", "Positions\nwrong", "Wins\nskipped", "Error")
    rows.columns[0].no_wrap = True
    for result in results:
        record = result.record
        mistakes = result.findings.mistakes
        wrong = None if mistakes is None else [mistake.game for mistake in mistakes]
        error = record.failures[0].summary if record.failures else ""
        first_line, _, _ = error.partition("\n")
        rows.add_row(
            Text(visible(result.name)),
            _verdict(result, has_faults=bool(record.losses)) or Text("No loss found", "good"),
            _count(wrong, record),
            _count(result.findings.skipped_wins, record),
            Text(shortened(first_line, 60)),
        )
    notes = [f"{visible(each.name)}: {NO_SEED}" for each in results if each.was_seed_set_aside]
    return [rows, "", *notes, Text("For the full report on a player, verify it alone.", "muted")]


def _count(games: list[Game] | None, record: Record) -> str:
    return f"{count_positions(games):,}" if record.answers and games is not None else "-"


def result_report(result: Result) -> list[RenderableType]:
    record = result.record
    name = result.player.name if result.player else visible(result.name)
    loss = record.shortest_loss()
    mistakes = result.findings.mistakes or []
    cause = diagnose(record) if mistakes else None

    parts: list[RenderableType] = [Text(f"{name} against every possible strategy", "title"), ""]
    if record.tallies:
        parts += [_games_table(record), ""]
    parts += _three_claims(result)
    if record.failures:
        parts.append("Something went wrong, so some games could not be played.")
    if cause:
        parts += ["", Text(f"The likely cause: {cause}.", "title"), ""]
    parts += _one_seat(record, mistakes)
    coverage = _coverage(result)
    if coverage:
        parts.append(coverage)
    if result.was_seed_set_aside:
        parts.append(NO_SEED)
    if result.script:
        parts += ["", *understanding(result.script)]
    if loss:
        parts += _losing_game(loss)
        parts += _replay(result)
    return parts + _simplest_mistake(result) + _skipped_win(result)


def _games_table(record: Record) -> RenderableType:
    games = table("Games", "won", "tied", "lost", numeric=True)
    for (seat, mark), tally in record.tallies.items():
        counts = [f"{tally[each]:,}" for each in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)]
        games.add_row(f"moving {seat}, as {mark}", *counts)
    return games


def _three_claims(result: Result) -> list[Text]:
    mistakes = result.findings.mistakes
    skipped = result.findings.skipped_wins
    games = counted(result.record.games.total(), "game")
    claims = [
        ("Never loses", result.record.losses, f"No loss found in {games}."),
        ("Never throws away a better outcome", mistakes, "It threw away no better outcome."),
        ("Always takes three in a row", skipped, "It took every three in a row."),
    ]
    lines = []
    for claim, faults, what_was_seen in claims:
        if faults is None:  # It was left out.
            continue
        verdict = _verdict(result, has_faults=bool(faults))
        lines.append(Text(f"{claim}: ") + verdict if verdict else Text(what_was_seen, "good"))
    return lines


def _verdict(result: Result, *, has_faults: bool) -> Text | None:
    """None if a user's program showed no fault. No number of runs proves that it never will."""
    holds = result.record.holds(has_faults=has_faults)
    if holds is None:
        return Text("not known")
    if not holds:
        return Text("NO", "error")
    return Text("yes", "good") if result.is_exhaustive else None


def _one_seat(record: Record, mistakes: list[Mistake]) -> list[RenderableType]:
    wrong = {Seat.FIRST if mistake.ply % 2 == 0 else Seat.SECOND for mistake in mistakes}
    right = {seat for seat, _ in record.tallies} - wrong
    if not (wrong and right):
        return []
    bad = wrong.pop()
    good = right.pop()
    return [f"It goes wrong only when it moves {bad}. To test the other seat: --seat {good}"]


def _coverage(result: Result) -> str:
    if result.script:
        return what_was_covered(result.record)
    positions = counted(len(result.record.answers), "position")
    if result.is_exhaustive:
        return f"Every choice that it may make was followed, in {positions}."
    asked = f"{counted(result.samples, 'time')} about each of {positions}"
    if result.record.failures:
        return f"It was asked {asked}."
    return f"That covers every strategy: it was asked {asked}."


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
    return ["It plays by chance: started afresh, it played another game."]


def _simplest_mistake(result: Result) -> list[RenderableType]:
    mistakes = result.findings.mistakes
    simplest = result.findings.mistake_shown
    if not (mistakes and simplest):
        return []
    positions = counted(count_positions(each.game for each in mistakes), "position")
    expected = VERBS[simplest.had]
    came = "loses" if simplest.got is Outcome.LOSS else "only ties"
    return [
        f"\nIt goes wrong in {positions}. The simplest, with {simplest.mark} to move:",
        *_case(result, simplest.game, right=simplest.holding, expected=expected, came=came),
    ]


def _skipped_win(result: Result) -> list[RenderableType]:
    skipped = result.findings.skipped_wins
    game = result.findings.skipped_win_shown
    mistake = result.findings.mistake_shown
    if not (skipped and game):
        return []
    positions = counted(count_positions(skipped), "position")
    how_often = f"\nIt passes up three in a row in {positions}."
    if mistake and game == mistake.game:
        return [f"{how_often} The one above is one of them."]
    before = before_last_move(game)
    wins = list(threats(before, before.turn))
    parts: list[RenderableType] = [f"{how_often} Here is one, with {before.turn} to move:"]
    parts += _case(result, game, right=wins, expected="wins at once", came="does not")
    if not result.findings.mistakes:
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
    if question and len(result.record.answers[position]) > 1:
        parts.append("It does not always give that answer, so you may need a few tries.")
    return parts
