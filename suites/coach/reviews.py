"""Compares reviews with a deep analysis: reviews.py JUDGE JUDGES_NET PONNUKI NET[,NET...] GAME.sgf...

The judge searches every position with 200 visits. What it finds is kept beside each game, so a stopped run carries on.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from analysis_engine import AnalysisEngine

VISITS = 200


def run(*command: str | Path) -> Any:  # noqa: ANN401
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def judges_worst(judge: AnalysisEngine, ponnuki: str, game: Path, moves: list[list[str]]) -> list[int]:
    kept, info = game.with_suffix(".leads"), run(ponnuki, "info", game, "--json")
    leads = [float(lead) for lead in kept.read_text().split()] if kept.exists() else []
    while len(leads) <= len(moves):
        reply = judge.ask(info["width"], VISITS, moves=moves[: len(leads)], komi=info["komi"])
        leads.append(reply["rootInfo"]["scoreLead"])
        kept.write_text(" ".join(map(str, leads)))

    def loss(number: int) -> float:
        return (leads[number - 1] - leads[number]) * (1 if moves[number - 1][0] == "B" else -1)

    return sorted(range(1, len(moves) + 1), key=loss)[-3:]


def main() -> None:
    program, judges_net, ponnuki, nets, *games = sys.argv[1:]
    judge = AnalysisEngine(program, judges_net)
    for net in nets.split(","):
        found = 0
        for game in games:
            review = run(ponnuki, "review", game, "--json", "--net", net)["moves"]
            moves = [[move["colour"][0].upper(), move["played"]] for move in review]
            ours = {move["number"] for move in sorted(review, key=lambda move: move["points_lost"])[-10:]}
            found += len(ours.intersection(judges_worst(judge, ponnuki, Path(game), moves)))
        print(f"{Path(net).name}: {found} of the judge's {3 * len(games)} worst moves are among our ten worst")
    judge.close()


if __name__ == "__main__":
    main()
