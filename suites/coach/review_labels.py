"""What a large net makes of eighteen people's games: review_labels.py PONNUKI NET

It looks once at every position, and then searches both sides of each game's worst moves. The labels are written as
they come, so a run that is stopped carries on.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

from analysis_engine import AnalysisEngine
from people import Game, amateur_games

FOLDER = Path(__file__).parents[2] / "benchmarks/review-labels"
VISITS = 10
WORST_SEARCHED = 12
# Black's ranks, and whether Black has a handicap. Each row gives two games to tune on and one to check on.
BANDS = [
    ("20k 19k 18k 17k", False),
    ("16k 15k 14k 13k", True),
    ("12k 11k 10k 9k", False),
    ("8k 7k 6k 5k", True),
    ("4k 3k 2k 1k", False),
    ("1d 2d 3d 4d", False),
]
MOVES = range(150, 251)


@dataclass
class Look:
    """The judge's opinion of one position."""

    visits: int
    black_lead: float
    best: str


class Labels:
    """One game's file: a line for the start, and one for the position after each move."""

    def __init__(self, game: Game) -> None:
        self.game, self.path = game, FOLDER / f"{game.name}.tsv"
        rows = [line.split() for line in self.path.read_text().splitlines()[1:]] if self.path.exists() else []
        self.looks = [Look(int(visits), float(lead), best) for visits, lead, best in rows]

    def is_complete(self) -> bool:
        return len(self.looks) > len(self.game.turns())

    def fall(self, number: int) -> float:
        """How far a move lowered its player's lead."""
        before, after = self.looks[number - 1 : number + 1]
        colour, _played = self.game.vertices()[number - 1]
        return (before.black_lead - after.black_lead) * (1 if colour == "B" else -1)

    def points_lost(self, number: int) -> float:
        """A move that the judge would have played itself loses nothing."""
        _colour, played = self.game.vertices()[number - 1]
        return 0 if self.looks[number - 1].best == played else self.fall(number)

    def worst(self, count: int) -> list[int]:
        return sorted(range(1, len(self.looks)), key=self.points_lost, reverse=True)[:count]

    def to_search(self) -> list[int]:
        """A large fall counts even after the judge's own move, since it chose that at a glance."""
        steepest = sorted(range(1, len(self.looks)), key=self.fall, reverse=True)[:WORST_SEARCHED]
        return [number for number in (*self.worst(WORST_SEARCHED), *steepest) if not self.is_searched(number)]

    def is_searched(self, number: int) -> bool:
        return all(look.visits >= VISITS for look in self.looks[number - 1 : number + 1])

    def search(self, judge: AnalysisEngine, number: int) -> None:
        for moves in (number - 1, number):
            if self.looks[moves].visits < VISITS:
                self.look(judge, moves, VISITS)

    def look(self, judge: AnalysisEngine, moves: int, visits: int) -> None:
        reply = judge.ask(19, visits, **self.game.query(moves))
        self.looks[moves : moves + 1] = [Look(visits, reply["rootInfo"]["scoreLead"], reply["moveInfos"][0]["move"])]
        rows = "".join(f"{look.visits}\t{look.black_lead:.1f}\t{look.best}\n" for look in self.looks)
        self.path.write_text("visits\tblack_lead\tbest\n" + rows)


def chosen_games() -> dict[str, list[Game]]:
    """The first games of each band that state their rules and komi."""
    games = [game for game in amateur_games() if game.size == "19" and game.rules == "japanese" and game.komi]
    games = [game for game in games if len(game.turns()) in MOVES and 0 <= float(game.komi) <= 7.5]
    bands = [
        [game for game in games if game.black_rank in ranks.split() and bool(game.black_setup) == has_handicap]
        for ranks, has_handicap in BANDS
    ]
    return {"tuning": [game for band in bands for game in band[:2]], "checking": [band[2] for band in bands]}


def main() -> None:
    judge = AnalysisEngine(*sys.argv[1:])
    FOLDER.mkdir(exist_ok=True)
    for labels in (Labels(game) for games in chosen_games().values() for game in games):
        while not labels.is_complete():
            labels.look(judge, len(labels.looks), 1)
        while unsearched := labels.to_search():
            labels.search(judge, unsearched[0])
        print(f"{labels.game.name} is labelled", flush=True)
    judge.close()


if __name__ == "__main__":
    main()
