"""Full disks, closed pipes and signals leave every level whole."""

import fcntl
import json
import os
import resource
import shutil
import signal
import subprocess
import unittest

from harness import PROGRAM, CommandTest, environment

EASY = {"goals": {"score": 1}}  # any move wins


class Faults(CommandTest):
    def make_pack(self):
        """Its output overfills a pipe, so a command that nobody reads cannot get to the end."""
        shutil.rmtree("pack", ignore_errors=True)
        self.paths = [self.level(f"pack/{'long' * 50}{number}.json", seeds=[number], **EASY)
                      for number in range(60)]
        self.levels = [json.loads(self.read(path)) for path in self.paths]

    def assert_whole(self):
        for path, old in zip(self.paths, self.levels):
            self.assertIn(json.loads(self.read(path)), [old, {**old, "moves": 1}])

    def start(self, *words):
        """Returns the process once it has printed something, and the rest of both its streams."""
        ours, theirs = os.pipe()
        fcntl.fcntl(theirs, fcntl.F_SETPIPE_SZ, 4096)
        process = subprocess.Popen([PROGRAM, *words], stdout=theirs, stderr=theirs,
                                   env=environment(),
                                   preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        os.close(theirs)
        output = self.enterContext(open(ours, "rb", buffering=0))
        output.read(1)
        return process, output

    def test_a_signal_while_a_pack_is_rewritten(self):
        for line in ["fmt pack", "tune pack --win-rate 100 --write"]:
            for number in [signal.SIGINT, signal.SIGTERM, signal.SIGKILL]:
                self.make_pack()
                process, _ = self.start(*line.split())
                process.send_signal(number)
                self.assertEqual(process.wait(), -number)
                self.assert_whole()
                if number != signal.SIGKILL:
                    self.assertEqual(len(os.listdir("pack")), len(self.paths))

    def test_a_level_that_is_saved_meanwhile_is_kept(self):
        # The errors of the seeds that have no win fill the pipe between the load and the save.
        path = self.level(f"{'long' * 50}.json", seeds=list(range(64)), moves=1, goals={"red": 5})
        process, output = self.start("solve", path, "--write")
        self.write(path, "a designer's newer work")
        self.assertIn(b"changed while this ran", output.readall())
        self.assertEqual((process.wait(), self.read(path)), (2, b"a designer's newer work"))

    def test_ctrl_c_ends_a_long_run(self):
        process, _ = self.start("analyze", self.level(), "--games", "100000000", "--format", "json")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), -signal.SIGINT)

    def test_a_closed_pipe(self):
        self.make_pack()
        process, output = self.start("fmt", "pack")
        output.close()
        self.assertEqual(process.wait(), -signal.SIGPIPE)
        self.assert_whole()

    def test_a_closed_pipe_where_its_signal_is_ignored(self):
        ours, theirs = os.pipe()
        os.close(ours)
        self.run_command("validate", self.level(), stdout=theirs, restore_signals=False, status=2)
        os.close(theirs)

    def test_a_full_disk_on_standard_output(self):
        path = self.level()
        for line in ["--version", f"validate {path}", f"validate {path} --format junit",
                     f"solve {path}", f"replay {path}", f"analyze {path} --games 1 --format csv",
                     f"tune {path} --win-rate 100", f"fmt {path}", "new new.json"]:
            with open("/dev/full", "wb") as full:
                done = self.run_command(*line.split(), stdout=full, status=2)
            self.assertIn("cannot write the results", done.stderr)

    def test_a_write_that_fails_half_way_keeps_the_old_bytes(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

        path = self.level(**EASY)
        before = self.read(path)
        for line in ["fmt", "solve --write", "tune --win-rate 100 --write", "new --force"]:
            done = self.run_command(*line.split(), path, preexec_fn=limit_files, status=2)
            self.assertIn("cannot write level.json", done.stderr)
            self.assertEqual((self.read(path), os.listdir()), (before, [path]))

    def test_a_level_that_cannot_be_written_stops_no_other(self):
        self.level("a.json", notes="long " * 1000)
        self.level("b.json")
        done = self.run_command("fmt", ".", status=2,
                                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
        self.assertEqual(done.stdout, "./b.json: rewritten\n")


if __name__ == "__main__":
    unittest.main()
