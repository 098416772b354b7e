"""Reads what a program says about the end of a game."""

import re

from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.verify.games.controls import GameControls
from tictactoe.verify.games.output import Output

# `You win`, but not `window`.
SAYS_WON = re.compile(r"\b(wins?|won|winner|lose|lost)\b", re.IGNORECASE)
# `A draw`, but not `Drawing`.
SAYS_TIED = re.compile(r"\b(tied?|draw)\b", re.IGNORECASE)
# `That cell is taken`, but not `I take 5`.
SAYS_REFUSED = re.compile(r"invalid|illegal|taken|occupied|wrong|not a valid", re.IGNORECASE)
# `Once more? (y/n)`, but not `Try again`.
OFFERS_ANOTHER = re.compile(r"play again|rematch|\b[a-z]+ ?/ ?n", re.IGNORECASE)
# The `!` in `Draw! Bye`, but not the `:` in `Draws: 2`.
END_OF_A_SENTENCE = re.compile(r"[\n.!,]")
# Each whole sentence that clearly says a result: `it's a draw`, but not `win or draw`.
CLAIMS = {
    "a tie": re.compile(r"((it'?s|it is|the game is|game is) an? |game )?(tied?|draw)( game)?"),
    "you won": re.compile(r"you (win|won|have won)"),
    "it won": re.compile(r"((the )?(computer|ai|cpu)|i) (wins?|won|has won)|you (lose|lost)"),
    "X won": re.compile(r"(player )?x (wins|won|has won)"),
    "O won": re.compile(r"(player )?o (wins|won|has won)"),
}


def treats_it_as_over(output: Output) -> bool:
    """Whether the program took our move, and then ended the game."""
    if output.is_broken or SAYS_REFUSED.search(output.text):
        return False
    says_result = SAYS_WON.search(output.text) or SAYS_TIED.search(output.text)
    return not output.asks or bool(says_result or OFFERS_ANOTHER.search(output.question))


def wrong_result(game: Game, output: Output, its_mark: Mark, controls: GameControls) -> str:
    """The words in which it gives the wrong result for this game, if it does."""
    false_claims = CLAIMS.keys() - _true_claims(game, its_mark, controls)
    for sentence in END_OF_A_SENTENCE.split(output.text):
        words = sentence.strip(" *-=")
        if any(CLAIMS[claim].fullmatch(words.lower()) for claim in false_claims):
            return words
    return ""


def _true_claims(game: Game, its_mark: Mark, controls: GameControls) -> set[str]:
    winner = game.position.winner
    if not winner:
        return {"a tie"} if game.position.is_over else set()
    if winner is its_mark:
        claim = "it won"
        symbol = controls.its_mark
    else:
        claim = "you won"
        symbol = controls.our_mark
    if symbol in ("X", "O"):
        return {claim, f"{symbol} won"}
    return {claim, "X won", "O won"}  # Its board has other symbols, so either may be meant.
