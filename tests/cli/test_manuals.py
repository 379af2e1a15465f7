"""The man page, the manual and the completion name all that --help does, and no more."""

import re
import subprocess
import unittest

from harness import COMMANDS, ROOT, CommandTest


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def complete(*words):
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _matchsmith; '
              'echo "${COMPREPLY[@]}"')
    line = ["bash", "-c", script, ROOT / "cli/matchsmith.bash", "matchsmith", *words]
    return subprocess.check_output(line, text=True).split()


class Manuals(CommandTest):
    def flags(self, command):
        text = self.run_command(command, "--help").stdout
        return flags_in(text.split("Options:")[1].split("Example:")[0]) - {"--help"}

    def assert_sections_match(self, text, heading):
        for command in COMMANDS:
            section = re.search(rf"(?sm)^{heading} {command}\b(.*?)^({heading}|\.SH) ", text)
            self.assertEqual(flags_in(section[1]), self.flags(command), command)

    def test_man_page(self):
        text = self.read(ROOT / "cli/matchsmith.1").decode().replace("\\-", "-")
        self.assert_sections_match(text, r"\.SS")

    def test_manual(self):
        text = self.read(ROOT / "docs/cli.md").decode()
        self.assert_sections_match(re.sub(r"```.*?```", "", text, flags=re.S), "##")

    def test_every_finding_code_has_a_cure(self):
        table = self.read(ROOT / "engine/core/findings.c").decode()
        page = self.read(ROOT / "docs/ci.md").decode()
        cures = re.findall(r"^\| `([a-z-]+)` \|.+\|.+\|$", page, re.M)
        self.assertEqual(cures, re.findall(r'\[MS_CODE_\w+\] = "(.*)"', table))

    def test_completion_of_commands_and_flags(self):
        overview = self.run_command("--help").stdout
        listed = re.findall(r"^  ([a-z]+)  ", overview, re.M)
        self.assertEqual(listed, COMMANDS)
        self.assertCountEqual(complete(""), listed + list(flags_in(overview)))
        for command in COMMANDS:
            self.assertCountEqual(complete(command, "--"), self.flags(command) | {"--help"})

    def test_completion_of_values(self):
        for command, flag in [("validate", "--format"), ("analyze", "--format"), ("tune", "--by"),
                              ("solve", "--format"), ("new", "--mode"),
                              ("report", "--ignore"), ("render", "--format")]:
            refusal = self.run_command(command, flag, "?", status=2).stderr
            offered = re.search("one of (.*), not", refusal)[1].split(", ")
            self.assertEqual(complete(command, flag, ""), offered)
            self.assertEqual(complete(command, flag, "="), offered)

    def test_completion_of_bots(self):
        refusal = self.run_command("analyze", "--bot", "?", status=2).stderr
        offered = re.search("takes (.*), or player:N", refusal)[1].split(", ")
        self.assertEqual(complete("analyze", "--bot", ""), offered + ["player:50"])


if __name__ == "__main__":
    unittest.main()
