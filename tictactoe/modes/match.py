"""Games between two seats: whose turn it is, taking moves back, and the score."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, state_text
from tictactoe.game.position import Mark, Position, is_empty
from tictactoe.game.rules import is_3x3
from tictactoe.modes.mode import Task
from tictactoe.modes.view import GameEnded, ScoreRow
from tictactoe.players import Player
from tictactoe.players.roster import title_of
from tictactoe.solver.verdict import Outcome

Seats = Mapping[Mark, Player | None]  # None is a person.


class Match:
    def __init__(self, start: Game, seats: Seats, rng: Random) -> None:
        self.seats = seats
        self.start = start
        self.game = start
        self.joined_at = 0  # The ply at which a person took over this game from a computer player.
        self.told: set[Position] = set()  # Where the better move has been found, or asked for.
        # Each move has a seed of its own, so that a choice dropped half made changes no later one.
        self.move_seed = rng.getrandbits(64)
        self._rng = rng
        self._previous = start
        self._earlier_winners: Counter[Mark | None] = Counter()
        self._last_step = 1  # How many moves it made. Filling in a game makes several at once.

    # Who plays

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def moves_made(self) -> tuple[int, ...]:
        """By both sides, since the start."""
        return self.game.moves[len(self.start.moves) :]

    @property
    def people(self) -> list[Mark]:
        return [mark for mark in Mark if self.seats[mark] is None]

    @property
    def listener(self) -> Mark | None:
        """Whom the coach calls "you"."""
        return self.people[0] if len(self.people) == 1 else None

    def voice(self, numbering: Numbering) -> Voice:
        return Voice(numbering, self.listener, self.joined_at)

    def is_like(self, other: "Match") -> bool:
        """A score belongs to one set of players, one board and one start."""
        has_same_players = self._computer_names() == other._computer_names()
        return has_same_players and self._starts_at(other.start.position)

    def _starts_at(self, position: Position) -> bool:
        """On an empty board, it does not matter who goes first."""
        own = self.start.position
        if is_empty(own) and is_empty(position):
            return own.rules == position.rules
        return own == position

    def _computer_names(self) -> list[str]:
        return [player.name for player in self.seats.values() if player]

    def holds_back(self, position: Position) -> bool:
        """After a game, people get the chance to find their better moves alone."""
        return self.position.is_over and position.turn in self.people and position not in self.told

    # Results

    def status(self, position: Position) -> str:
        """Whose move it is, or the result."""
        if self.listener and position.winner:
            return "You win!" if position.winner is self.listener else "Computer wins."
        if self.listener and not position.is_over:
            whose = "Your" if position.turn is self.listener else "Computer's"
            return f"{whose} move ({position.turn})."
        return state_text(position)

    @property
    def result(self) -> Outcome | None:
        return self.result_of(self.position)

    def result_of(self, position: Position) -> Outcome | None:
        """For whoever is at the keyboard: only a computer that beats a person makes a loss."""
        if not position.winner:
            return Outcome.DRAW if position.is_over else None
        return Outcome.LOSS if self.listener is position.winner.other else Outcome.WIN

    def ending(self, numbering: Numbering, score: tuple[ScoreRow, ...]) -> GameEnded | None:
        """The last game in which a move was made."""
        game = self._last_game
        return self.ending_of(game, numbering, score) if game.moves else None

    def ending_of(self, game: Game, numbering: Numbering, score: tuple[ScoreRow, ...]) -> GameEnded:
        result = self.status(game.position) if game.position.is_over else "The game is unfinished."
        return GameEnded(game, result, numbering, score)

    @property
    def _last_game(self) -> Game:
        return self.game if self.game.moves else self._previous

    @property
    def winners(self) -> Counter[Mark | None]:
        """Games by winner, None for ties. The game on the board counts only while it is over."""
        winners = self._earlier_winners.copy()
        if self.position.is_over:
            winners[self.position.winner] += 1
        return winners

    def score(self) -> tuple[ScoreRow, ...]:
        winners = self.winners
        rows = [ScoreRow(self._label(mark), winners[mark], mark) for mark in self.seats]
        return (*rows, ScoreRow("Ties", winners[None]))

    def _label(self, mark: Mark) -> str:
        player = self.seats[mark]
        if player:
            return "Computer" if self.people else title_of(player.name)
        return "You" if self.listener else "Player"

    def keep_score_of(self, other: "Match") -> None:
        """A person who has changed marks keeps their own points."""
        has_changed_marks = self.people != other.people
        for winner, games in other.winners.items():
            if winner and has_changed_marks:
                self._earlier_winners[winner.other] = games
            else:
                self._earlier_winners[winner] = games

    # Moves

    def begin(self, start: Game) -> None:
        self._earlier_winners = self.winners if self._starts_at(start.position) else Counter()
        self._previous = self._last_game
        self.start = start
        self.game = start
        self.joined_at = 0
        self.told.clear()

    def ask_computer(self) -> Callable[[], int]:
        """The call that gives the move of the computer player whose turn it is."""
        player = self.seats[self.position.turn]
        assert player, "it is a person's turn"
        return partial(player.choose, self.position, Random(self.move_seed))

    def move_task(self, finish: Callable[[int], None]) -> Task:
        player = self.seats[self.position.turn]
        is_built_in = player is not None and player.is_built_in
        return Task(
            key=("move", self.position, self.move_seed),
            work=self.ask_computer(),
            finish=finish,
            instant=is_built_in and is_3x3(self.position.rules),
        )

    def play(self, cell: int) -> None:
        if self.seats[self.position.turn]:
            self.move_seed = self._rng.getrandbits(64)
        self.game = self.game.play(cell)
        self._last_step = 1

    def fill_in(self) -> None:
        """End a game that nobody can win."""
        free = self.position.legal_moves
        for cell in free:
            self.game = self.game.play(cell)
        self._last_step = len(free)

    def go_back_to(self, game: Game) -> None:
        self.game = game
        self._last_step = 1

    def before_undo(self) -> Game | None:
        """The game without a person's last move and any reply. None if there is no such move."""
        earliest = len(self.start.moves)
        latest = len(self.game.moves) - self._last_step
        for count in reversed(range(earliest, latest + 1)):
            if self.game.positions[count].turn in self.people:
                return self.game.rewound_to(count)
        return None

    def undos_to(self, ply: int) -> int:
        """How many undos take back this move. It is 0 for one that came before the start."""
        if ply < len(self.start.moves):
            return 0
        since_then = self.game.positions[ply:-1]
        return sum(position.turn in self.people for position in since_then)
