#!/usr/bin/env python3
"""Replays a level's stored solutions through libmatchsmith:  replay.py LEVEL.json"""

import ctypes
import json
import sys
from pathlib import Path

STATUS_WON = 1

library = ctypes.CDLL("libmatchsmith.so.1")
Handle = ctypes.c_void_p
for name, result, arguments in [
    ("ms_level_read_with_kit", Handle, [ctypes.c_char_p, ctypes.c_size_t] * 2 + [Handle]),
    ("ms_level_free", None, [Handle]),
    ("ms_game_new", Handle, [Handle, ctypes.c_uint32, Handle]),
    ("ms_game_play", ctypes.c_int, [Handle, ctypes.c_char_p]),
    ("ms_game_status", ctypes.c_int, [Handle]),
    ("ms_game_score", ctypes.c_int64, [Handle]),
    ("ms_game_free", None, [Handle]),
]:
    getattr(library, name).restype = result
    getattr(library, name).argtypes = arguments


def replay(level: int, seed: int, moves: str) -> str:
    game = library.ms_game_new(level, seed, None)
    if not game:
        return "cannot be dealt"
    for word in moves.split():
        library.ms_game_play(game, word.encode())
    outcome = "won" if library.ms_game_status(game) == STATUS_WON else "not won"
    score = library.ms_game_score(game)
    library.ms_game_free(game)
    return f"{outcome} with {score} points"


def main(path: str) -> None:
    text = Path(path).read_bytes()
    keys = json.loads(text)
    named = keys.get("kit")
    kit = (Path(path).resolve().parent / named).read_bytes() if isinstance(named, str) else b""
    level = library.ms_level_read_with_kit(text, len(text), kit, len(kit), None)
    if not level:
        sys.exit(f"{path} is not a level")
    for seed, moves in keys.get("solutions", {}).items():
        print(f"seed {seed}: {replay(level, int(seed), moves)}")
    library.ms_level_free(level)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
