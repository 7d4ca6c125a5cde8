"""What it means for two replies to agree. Each allowance here is a difference that docs/clients.md lists."""

import math
from collections.abc import Collection
from typing import Any

from peers import Json

# The figures that come from the net alone, and how far they may be apart.
RAW_LIMITS = {
    **dict.fromkeys(["whiteWin", "whiteLoss", "noResult", "policy", "policyPass", "whiteOwnership"], 5e-4),
    **dict.fromkeys(["rawWinrate", "rawNoResultProb", "prior", "humanPrior", "humanPolicy", "humanWinrate"], 5e-4),
    **dict.fromkeys(["whiteLead", "whiteScoreSelfplay", "whiteScore", "rawLead", "rawScoreSelfplay"], 0.01),
    **dict.fromkeys(["rawScoreSelfplayStdev", "humanScoreMean", "humanScoreStdev"], 0.02),
    **dict.fromkeys(["whiteScoreSelfplaySq", "whiteScoreSq"], 0.5),
    **dict.fromkeys(["varTimeLeft", "shorttermWinlossError", "shorttermScoreError"], 0.01),
    **dict.fromkeys(["rawVarTimeLeft", "rawStWrError", "rawStScoreError", "humanStWrError", "humanStScoreError"], 0.01),
}
# With one visit there is no search, so these come from the net alone too. We keep ownership in steps of 1/127.
ONE_VISIT_LIMITS = {"winrate": 5e-4, "scoreLead": 0.01, "scoreSelfplay": 0.01, "scoreStdev": 0.02, "weight": 0.02}
OWNERSHIP_LIMIT = 0.01


class Differs(Exception):
    pass


def same(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Differs(f"{what}: ours is {ours}, and KataGo's {theirs}")


def near(what: str, ours: Any, theirs: Any, limit: float) -> None:  # noqa: ANN401
    """Compares numbers or lists of them. An illegal move may be NaN, and must be so on both sides."""
    ours, theirs = (value if isinstance(value, list) else [value] for value in (ours, theirs))
    same(f"the length of {what}", len(ours), len(theirs))
    for index, (a, b) in enumerate(zip(ours, theirs, strict=True)):
        if not (abs(a - b) <= limit or math.isnan(a) and math.isnan(b)):
            same(f"{what}[{index}]", a, b)


def figures(what: str, ours: Json, theirs: Json, extras: Collection[str] = ()) -> None:
    """We give each of KataGo's fields in its shape, no others but the extras, and its raw figures."""
    optional = {"isSymmetryOf"}
    same(
        f"the fields of {what}",
        sorted(set(ours) - optional - (set(extras) - set(theirs))),
        sorted(set(theirs) - optional),
    )
    for key in sorted(set(theirs) - optional):
        same(f"the kind of {what}'s {key}", kind(ours[key]), kind(theirs[key]))
        if key in RAW_LIMITS:
            near(f"{what}'s {key}", ours[key], theirs[key], RAW_LIMITS[key])
        elif "wnership" in key or "Hash" in key:
            same(f"the length of {what}'s {key}", len(ours[key]), len(theirs[key]))


def kind(value: object) -> str:
    return "number" if type(value) in (int, float) else type(value).__name__


def candidates(ours: list[Json], theirs: list[Json]) -> list[tuple[Json, Json]]:
    """Compares the moves that both searches have tried, and returns them in pairs."""
    same("the order", [it["order"] for it in ours], list(range(len(ours))))
    # KataGo gives a mirror image the prior of the move that it searched, and we give its own.
    tried = {it["move"]: it for it in theirs if "isSymmetryOf" not in it}
    pairs = [(it, tried[it["move"]]) for it in ours if it["move"] in tried]
    for candidate, expected in pairs:
        figures(candidate["move"], candidate, expected)
    return pairs


def ownership(ours: list[float], theirs: list[float], width: int) -> None:
    """On a symmetric board ours is the mean over the symmetries, so KataGo's is made so too."""
    height = len(ours) // width
    points = [(x, y) for y in range(height) for x in range(width)]
    images = [
        [(width - 1 - x if a else x, height - 1 - y if b else y) for x, y in points] for a in (0, 1) for b in (0, 1)
    ]
    images += [[(y, x) for x, y in image] for image in images if width == height]
    orders = [[y * width + x for x, y in image] for image in images]
    kept = [order for order in orders if all(abs(ours[at] - own) < 2e-4 for at, own in zip(order, ours, strict=True))]
    mean = [sum(theirs[order[index]] for order in kept) / len(kept) for index in range(len(ours))]
    near("ownership", ours, mean, OWNERSHIP_LIMIT)
