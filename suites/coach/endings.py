"""Checks `ponnuki score` on finished games whose dead stones are known.

usage: endings.py CASES LEAST_RIGHT PONNUKI [FLAG...]
"""

import json
import subprocess
import sys

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
OWNER = {"X": "B", "O": "W"}


def points(rows: list[str]) -> list[tuple[int, int, str]]:
    return [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]


def record(board: list[str]) -> str:
    def stones(wanted: str) -> str:
        return "".join(f"[{chr(97 + x)}{chr(97 + y)}]" for x, y, mark in points(board) if mark == wanted)

    return f"(;SZ[{len(board)}]RU[Chinese]AB{stones('X')}AW{stones('O')})"


def check(board: list[str], owners: list[str], command: list[str]) -> tuple[list[str], bool]:
    """The stones that are misjudged, and whether every gap in a border is reported."""
    output = subprocess.run(command, input=record(board), text=True, capture_output=True, check=True)
    score = json.loads(output.stdout)
    wrong, gaps_found = [], True
    for x, y, mark in points(board):
        vertex, owner = f"{COLUMNS[x]}{len(board) - y}", owners[y][x]
        if owner == "s":
            gaps_found &= vertex in score["unsettled"]
        elif mark != "." and owner != "*" and (vertex in score["dead"]) == (owner == OWNER[mark]):
            wrong.append(vertex)
    return wrong, gaps_found


def main() -> None:
    path, least, ponnuki, *flags = sys.argv[1:]
    with open(path, encoding="utf-8") as file:
        cases = json.load(file)
    command = [ponnuki, "score", "-", "--json", "--threads", "1", "--seed", "1", *flags]
    right = sealed = 0
    for case in cases:
        wrong, gaps_found = check(case["board"], case["ownership"], command)
        right += not wrong
        sealed += gaps_found and any("s" in row for row in case["ownership"])
        if wrong:
            print(f"{case['name']}: misjudged {' '.join(wrong)}")
    gapped = sum(any("s" in row for row in case["ownership"]) for case in cases)
    print(f"every stone right in {right} of {len(cases)}; every gap found in {sealed} of {gapped}")
    sys.exit(right < int(least))


if __name__ == "__main__":
    main()
