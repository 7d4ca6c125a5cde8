"""Prints the licence notices of every crate that is built into Ponnuki for this machine."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NAMES = ("license", "licence", "copying", "copyright", "notice", "unlicense")
HEADING = """Ponnuki is built with these crates, and with SQLite, which is in the public domain.
The unifont crate holds the glyphs of GNU Unifont, by Roman Czyborra, Paul Hardy and others. They are used under
the SIL Open Font License 1.1: https://openfontlicense.org
"""


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def main() -> None:
    host = output("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", host))
    tree = output("cargo", "tree", "--locked", "-p", "ponnuki", "--edges=normal", "--prefix=none", "--format={p}")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates_by_text = defaultdict(list)
    for crate in metadata["packages"]:
        if crate["source"] is None or (crate["name"], f"v{crate['version']}") not in used:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        texts = [file.read_text("utf-8") for file in files if file.is_file() and file.name.lower().startswith(NAMES)]
        authors = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        for text in texts or [f"Copyright {authors}. Licensed under {crate['license']}, whose text is in this file."]:
            crates_by_text[text.strip()].append(f"{crate['name']} {crate['version']}")
    parts = [f"{'=' * 79}\n{', '.join(crates)}\n\n{text}\n" for text, crates in crates_by_text.items()]
    sys.stdout.buffer.write("\n".join([HEADING, *parts]).encode())


if __name__ == "__main__":
    main()
