"""The parts of the report of `verify` that only a whole console game has."""

from collections import defaultdict

from rich.console import RenderableType
from rich.text import Text

from tictactoe.game.notation import format_game, state_text
from tictactoe.text import quoted, shortened
from tictactoe.verify.games.explorer import Way
from tictactoe.verify.games.failures import keys_text
from tictactoe.verify.games.trial import ScriptFindings
from tictactoe.verify.record import Record


def understanding(found: ScriptFindings) -> list[RenderableType]:
    if not found.strongest:
        return []
    lines = [
        "How the program was understood:",
        *_ways_to_start(found),
        *_keys_for_the_cells(found),
        *_not_tested(found),
        *_wrong_endings(found),
    ]
    return [Text("\n".join(lines))]


def _ways_to_start(found: ScriptFindings) -> list[str]:
    """Answers with the same result share a row."""
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for way in sorted(found.ways, key=lambda way: way.keys):
        words = f"{_way_text(way)}\n    {_result_text(way)}"
        rows[words].append(way.keys)
    lines = [f"  {_after(answers)}, it {words}" for words, answers in rows.items()]
    tested = [way for way in found.ways if way.is_tested]
    if len(found.strongest) < len(tested):
        strongest = _after([way.keys for way in found.strongest])
        lines.append(f"  {strongest}, it is at its strongest. The verdict is for that.")
    return lines


def _keys_for_the_cells(found: ScriptFindings) -> list[str]:
    lines = []
    key_sets = [tuple(way.opening.controls.moves) for way in found.strongest]
    for moves in dict.fromkeys(key_sets):
        keys = [" then ".join(move) for move in moves]
        lines.append("  The keys for the cells:")
        lines += [f"    {' | '.join(keys[start : start + 3])}" for start in (0, 3, 6)]
    return lines


def _not_tested(found: ScriptFindings) -> list[str]:
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for each in found.not_tested:
        rows[each.why].append(each.keys)
    lines = [f"  {_after(answers)}: {why}" for why, answers in rows.items()]
    seats = {way.seat for way in found.ways}
    if len(seats) == 1:
        lines.append(f"  The other seat: it was only seen to move {seats.pop()}.")
    return ["", "Not tested:", *lines] if lines else []


def _wrong_endings(found: ScriptFindings) -> list[str]:
    lines = []
    if found.wrong_result:
        game = found.wrong_result.game
        said = quoted(found.wrong_result.words, 60)
        lines.append(f"\nIt says the wrong result after {format_game(game)}: {said}.")
        lines.append(f"The right result: {state_text(game.position)}")
    if found.goes_on:
        moves = format_game(found.goes_on)
        lines.append(f"\nIt goes on asking for a move after the game is over: {moves}")
        lines.append(f"It should stop, and say: {state_text(found.goes_on.position)}")
    return lines


def _after(answers: list[list[str]]) -> str:
    either = " or ".join(dict.fromkeys(map(keys_text, answers)))
    return f"After you type {either}" if either else "At the start"


def keys_to_beat_it(found: ScriptFindings) -> list[RenderableType]:
    if found.keys is None:
        return []
    if found.record.may_vary:
        replay = "won again" if found.replay_agreed else "went another way"
        note = f"A replay from a fresh start {replay}. It uses chance, so you may need many tries."
    elif found.replay_agreed:
        note = "A replay from a fresh start confirmed this."
    else:
        note = "These keys won once, but a replay from a fresh start went another way."
    how = "To beat it, type these, with Enter after each: "
    return [Text.assemble(how, (keys_text(found.keys), "title")), Text(note)]


def script_json(found: ScriptFindings) -> dict[str, object]:
    return {
        "keys": found.keys,
        "keys_confirmed": found.replay_agreed,
        "seats_offered": sorted({way.seat.value for way in found.ways}),
        "writes_stopped": list(found.writes_stopped),
        "uses_chance": found.used_chance,
        "wrong_result": format_game(found.wrong_result.game) if found.wrong_result else None,
    }


def _way_text(way: Way) -> str:
    controls = way.opening.controls
    its = shortened(controls.its_mark or "", 10)
    ours = shortened(controls.our_mark, 10)
    if its != way.mark or ours != way.mark.other:
        its = f"{its} (shown here as {way.mark})"
    verb = "may move" if way.record.has_varied and way.opening.output.ways != 1 else "moves"
    return f"{verb} {way.seat}, as {its}. You are {ours}."


def _result_text(way: Way) -> str:
    if not way.is_tested:
        return "Not tested, because of --seat."
    words = "Beaten." if way.record.losses else "No loss."
    if way.record.failures:
        words += f" Not every game ended: {way.record.failures[0].summary}"
    return words


def what_was_covered(record: Record) -> str:
    if record.failures:
        return "Only the games that reached a result are counted."
    if record.losses:
        return "Once it was beaten, fewer of its choices were tried." if record.may_vary else ""
    if record.has_gaps:
        return "It did not always repeat itself, so some strategies could not be played."
    return "That covers every strategy, in the first game of a run."
