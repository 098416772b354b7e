"""All that `verify` found out about one player, and the same as JSON."""

from dataclasses import dataclass

from tictactoe.game.notation import format_game
from tictactoe.players import Player
from tictactoe.solver.verdict import Outcome
from tictactoe.verify.findings import Findings
from tictactoe.verify.games.report import script_json
from tictactoe.verify.games.trial import ScriptFindings
from tictactoe.verify.record import Record, count_positions


@dataclass(frozen=True)
class Result:
    name: str
    record: Record
    findings: Findings
    player: Player | None = None
    samples: int = 1
    replayed: bool | None = None  # Whether a bot, started afresh, lost the same game again.
    was_seed_set_aside: bool = False
    script: ScriptFindings | None = None  # Only a whole game has this, and it has no `player`.

    @property
    def is_exhaustive(self) -> bool:
        """Only a built-in player shows every choice that it may make."""
        return self.player is not None and self.player.is_built_in


def result_json(result: Result) -> dict[str, object]:
    record = result.record
    loss = record.shortest_loss()
    mistakes = result.findings.mistakes or []
    is_optimal = record.holds(has_faults=bool(mistakes))
    games = record.games
    found: dict[str, object] = {
        "unbeatable": record.holds(has_faults=bool(loss)),
        "proof": "exhaustive" if result.is_exhaustive else "sampled",
        "optimal": None if result.findings.mistakes is None else is_optimal,
        "shortest_loss": format_game(loss.game) if loss else None,
        "shortest_mistake": format_game(mistakes[0].game) if mistakes else None,
        "varied": record.has_varied or record.positions_varied() > 0,
        "won": games[Outcome.WIN],
        "tied": games[Outcome.DRAW],
        "lost": games[Outcome.LOSS],
        "positions_wrong": count_positions(mistake.game for mistake in mistakes),
        "skipped_wins": count_positions(result.findings.skipped_wins or []),
        "replayed": result.replayed,
        "player": result.name,
        "error": record.failures[0].message if record.failures else None,
    }
    if result.script:
        found |= script_json(result.script)
    return found
