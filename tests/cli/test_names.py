"""Names of levels and files stay text in every output."""

import csv
import io
import json
import unittest
import urllib.parse
from xml.etree import ElementTree

from harness import CommandTest, environment

AWKWARD = "=1+1,\"a\" 'b' <script>&amp; %s%n%0A ]]> 地窖\n::error::x"
STEERING = "\033[2J\r\x7f\u009b\u202e\uffff"
SPELT_OUT = "\\x1b[2J\\x0d\\x7f\\u009b\\u202e\\uffff"
QUICK = {"moves": 2, "goals": {"score": 1}}


class Names(CommandTest):
    def twins(self, name):
        """The second is a duplicate, so the first one's path gets into a message."""
        return [self.level(f"{name}{number}.json", name=name.replace("\udcff", ""), **QUICK)
                for number in [1, 2]]

    def output(self, command, form, paths):
        return self.run_command(command, *paths, "--format", form).stdout

    def test_json(self):
        paths = self.twins(AWKWARD + STEERING)
        for command in ["validate", "analyze"]:
            levels = json.loads(self.output(command, "json", paths))["levels"]
            self.assertEqual([level["path"] for level in levels], paths)
            self.assertEqual(levels[0]["name"], AWKWARD + STEERING)

    def test_junit(self):
        paths = self.twins(AWKWARD)
        cases = ElementTree.XML(self.output("validate", "junit", paths)).findall(".//testcase")
        self.assertEqual([case.get("name") for case in cases], paths)
        self.assertIn(paths[0], cases[1].findtext("system-out"))

    def test_github(self):
        paths = self.twins(AWKWARD)
        annotation, _summary = self.output("validate", "github", paths).splitlines()
        _, head, message = annotation.split("::", 2)
        properties = dict(pair.split("=", 1) for pair in head.removeprefix("warning ").split(","))
        self.assertEqual(urllib.parse.unquote(properties["file"]), paths[1])
        self.assertIn(paths[0], urllib.parse.unquote(message))

    def test_csv(self):
        for name, guard in [(AWKWARD, "'"), ("+1", "'"), ("@a", "'"), (" -1", "'"), ("a=1", "")]:
            paths = self.twins(name)
            rows = list(csv.DictReader(io.StringIO(self.output("analyze", "csv", paths))))
            self.assertEqual([(row["path"], row["name"]) for row in rows],
                             [(guard + path, guard + name) for path in paths])

    def test_html(self):
        paths = self.twins(AWKWARD)
        self.run_command("report", *paths, "-o", "page.html")
        page = ElementTree.fromstring(self.read("page.html"))
        self.assertEqual([heading.text for heading in page.iter("h3")], [AWKWARD] * 2)
        self.assertIn(paths[0], page.findtext("head/title"))
        self.assertIn(paths[0], "".join(page.find(".//p[@class='finding']").itertext()))

    def test_text_keeps_a_name_on_its_line(self):
        lines = self.output("validate", "text", self.twins(AWKWARD)).splitlines()
        self.assertTrue(lines[0].startswith(AWKWARD.replace("\n", "\\n") + "1.json: solvable"))

    def test_no_output_has_a_control_character_or_a_stray_byte(self):
        paths = self.twins(STEERING + "\udcff")
        for line, count in [("validate", 2), ("validate --format json", 2),
                            ("validate --format junit", 2), ("validate --format github", 2),
                            ("analyze", 1), ("analyze", 2), ("analyze --format csv", 2),
                            ("tune --win-rate 100", 1), ("replay --format json", 1),
                            ("solve --write", 1), ("fmt", 2), ("new --force", 1)]:
            done = self.run_command(*line.split(), *paths[:count])
            self.assertRegex(done.stdout + done.stderr, r"\\(x|u00)1b\[2J", line)
            self.assertNotRegex(done.stdout + done.stderr, f"[{STEERING[0]}{STEERING[4:]}]", line)
        self.run_command("report", *paths, "-o", "page.html")
        self.assertIn("\\xff", ElementTree.fromstring(self.read("page.html")).findtext("body/h1"))
        self.assertIn(SPELT_OUT, self.run_command("validate", STEERING, status=2).stderr)

    def test_a_baseline_finds_a_path_that_is_not_utf8(self):
        path = self.level("caf\udce9.json", **QUICK)
        self.write("old", self.output("analyze", "json", [path]))
        level = self.run_json("analyze", path, "--baseline", "old")["levels"][0]
        self.assertEqual(level["bots"][0]["baseline"]["games"], 1000)

    def test_the_locale_changes_nothing(self):
        path = self.level("关卡/地窖.json", **QUICK)
        outputs = {self.run_command("analyze", path, env=environment(LC_ALL=name)).stdout
                   for name in ["C", "C.UTF-8", "zh_CN.GBK", "de_DE.UTF-8"]}
        self.assertEqual(len(outputs), 1)
        self.assertIn(path, outputs.pop())


if __name__ == "__main__":
    unittest.main()
