"""Times the command as a whole process: its speed beside the yardstick, and how it scales."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Optional

ROUNDS = 5


def run(*command: object) -> tuple[float, float, str]:
    """Returns the seconds, the peak memory in MiB and the output."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "--quiet", "--format=%M", *map(str, command)],
                          capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return seconds, int(done.stderr.split()[-1]) / 1024, done.stdout


def write_level(path: Path, **keys: object) -> Path:
    level = {"version": 1, "width": 9, "height": 9, "moves": 30, "goals": {"red": 10**9}, **keys}
    path.write_text(json.dumps(level))
    return path


def moves_a_second(command: str, path: Path, games: int) -> float:
    seconds, _, output = run(command, "analyze", path, "--bot", "random", "--jobs", 1,
                             "--games", games, "--format", "json")
    levels = json.loads(output)["levels"]
    return sum(bot["movesPlayed"] for level in levels for bot in level["bots"]) / seconds


def show_speed(command: str, yardstick: Optional[str], pack: Path, kit_pack: Path,
               scratch: Path) -> None:
    print("analyze --bot random --jobs 1, as a whole process")
    for name, path, games in [
        ("plain rules", write_level(scratch / "plain.json", rules={"specials": False}), 40000),
        ("specials on", write_level(scratch / "specials.json"), 40000),
        ("the pack", pack, 1000),
        ("the kit pack", kit_pack, 1000),
    ]:
        speeds, ratios = [], []
        for _ in range(ROUNDS):
            speeds.append(moves_a_second(command, path, games))
            if yardstick:
                ratios.append(speeds[-1] / float(run(yardstick, 100000)[2].split()[0]))
        ratio = f"{statistics.median(ratios):7.1f}×" if ratios else ""
        print(f"  {name:22} {statistics.median(speeds):10.0f} a second {ratio}")


def write_pack(folder: Path, count: int) -> Path:
    folder.mkdir(exist_ok=True)
    for number in range(count):
        write_level(folder / f"{number}.json", seeds=[number], moves=20, goals={"red": 45})
    return folder


def show_scale(command: str, scratch: Path, words: list[str], count: int) -> None:
    packs = [write_pack(scratch / f"pack-{size}", size) for size in (count, 10 * count)]
    rounds = [[run(command, *words, pack)[:2] for pack in packs] for _ in range(3)]
    (_, small_memory), (seconds, memory) = rounds[-1]
    ratio = statistics.median(large[0] / small[0] for small, large in rounds)
    print(f"  {words[0]} {10 * count} levels: {seconds:.2f} s, {ratio:.1f}× the time of {count}; "
          f"{memory:.1f} MiB against {small_memory:.1f}")


def show_worst_levels(command: str, scratch: Path) -> None:
    cells = [f"{column}{row}" for row in range(1, 17) for column in "abcdefghijklmnop"]
    print("validate --jobs 1 on 16×16, with two colours, 999 moves and a goal out of reach")
    for name, keys in [
        ("open board", {}),
        ("all spawners", {"board": {"spawners": ["v" * 16] * 16}}),
        ("rows of gaps", {"board": {"cells": ["." * 16, ":" * 16] * 8}}),
        ("255 portals", {"portals": [{"from": a, "to": b} for a, b in zip(cells, cells[1:])]}),
    ]:
        keys.update(width=16, height=16, colors=2, moves=999, goals={"bomb": 10**9}, seeds=[1])
        level = write_level(scratch / "worst.json", **keys)
        seconds, memory, _ = run(command, "validate", level, "--jobs", 1)
        write_level(level, **keys, target={"winRate": [40, 60]})
        judging, _, _ = run(command, "validate", level, "--jobs", 1, "--budget", 1)
        print(f"  {name:14} {seconds:.1f} s a seed, {memory:.0f} MiB; {judging:.0f} s for a target")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--yardstick")
    parser.add_argument("--pack", type=Path, required=True)
    parser.add_argument("--kit-pack", type=Path, required=True)
    parser.add_argument("section", choices=["process", "scale"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.section == "process":
            show_speed(options.command, options.yardstick, options.pack, options.kit_pack,
                       Path(folder))
            return
        print("Scale, on all threads")
        show_scale(options.command, Path(folder), ["analyze", "--games", "200"], 50)
        show_scale(options.command, Path(folder), ["validate"], 1000)
        show_worst_levels(options.command, Path(folder))


if __name__ == "__main__":
    main()
