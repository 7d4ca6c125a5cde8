"""Prints the licence notices of every crate that is built into Ponnuki for this machine."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NAMES = ("license", "licence", "copying", "copyright", "notice", "unlicense")
HEADING = """Ponnuki is built with these crates, and with SQLite, which is in the public domain.
The unifont crate holds the glyphs of GNU Unifont, by Roman Czyborra, Paul Hardy and others. They are used under
the SIL Open Font License 1.1: https://openfontlicense.org
"""


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def crates_of(package: str, target: str) -> list[dict[str, Any]]:
    """What cargo knows of each outside crate that is built into a package."""
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    flags = ("--locked", "-p", package, "--target", target, "--edges=normal", "--prefix=none", "--format={p}")
    used = {tuple(line.split()[:2]) for line in output("cargo", "tree", *flags).splitlines()}
    return [it for it in metadata["packages"] if it["source"] and (it["name"], f"v{it['version']}") in used]


def notices(crates_used: list[dict[str, Any]]) -> str:
    crates_by_text = defaultdict(list)
    for crate in crates_used:
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        texts = [file.read_text("utf-8") for file in files if file.is_file() and file.name.lower().startswith(NAMES)]
        authors = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        for text in texts or [f"Copyright {authors}. Licensed under {crate['license']}, whose text is in this file."]:
            crates_by_text[text.strip()].append(f"{crate['name']} {crate['version']}")
    parts = [f"{'=' * 79}\n{', '.join(crates)}\n\n{text}\n" for text, crates in crates_by_text.items()]
    return "\n".join([HEADING, *parts])


if __name__ == "__main__":
    host = output("rustc", "--print", "host-tuple").strip()
    sys.stdout.buffer.write(notices(crates_of("ponnuki", host)).encode())
