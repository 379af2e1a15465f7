"""Runs the real matchsmith command in a scratch folder."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CASES = HERE / "cases"
PROGRAM = os.path.abspath(os.environ["MATCHSMITH"])
COMMANDS = ["validate", "solve", "replay", "analyze", "tune", "explain", "calibrate", "report",
            "render", "export", "generate", "fmt", "new"]

PLAIN = {"version": 1, "width": 7, "height": 7, "seeds": [1], "colors": 5, "moves": 12,
         "goals": {"red": 10}}
FALLING = {"mode": "falling", "width": 6, "height": 10, "colors": None, "moves": 12,
           "goals": {"lines": 3}}
MATCHED = {"board": {"cells": ["..rrr.."] + ["......."] * 6}}
STARVED = {"board": {"cells": ["......."] * 4 + ["#######"] + ["......."] * 2}}


def environment(**changes):
    inherited = {key: value for key, value in os.environ.items()
                 if key not in ("NO_COLOR", "GITHUB_WORKSPACE")}
    return {**inherited, "LC_ALL": "C", "TERM": "xterm", **changes}


class CommandTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(scratch.name)

    def write(self, path, contents):
        file = pathlib.Path(path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def level(self, path="level.json", **changes):
        """Writes the plain level with some keys changed. None removes a key."""
        keys = {key: value for key, value in {**PLAIN, **changes}.items() if value is not None}
        return self.write(path, json.dumps(keys, indent=1))

    def read(self, path):
        return pathlib.Path(path).read_bytes()

    def run_command(self, *words, status=0, env=None, **options):
        """Checks the exit status, and that both streams are valid UTF-8."""
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([PROGRAM, *map(str, words)], stderr=subprocess.PIPE, check=False,
                              env=env or environment(), **options)
        done.stdout, done.stderr = (done.stdout or b"").decode(), done.stderr.decode()
        self.assertEqual(done.returncode, status, f"{words}\n{done.stdout[:2000]}{done.stderr}")
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error|CRITICAL")
        return done

    def run_json(self, *words, status=0):
        return json.loads(self.run_command(*words, "--format", "json", status=status).stdout)

    def codes(self, *words, status=0):
        """The codes that validate finds, by path."""
        levels = self.run_json("validate", *words, status=status)["levels"]
        return {level["path"]: [finding["code"] for finding in level["findings"]]
                for level in levels}
