"""Usage: compare.py BUILD COMMAND...

Runs a port's trace program on the list of games, whose path is added to COMMAND, and fails unless it
prints what trace.c prints in BUILD.
"""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

from games import all_games


def trace(command, games, **options):
    """The lines that a trace program prints for these games."""
    with tempfile.TemporaryDirectory() as scratch:
        listed = Path(scratch, "games.txt")
        listed.write_text("".join(game.line() for game in games), "utf-8")
        return subprocess.check_output([*command, listed], encoding="utf-8", **options).split("\n")


def native_trace(build, games):
    return trace([Path(build, "tests/ports/trace")], games)


def first_difference(native, ported):
    """Says where two traces part, or returns None."""
    game, words = "no game", []
    for expected, actual in itertools.zip_longest(native, ported, fillvalue="(the end)"):
        if expected != actual:
            return f"In {game}, after [{' '.join(words)}]:\n  native: {expected}\n  port:   {actual}"
        if expected.startswith("game "):
            game, words = expected, []
        elif expected.startswith("word "):
            words.append(expected.removeprefix("word "))
    return None


def main(build, *command):
    games = all_games(build)
    native = native_trace(build, games)
    if difference := first_difference(native, trace(command, games)):
        sys.exit(difference)
    print(f"{len(games)} games and {sum(line.startswith('event ') for line in native)} events are the same.")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
