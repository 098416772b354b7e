"""Words that both the coach and the game itself use. They load without the rest of the coach."""

from tictactoe.solver.verdict import Outcome

OUTCOME_WORDS = {Outcome.WIN: "win", Outcome.DRAW: "tie", Outcome.LOSS: "lose"}
NO_LINE_LEFT = "Nobody can make a line now. It will be a tie."
