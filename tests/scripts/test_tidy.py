"""scripts/tidy remembers a pass, and forgets it with any change that could bring a finding."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/tidy"
CHECKS = "{Checks: '-*,bugprone-macro-parentheses%s', WarningsAsErrors: '*', HeaderFilterRegex: '.'}"
FAULT = "#define TWICE(x) x * 2\n"


@unittest.skipUnless(shutil.which("clang-tidy"), "clang-tidy is not installed")
class Tidy(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.scratch / "a clone"
        self.write(".clang-tidy", CHECKS % "")
        self.write("include/part.h", FAULT.replace("\n", " // NOLINT\n"))
        self.write("main.c", f'#include "part.h"\n#ifdef MORE\n{FAULT}#endif\nint f(int x) {{ return 0; }}\n')
        self.assertIn("1 to check", self.tidy(0))

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def tidy(self, status, flags=""):
        self.write("build/compile_commands.json", json.dumps([{
            "directory": str(self.root / "build"), "file": "../main.c",
            "command": f"ccache cc -I../include {flags} -o main.o -c ../main.c"}]))
        done = subprocess.run([SCRIPT, "build", "main.c"], cwd=self.root, capture_output=True, text=True,
                              env={**os.environ, "XDG_CACHE_HOME": str(self.scratch)})
        self.assertEqual((done.returncode, done.stderr), (status, ""), done.stdout)
        return done.stdout

    def test_a_pass_serves_another_clone(self):
        self.root = self.root.rename(self.scratch / "another")
        self.assertIn("0 to check", self.tidy(0))

    def test_a_comment_in_a_header_counts_and_a_failure_is_not_remembered(self):
        self.write("include/part.h", FAULT)
        for _ in range(2):
            self.assertIn("bugprone-macro-parentheses", self.tidy(1))

    def test_a_new_header_that_comes_first_counts(self):
        self.write("part.h", FAULT)
        self.tidy(1)

    def test_a_missing_header_fails(self):
        (self.root / "include/part.h").unlink()
        self.assertIn("not found", self.tidy(1))

    def test_flags_count(self):
        self.tidy(1, "-DMORE")

    def test_the_configuration_counts(self):
        self.write(".clang-tidy", CHECKS % ",misc-unused-parameters")
        self.assertIn("misc-unused-parameters", self.tidy(1))


if __name__ == "__main__":
    unittest.main()
