"""Counts the problems of each book on which the solver's first move is one of the book's: see benchmarks/solve."""

import json
import re
import subprocess
import sys
from pathlib import Path

from sgfmill import common, sgf, sgf_grammar

RIGHT = re.compile(r"^(also )?correct|(?-i:RIGHT)", re.IGNORECASE)


def is_right(node: sgf.Tree_node) -> bool:
    is_marked = node.has_property("TE") or (node.has_property("C") and RIGHT.search(node.get("C")))
    return bool(is_marked) or any(map(is_right, node))


def problem_and_answers(game: sgf.Sgf_game) -> tuple[bytes, set[str]]:
    """The position with its variations taken off, and the first moves of the right ones."""
    root, answers = game.get_root(), set()
    for first in list(root):
        colour, point = first.get_move()
        if colour and is_right(first):
            answers.add(common.format_vertex(point))
            root.set("PL", colour)
        first.delete()
    return game.serialise(), answers


def measure(ponnuki: str, book: Path, flags: list[str]) -> None:
    files = sorted(book.rglob("*.sgf")) if book.is_dir() else [book]
    trees = [tree for file in files for tree in sgf_grammar.parse_sgf_collection(file.read_bytes())]
    problems = [problem_and_answers(sgf.Sgf_game.from_coarse_game_tree(tree)) for tree in trees]
    problems = [problem for problem in problems if problem[1]]
    collection = b"".join(position for position, _ in problems)
    command = [ponnuki, "solve", "-", "--json", *flags]
    output = subprocess.run(command, input=collection, capture_output=True, check=True)
    found = [json.loads(line) for line in output.stdout.splitlines()]
    missed = [it for it, (_, answers) in zip(found, problems, strict=True) if not answers & set(it["moves"][:1])]
    proved, proved_otherwise = (sum(it["proved"] for it in some) for some in (found, missed))
    right = len(found) - len(missed)
    print(f"{book}: {right} of {len(found)} right; {proved} proved, {proved_otherwise} against the book")
    print("  missed:", *(it["name"] or it["problem"] for it in missed), flush=True)


def main() -> None:
    ponnuki, *rest = sys.argv[1:]
    split = rest.index("--") if "--" in rest else len(rest)
    for book in rest[:split]:
        measure(ponnuki, Path(book), rest[split + 1 :])


if __name__ == "__main__":
    main()
