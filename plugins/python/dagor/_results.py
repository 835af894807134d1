"""What `dagor.match` gives."""

from types import SimpleNamespace

from ._position import Move, Position


# It is no tuple, so that a later release can add a field.
class PlayedGame(SimpleNamespace):
    """One game of a match. `winner` is a seat, or None for a draw; p1 had the seat `p1_seat`."""

    start: Position
    moves: list[Move]
    end: Position
    p1_seat: int
    winner: int | None


class MatchResult:
    """A match's `games`, and their counts for p1. Printing it gives a summary."""

    def __init__(self, names: tuple[str, str], games: list[PlayedGame]) -> None:
        self.names = names
        self.games = games
        self.wins = sum(game.winner == game.p1_seat for game in games)
        self.draws = sum(game.winner is None for game in games)
        self.losses = len(games) - self.wins - self.draws

    @property
    def score(self) -> float:
        """The share of the points that p1 took, from 0 to 1. A draw is half a point."""
        return (self.wins + self.draws / 2) / len(self.games) if self.games else 0.5

    def __str__(self) -> str:
        return (
            f"{self.names[0]} against {self.names[1]}: {self.wins} won, {self.draws} drawn, "
            f"{self.losses} lost; score {self.score:.1%}"
        )

    def __repr__(self) -> str:
        return f"<MatchResult {self}>"
