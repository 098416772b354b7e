"""The parts of the report of `verify` that only a whole console game has."""

from rich.console import RenderableType
from rich.text import Text

from tictactoe.text import shortened
from tictactoe.tools.verify.games import ScriptFindings, Setup
from tictactoe.tools.verify.games.controls import GameControls
from tictactoe.tools.verify.games.explorer import keys_text
from tictactoe.tools.verify.record import Seat


def understanding(found: ScriptFindings) -> list[RenderableType]:
    if not found.tested:
        return []
    lines = ["How the program was understood:"]
    lines += dict.fromkeys(f"  {_setup_text(setup)}" for setup in found.tested)
    seats = {setup.seat for setup in found.tested + found.untested}
    if len(seats) == 1:
        lines.append(f"  It was only seen to move {seats.pop()}.")
    if others := _other_answers(found):
        lines.append(f"  Not tested: the answers {'; '.join(others)}. To test some, use --answers.")
    for grid in dict.fromkeys(_key_grid(setup.opening.controls) for setup in found.tested):
        lines.append(f"  The keys for the cells:\n{grid}")
    lines.append(_how_sure(found))
    return [Text("\n".join(lines))]


def keys_to_beat_it(found: ScriptFindings) -> list[RenderableType]:
    if found.keys is None:
        return []
    if found.used_chance:
        replay = "won again" if found.replay_agreed else "went another way"
        note = f"A replay from a fresh start {replay}. It uses chance, so you may need many tries."
    elif found.replay_agreed:
        note = "A replay from a fresh start confirmed this."
    else:
        note = "These keys won once, but a replay from a fresh start went another way."
    keys = Text.assemble("To beat it, type these, with Enter after each: ")
    keys.append(keys_text(found.keys), "title")
    return [keys, Text(note)]


def script_json(found: ScriptFindings) -> dict[str, object]:
    offered = {setup.seat for setup in found.tested + found.untested}
    return {
        "keys": found.keys,
        "keys_confirmed": found.replay_agreed,
        "seats_offered": [seat.value for seat in Seat if seat in offered],
        "uses_chance": found.used_chance,
    }


def _setup_text(setup: Setup) -> str:
    answers, controls = setup.opening.output.keys, setup.opening.controls
    start = f"After you type {keys_text(answers)}, it" if answers else "It"
    its, ours = (shortened(mark or "", 10) for mark in (controls.its_mark, controls.our_mark))
    if (its, ours) != (setup.mark, setup.mark.other):
        its, ours = f"{its} (shown here as {setup.mark})", f"{ours} ({setup.mark.other})"
    return f"{start} moves {setup.seat}, as {its}. You are {ours}."


def _other_answers(found: ScriptFindings) -> list[str]:
    tested = [setup.opening.output.keys for setup in found.tested]
    others = (setup.opening.output.keys for setup in found.untested)
    return list(dict.fromkeys(keys_text(keys) for keys in others if keys not in tested))


def _key_grid(controls: GameControls) -> str:
    keys = [" then ".join(move) for move in controls.moves]
    return "\n".join(f"    {' | '.join(keys[start : start + 3])}" for start in (0, 3, 6))


def _how_sure(found: ScriptFindings) -> str:
    if found.record.failures:
        return "Some games could not be played to the end, and are not counted."
    if not found.used_chance:
        return "Each board followed from the one before. It was not seen to use chance."
    if found.record.losses:
        return "It uses chance. Once it was beaten, fewer of its choices were tried."
    return "It uses chance. Many of its choices were tried, but a rare one may have been missed."
