"""Holds reviews against the labels of a large net: reviews.py PONNUKI FOLDER SET [FLAG...]

SET is tuning or checking. The reviews are kept in FOLDER, so a run that is stopped carries on. If JUDGE names the net
that made the labels, it first searches any listed mistake that it has only glanced at, and adds that to them.
"""

import os
import sys
from pathlib import Path
from typing import Any

from analysis_engine import AnalysisEngine
from kept import Kept
from review_labels import Labels, chosen_games

LEAST_MISTAKE = 2


def measure(games: list[tuple[Labels, dict[str, Any]]], judge: AnalysisEngine | None) -> None:
    found = listed = false = glanced = 0
    for labels, review in games:
        lost = {move["number"]: move["points_lost"] for move in review["moves"]}
        for number in (mistake["number"] for mistake in review["mistakes"]):
            if judge:
                labels.search(judge, number)
            truth = labels.points_lost(number)
            is_false = truth < max(LEAST_MISTAKE, lost[number] / 3)
            if is_false:
                print(f"{labels.game.name}, move {number}: we say {lost[number]:.1f} points, and the judge {truth:.1f}")
            listed, false, glanced = listed + 1, false + is_false, glanced + (not labels.is_searched(number))
        found += len(set(sorted(lost, key=lost.__getitem__)[-10:]).intersection(labels.worst(3)))
    print(f"{found} of the judge's {3 * len(games)} worst moves are among our ten worst of their game")
    print(f"{false} of {listed} listed mistakes are false; the judge has only glanced at {glanced} of them")


def main() -> None:
    ponnuki, folder, chosen, *flags = sys.argv[1:]
    kept = Kept(Path(folder), ponnuki)
    games = [(Labels(game), kept.run("review", game, flags)) for game in chosen_games()[chosen]]
    measure(games, AnalysisEngine(ponnuki, os.environ["JUDGE"]) if "JUDGE" in os.environ else None)
    moves = sum(len(review["moves"]) for _, review in games)
    seconds, used = (250 * sum(review[it] for _, review in games) / moves for it in ("seconds", "core_seconds"))
    print(f"With {games[0][1]['analyst']}, 250 moves take {seconds:.0f} seconds, and {used:.0f} seconds of one core")


if __name__ == "__main__":
    main()
