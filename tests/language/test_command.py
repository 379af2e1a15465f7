"""The command prints and writes the same bytes under a Chinese locale as under none."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["MATCHSMITH"])
PLAIN = {"version": 1, "name": "第一关", "width": 5, "height": 5, "seeds": [1], "moves": 9,
         "goals": {"red": 3}, "meta": {"奖励": 0.5}}
LEVELS = {"好": PLAIN, "无源": {**PLAIN, "goals": {"crate": 1}}, "错键": {**PLAIN, "mvoes": 9}}


def run(words, locale):
    """The exit status, both streams, and the files that are left."""
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, "关卡包")
        pack.mkdir()
        for name, level in LEVELS.items():
            (pack / f"{name}.json").write_text(json.dumps(level, ensure_ascii=False), "utf-8")
        done = subprocess.run([PROGRAM, *words.split()], cwd=scratch, capture_output=True,
                              env={**os.environ, "LC_ALL": locale, "LANGUAGE": locale}, check=False)
        files = {path.name: path.read_bytes() for path in pack.iterdir()}
        return done.returncode, (done.stdout + done.stderr).decode(), files


class Command(unittest.TestCase):
    def test_the_locale_changes_nothing(self):
        for words, expected in [
            ("validate 关卡包", "关卡包/无源.json"),
            ("validate 关卡包 --format json", '"unknown-key"'),
            ("validate 没有.json", "No such file"),
            ("validate --nonsense", "--nonsense"),
            ("solve 关卡包/好.json --write", "好"),
            ("fmt 关卡包", "unknown key"),
        ]:
            with self.subTest(words):
                chinese = run(words, "zh_CN.UTF-8")
                self.assertIn(expected, chinese[1])
                self.assertEqual(chinese, run(words, "C"))


if __name__ == "__main__":
    unittest.main()
