#!/usr/bin/python3 -B
"""Runs a released command line, and compares what it prints with a recording.

As a script it adds a recording, and never replaces one:

    MATCHSMITH=build/cli/matchsmith MATCHSMITH_CLIENT=build/tests/compat/client \\
        tests/compat/recordings.py [OPTION...] RELEASE/recordings/NAME.json COMMAND...

The command starts with matchsmith, client, loader or autoplay, and runs in a copy of the folder RELEASE.
"""

import argparse
import csv
import io
import json
import math
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator, Optional

HERE = Path(__file__).resolve().parent
SVG_LEAKS = HERE.parent / "support/svg-leaks.txt"
PROGRAMS = {"matchsmith": os.path.abspath(os.environ["MATCHSMITH"]),
            "client": os.path.abspath(os.environ["MATCHSMITH_CLIENT"])}
PROGRAMS |= {name: str(Path(PROGRAMS["client"]).with_name(name)) for name in ["loader", "autoplay"]}
MAY_IMPROVE = {"message", "provedShortest"}


def load(pattern: str) -> dict[Path, Any]:
    """The JSON files that fit the pattern in any release's folder."""
    return {path: json.loads(path.read_bytes()) for path in sorted(HERE.glob(f"release-*/{pattern}"))}


def run(command: list[str], folder: str) -> tuple[int, Any]:
    """Returns the exit status and the output as data. Text for people is no promise, so it is None."""
    leaks = {"LSAN_OPTIONS": f"suppressions={SVG_LEAKS}"} if "svg" in command else {}
    done = subprocess.run([PROGRAMS[command[0]], *command[1:]], cwd=folder, capture_output=True,
                          encoding="utf-8", check=False, env={**os.environ, **leaks})
    if "Sanitizer" in done.stderr or "runtime error" in done.stderr:
        raise AssertionError(done.stderr)
    if command[0] == "client":
        return done.returncode, done.stdout.splitlines()
    if "csv" in command:
        return done.returncode, list(csv.DictReader(io.StringIO(done.stdout)))
    prints_json = "json" in command or command[0] != "matchsmith"
    return done.returncode, json.loads(done.stdout) if prints_json else None


def run_on_copy(command: list[str], release: Path, written: Optional[str]) -> tuple[int, Any]:
    """With `written`, the JSON file of that name stands for the output."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(release, scratch, dirs_exist_ok=True, ignore=shutil.ignore_patterns("recordings"))
        status, output = run(command, scratch)
        return status, json.loads(Path(scratch, written).read_bytes()) if written else output


def with_only(keys: list[str], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: with_only(keys, item) for key, item in value.items() if key in keys}
    return [with_only(keys, item) for item in value] if isinstance(value, list) else value


def kind(value: Any) -> type:
    return float if type(value) is int else type(value)


def differences(recorded: Any, actual: Any, types_only: bool = False,
                place: str = "output") -> Iterator[str]:
    """Yields what `actual` no longer has. It may have more keys, and other wording in messages."""
    if kind(recorded) is not kind(actual):
        yield f"{place} was {recorded!r} and is {actual!r}"
    elif isinstance(recorded, dict):
        for key, value in recorded.items():
            if key not in actual:
                yield f"{place}.{key} is gone"
            else:
                yield from differences(value, actual[key], types_only or key in MAY_IMPROVE,
                                       f"{place}.{key}")
    elif isinstance(recorded, list):
        if len(recorded) != len(actual) and not (types_only and actual):
            yield f"{place} had {len(recorded)} items and has {len(actual)}"
        for index, (was, now) in enumerate(zip(recorded, actual)):
            yield from differences(was, now, types_only, f"{place}[{index}]")
    elif not types_only and recorded != actual:
        if kind(recorded) is not float or not math.isclose(recorded, actual, rel_tol=1e-12):
            yield f"{place} was {recorded!r} and is {actual!r}"


def dump(value: Any, depth: int = 0) -> str:
    """JSON with a line for each state, level or line of output."""
    if not isinstance(value, (dict, list)) or not value or depth == 3:
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        items = [f'"{key}": {dump(item, 3 if key == "command" else depth + 1)}'
                 for key, item in value.items()]
    else:
        items = [dump(item, 3) for item in value]
    indent = "\n" + " " * depth
    brackets = "{}" if isinstance(value, dict) else "[]"
    return f"{brackets[0]}{indent} " + f",{indent} ".join(items) + f"{indent}{brackets[1]}"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--types-only", action="store_true",
                        help="for results that a better solver or tuner may change")
    parser.add_argument("--only", metavar="KEY,KEY", help="record only these keys, at any depth")
    parser.add_argument("--written", metavar="FILE", help="record this JSON file in place of the output")
    parser.add_argument("file", type=Path)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    status, output = run_on_copy(options.command, options.file.resolve().parents[1], options.written)
    recording = {"command": options.command, "status": status, "typesOnly": options.types_only,
                 **({"written": options.written} if options.written else {}),
                 "output": with_only(options.only.split(","), output) if options.only else output}
    with open(options.file, "x", encoding="utf-8") as file:
        file.write(dump(recording) + "\n")


if __name__ == "__main__":
    main()
