"""The amateurs' games of the corpus that PONNUKI_CORPUS names."""

import csv
import gzip
import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from analysis_engine import vertex


@dataclass(frozen=True)
class Game:
    """A row of people/amateurs.tsv.gz."""

    source: str
    server: str
    year: str
    size: str
    rules: str
    komi: str
    handicap: str
    black_rank: str
    white_rank: str
    result: str
    black_setup: str
    moves: str
    black_id: str
    white_id: str

    @property
    def name(self) -> str:
        """A hash of the moves. Sorting by it shuffles the games, the same way every time."""
        return hashlib.sha256((self.black_setup + self.moves).encode()).hexdigest()[:12]

    def turns(self) -> list[tuple[str, str]]:
        """Each move's colour and SGF point, which is empty for a pass."""
        colours = "WB" if self.black_setup else "BW"
        return [(colours[index % 2], point.strip("-")) for index, point in enumerate(pairs(self.moves))]

    def sgf(self) -> str:
        facts = {"SZ": self.size, "RU": self.rules, "KM": self.komi, "RE": self.result}
        facts |= {"BR": self.black_rank, "WR": self.white_rank}
        root = "".join(f"{name}[{value}]" for name, value in facts.items() if value)
        if stones := pairs(self.black_setup):
            root += f"HA[{len(stones)}]AB" + "".join(f"[{point}]" for point in stones)
        return f"(;{root}" + "".join(f";{colour}[{point}]" for colour, point in self.turns()) + ")"

    def vertex(self, point: str) -> str:
        return vertex(ord(point[0]) - 97, ord(point[1]) - 97, int(self.size)) if point else "pass"

    def vertices(self) -> list[tuple[str, str]]:
        """Each move's colour and GTP vertex."""
        return [(colour, self.vertex(point)) for colour, point in self.turns()]

    def query(self, moves: int) -> dict[str, object]:
        """The position after so many moves, as the analysis protocol takes it."""
        return {
            "rules": self.rules or "japanese",
            "komi": float(self.komi or 0),
            "initialStones": [("B", self.vertex(point)) for point in pairs(self.black_setup)],
            "initialPlayer": self.turns()[0][0],
            "moves": self.vertices()[:moves],
        }


def pairs(points: str) -> list[str]:
    return [points[index : index + 2] for index in range(0, len(points), 2)]


def amateur_games() -> list[Game]:
    """All of them, in the order of their names."""
    with gzip.open(Path(os.environ["PONNUKI_CORPUS"], "people/amateurs.tsv.gz"), "rt") as file:
        return sorted((Game(**row) for row in csv.DictReader(file, delimiter="\t")), key=lambda game: game.name)
