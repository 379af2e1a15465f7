"""Help, wrong usage, and what a terminal gets."""

import contextlib
import os
import pty
import shlex
import subprocess
import unittest

from harness import COMMANDS, MATCHED, PROGRAM, CommandTest, environment


class Help(CommandTest):
    def test_version(self):
        self.assertRegex(self.run_command("--version").stdout, r"^matchsmith \d+\.\d+\.\d+\n$")

    def test_the_overview_lists_every_command(self):
        overview = self.run_command("--help").stdout
        for command in COMMANDS:
            self.assertIn(f"\n  {command} ", overview)
        self.assertEqual(self.run_command(status=2).stderr, overview)

    def test_help_about_help_is_the_overview(self):
        self.assertEqual(self.run_command("help", "--help").stdout, self.run_command("-h").stdout)

    def test_every_example_is_right_usage(self):
        for command in COMMANDS:
            text = self.run_command(command, "--help").stdout
            self.assertEqual(self.run_command("help", command).stdout, text)
            example = shlex.split(text.split("Example:")[1].split(">")[0])
            self.assertEqual(example[:2], ["matchsmith", command])
            self.assertRegex(self.run_command(*example[1:], status=2).stderr,
                             "^matchsmith: (cannot (read|write) levels/|this build cannot make a page)")

    def test_a_typo_gets_the_nearest_command(self):
        for typo, meant in [("valdate", "validate"), ("analyse", "analyze"), ("SOLVE", "solve")]:
            self.assertIn(f'Did you mean "{meant}"', self.run_command(typo, status=2).stderr)
        self.assertNotIn("Did you mean", self.run_command("xyzzy", status=2).stderr)


class WrongUsage(CommandTest):
    def test_each_is_refused_with_its_cause(self):
        self.level("a.json")
        for line, cause in [
            ("validate", "needs a PATH"),
            ("validate a.json --bogus", "--bogus"),
            ("validate a.json --seed 1", "--seed"),
            ("validate a.json --budget", "--budget"),
            ("validate a.json --budget 1e6", "whole number"),
            ("validate a.json --format csv", "text, json, junit, github"),
            ("validate a.json --jobs 0", "from 1"),
            ("validate a.json --shard 0/2", "I/N"),
            ("validate a.json --shard 3/2", "I/N"),
            ("validate a.json --shard 2", "I/N"),
            ("validate a.json --shard=", "I/N"),
            ("validate a.json --ignore nonsense", "dead-cell"),
            ("validate a.json --ignore unsolvable", "dead-cell"),
            ("validate a.json --strict=false", "takes no value"),
            ("solve a.json --write=no", "takes no value"),
            ("solve a.json a.json", "one too many"),
            ("solve .", "is a folder"),
            ("analyze a.json --bot human", "casual"),
            ("analyze a.json --games 0", "from 1"),
            ("tune a.json", "--win-rate"),
            ("tune a.json --win-rate 101", "0 to 100"),
            ("tune a.json --win-rate nan", "0 to 100"),
            ("tune a.json --win-rate 40 --by luck", "limit, seeds"),
            ("tune a.json --win-rate 40 --by goals,", "goals, colors, board"),
            ("export a.json", "-o FILE.html"),
            ("export a.json -o a.json", "-o FILE.html"),
            ("render a.json", "-o FILE.png"),
            ("render a.json -o a.json", "-o FILE.png"),
            ("report a.json -o a.json", "-o FILE.html"),
            ("report a.json -o no/a.html", "there is no folder no"),
            ("new b.json --width 17", "1 to 16"),
            ("new b.json --height 17", "1 to 16 high"),
            ("new b.json --mode falling --width 3", "4 to 16 wide"),
            ("new b.json --width 2 --height 2", "too small"),
        ]:
            self.assertIn(cause, self.run_command(*line.split(), status=2).stderr, line)
        self.assertEqual(os.listdir(), ["a.json"])

    def test_numbers_are_decimal_and_whole(self):
        path = self.level()
        for typed, seed in [("010", 10), ("0", 0), ("4294967295", 4294967295)]:
            self.assertEqual(self.run_json("replay", path, "--seed", typed)["seed"], seed)
        for typed in ["4294967296", "-1", "+1", " 1", "1 ", "0x10", "1.0", "", "１"]:
            self.run_command("replay", path, "--seed", typed, status=2)

    def test_two_dashes_end_the_flags(self):
        self.run_command("validate", "--", self.level("--strict.json"))


class Terminal(CommandTest):
    def on_terminal(self, *words, **variables):
        ours, theirs = pty.openpty()
        shown = b""
        with subprocess.Popen([PROGRAM, *words], stdout=theirs, stderr=theirs,
                              env=environment(**variables)):
            os.close(theirs)
            with contextlib.suppress(OSError):  # Linux's way to say that the other end closed
                while block := os.read(ours, 65536):
                    shown += block
        os.close(ours)
        return shown.decode()

    def setUp(self):
        super().setUp()
        self.level("1.json")
        self.level("2.json", **MATCHED)

    def test_a_pipe_gets_no_colour_and_no_bar(self):
        done = self.run_command("validate", ".", status=1)
        self.assertNotIn("\033", done.stdout)
        self.assertEqual(done.stderr, "")

    def test_a_terminal_gets_both(self):
        shown = self.on_terminal("validate", ".")
        self.assertIn("\033[1;31merror", shown)
        self.assertIn("░ 0/2", shown)

    def test_no_color(self):
        self.assertNotRegex(self.on_terminal("validate", ".", NO_COLOR="1"), "\033\\[[0-9;]*m")

    def test_the_bar_leaves_no_trace_and_erases_nothing(self):
        for form in ["text", "json", "junit", "github"]:
            shown = self.on_terminal("validate", ".", "--format", form, NO_COLOR="1")
            left = [line.split("\r\033[K")[-1] for line in shown.split("\r\n")]
            piped = self.run_command("validate", ".", "--format", form, status=1).stdout
            self.assertEqual("\n".join(left), piped)


if __name__ == "__main__":
    unittest.main()
