"""Work that `larger.py` times in a fresh process: `python jobs.py NAME ARGUMENT...`."""

import sys
import time
from random import Random

from tictactoe import Outcome, Position, Rules, analyze, best_move, solver
from tictactoe.players.roster import find_player

FIVE = Rules(5, 5, 4)


def distances(side: str, *moves: str) -> None:
    """Print the assessment, having found every move's distance too."""
    position = Position.from_moves(map(int, moves), rules=Rules(int(side), int(side), 4))
    verdicts = analyze(position)
    cells = range(position.rules.size)
    print("".join(f"{verdicts[cell].outcome:d}" if cell in verdicts else "0" for cell in cells))


def game(opponent: str, seed: str, *opening: str) -> None:
    """Print the seconds of each of the computer's moves. It is to move after the opening."""
    position, rng = Position.from_moves(map(int, opening), rules=FIVE), Random(int(seed))
    computer, other, seconds = position.turn, find_player(opponent, FIVE), []
    start = position
    while not position.is_over:
        began = time.perf_counter()
        if position.turn is computer:
            position = position.play(best_move(position, rng=rng))
            seconds.append(time.perf_counter() - began)
        else:
            position = position.play(other.choose(position, rng))
    result = {computer: Outcome.WIN, None: Outcome.DRAW}.get(position.winner, Outcome.LOSS)
    if result < solver.outlook(start):
        raise SystemExit(f"the computer did worse than the value of {start}")
    print(*seconds)


def overfill() -> None:
    """Solve openings until the table has filled up twice."""
    rng, table, fillings = Random(1), solver._engine(FIVE).search.table, 0
    while fillings < 2:
        before = len(table)
        analyze(Position.from_moves(rng.sample(range(25), rng.randint(2, 6)), rules=FIVE))
        fillings += len(table) < before


if __name__ == "__main__":
    {job.__name__: job for job in (distances, game, overfill)}[sys.argv[1]](*sys.argv[2:])
