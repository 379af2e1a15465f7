"""Paths that are no plain files, and files that are built to exhaust memory."""

import os
import resource
import subprocess
import unittest

from harness import PROGRAM, CommandTest

READERS = ["validate", "solve", "replay", "analyze", "tune --win-rate 40", "fmt",
           "report -o page.html", "render -o board.png"]


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


class OddPaths(CommandTest):
    def setUp(self):
        super().setUp()
        os.mkfifo("pipe.png")
        os.symlink("/dev/null", "device.png")
        os.symlink("loop.png", "loop.png")
        self.odd_paths = ["pipe.png", "device.png", "loop.png"]

    def test_none_is_read(self):
        for line in READERS + [f"analyze {self.level()} --baseline"]:
            for path in self.odd_paths + ["missing.json"]:
                done = self.run_command(*line.split(), path, status=2, timeout=60)
                self.assertIn(f"cannot read {path}: ", done.stderr)

    def test_none_is_written(self):
        for line in [f"render {self.level()} -o", "new --force"]:
            for path in self.odd_paths:
                done = self.run_command(*line.split(), path, status=2, timeout=60)
                self.assertIn(f"cannot write {path}: ", done.stderr)
                self.assertFalse(os.path.isfile(path))

    def test_a_file_that_two_paths_lead_to_is_rewritten_once(self):
        os.symlink("a.json", "link.json")
        for line in ["fmt", "tune --win-rate 50 --write"]:
            self.level("a.json", moves=40, goals={"red": 30})
            once = self.run_command(*line.split(), "a.json").stdout
            self.level("a.json", moves=40, goals={"red": 30})
            self.assertEqual(self.run_command(*line.split(), "a.json", "a.json", ".").stdout, once)


class LittleMemory(CommandTest):
    def setUp(self):
        super().setUp()
        if subprocess.run([PROGRAM, "--version"], preexec_fn=cap_memory, capture_output=True,
                          check=False).returncode != 0:
            self.skipTest("a sanitizer cannot start with so little address space")

    def run_capped(self, *words, status):
        return self.run_command(*words, status=status, preexec_fn=cap_memory)

    def test_what_is_too_large_or_too_deep_is_refused(self):
        os.truncate(self.write("huge.json", "{"), 4 << 30)
        self.write("deep.json", "[" * 1000000)
        for path, cause in [("huge.json", "too large"), ("deep.json", "is not the output")]:
            for line in READERS:
                done = self.run_capped(*line.split(), path, status=1)
                self.assertIn("[too-large]", done.stdout + done.stderr)
            done = self.run_capped("analyze", self.level(), "--baseline", path, status=2)
            self.assertIn(cause, done.stderr)

    def test_any_number_of_jobs_fits(self):
        for number in range(200):
            self.level(f"{number}.json")
        self.run_capped("analyze", ".", "--games", 20, "--jobs", 1024, status=0)

    def test_large_files_are_spread_over_batches(self):
        for number in range(8):
            self.level(f"{number}.json", seeds=[number], meta={"text": "x" * 700000})
        for shard, numbers in [("1/1", "01234567"), ("2/2", "1357")]:
            lines = self.run_capped("validate", ".", "--shard", shard, status=0).stdout.splitlines()
            self.assertEqual([line.split(":")[0] for line in lines[:-1]],
                             [f"./{number}.json" for number in numbers])


if __name__ == "__main__":
    unittest.main()
