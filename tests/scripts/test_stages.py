"""The stages of .ci/run: no failure is lost among those that run side by side."""

import subprocess
import unittest
from pathlib import Path

STAGES = Path(__file__).resolve().parents[2] / ".ci/stages.sh"


def run(*lines):
    script = "\n".join(["set -euo pipefail", 'source "$0"', *lines, "finish_stages"])
    return subprocess.run(["env", "--default-signal=INT", "bash", "-c", script, STAGES],
                          capture_output=True, text=True)


class Stages(unittest.TestCase):
    def test_each_stage_shows_its_output_and_its_time(self):
        done = run("stage a echo one", "stage b echo two", "stage c echo three")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("==== b\ntwo\n", done.stdout)
        self.assertRegex(done.stdout, r"\nc +\d+ s +\d+ s +passed\nall ")

    def test_an_early_failure_fails_the_run_and_stops_no_other_stage(self):
        done = run("stage a false", "finish_stages || true", *(f"stage {name} true" for name in "bcd"))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"\na .* FAILED\nb .* passed\nc .* passed\nd .* passed\n")

    def test_the_end_of_a_failed_stage_is_shown_again_before_the_table(self):
        done = run("stage a sh -c 'echo cause; false'", "finish_stages || true", "stage b echo fine")
        self.assertIn("fine\n==== The end of a\ncause\n\nStage ", done.stdout)

    def test_what_a_failed_test_printed_is_shown_again_however_early_it_failed(self):
        done = run("tests() { printf '―――― ✀ ――――\\ncause\\n――――\\n'; seq 100; false; }", "stage a tests")
        self.assertIn("==== The end of a\n―――― ✀ ――――\ncause\n――――\n71\n", done.stdout)

    def test_a_stage_that_is_killed_has_failed(self):
        done = run("die() { kill -KILL $BASHPID; }", "stage a true", "stage b die")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"\nb .* FAILED\n")

    def test_ctrl_c_reaches_a_stage(self):
        self.assertEqual(run("stage a sh -c 'kill -INT $$'").returncode, 1)


if __name__ == "__main__":
    unittest.main()
