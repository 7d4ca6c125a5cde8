"""Times the review of the first record with 250 to 259 moves: review_time.py PONNUKI RECORD..."""

import json
import subprocess
import sys
import time


def count_moves(ponnuki: str, record: str) -> int:
    info = subprocess.run([ponnuki, "info", record, "--json"], check=True, capture_output=True)
    return int(json.loads(info.stdout)["moves"])


def main() -> None:
    ponnuki, *records = sys.argv[1:]
    record = next(record for record in records if 250 <= count_moves(ponnuki, record) < 260)
    start = time.monotonic()
    command = [ponnuki, "review", record, "--net", "built-in"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as review:
        assert review.stderr
        for line in review.stderr:
            print(f"{time.monotonic() - start:.1f} s: {line}", end="")
    print(f"{time.monotonic() - start:.1f} s: reviewed {count_moves(ponnuki, record)} moves")
    sys.exit(review.returncode)


if __name__ == "__main__":
    main()
