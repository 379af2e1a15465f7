"""Follows each page of the manual as a reader would, in a copy of the samples.

The word after a block's opening fence says what is done with it:

    sh       Its commands are run, and must succeed.
    console  Each command after "$ " is run, and must print the lines under it. A "…" stands for any
             text within a line or, on a line of its own, for any lines.
    json     The command must accept it as a level, a kit or records, or as a part of a level or a kit.
    board    The move is played on the left board, and must give the right one.

A block whose paragraph says "Save this as `NAME`" is first written to that file. Any other block fails,
unless one of the tables below accounts for it.
"""

import json
import os
import re
import shutil
import subprocess
import unittest

import manual
from harness import COMMANDS, PLAIN, PROGRAM, ROOT, CommandTest, environment

# Commands that are not run here, under the reason.
NOT_RUN = {
    "It builds or tests the project itself.": [
        "./dev test", "./dev test --suite swap", "./dev lint", "./dev package", "./dev dist", ".ci/run",
        "meson setup build && meson test -C build", "meson install -C build"],
    "It works on the checkout, and tests/language tries the script on a copy.": [
        "scripts/translations update", "scripts/translations check",
        "scripts/translations template | msginit --no-translator --input=- --locale=de --output=po/de.po"],
    "It needs a package from ./dev dist, which tests/js and tests/csharp unpack and try.": [
        "npm install path/to/build/dist/matchsmith-*.tgz", "node node_modules/matchsmith/example/terminal.js",
        "tar -xzf org.matchsmith.engine-*.tgz && cd package",
        "dotnet run --project Samples~/Console -- Samples~/Board/Level.json"],
    "It needs a Mac.": [
        "cc -O2 -shared -arch arm64 -arch x86_64 -o libmatchsmith.dylib Plugins/Source/*.c"],
    "It needs the records that a browser has saved.": [
        "matchsmith-editor levels/orchard Orchard.records.json"],
}

# The blocks of a page, in one language, that another test checks.
CHECKED_BY = {
    ("docs/ci.md", "sh"): "tests/cli/test_recipes.py",
    ("docs/ci.md", "yaml"): "tests/cli/test_recipes.py",
    ("docs/embedding.md", "c"): "tests/install/test_install.py",
    ("docs/embedding.md", "python"): "tests/install/test_install.py",
    ("docs/embedding.md", "sh"): "tests/install/test_install.py",
    ("docs/tutorial.md", "console"): "tests/gui/test_tutorial.py",
    ("docs/unity.md", "csharp"): "tests/csharp/test_api.py",
    ("docs/web.md", "js"): "tests/js/package.test.js",
}

# Blocks that are neither commands nor files for the command, by page and heading.
SHOWN_ONLY = {
    ("docs/editor-details.md", "The clipboard"): "text for the editor's clipboard",
    ("docs/editor-details.md", "A kit's things on the clipboard"): "text for the editor's clipboard",
    ("docs/editor-details.md", "Pasting from other tools"): "text for the editor's clipboard",
    ("docs/embedding.md", "On Windows"): "commands for Windows",
    ("docs/embedding.md", "Saving and undo"): "the pattern of a saved game",
    ("docs/falling.md", "Shapes"): "a drawing",
    ("docs/falling.md", "Locking"): "a drawing of the rounds within one move",
    ("docs/level-format.md", "Other files in a pack"): "patterns for files that the samples do not have",
    ("docs/packs.md", "Branches"): "a setting for Git",
    ("docs/rules.md", "Random numbers"): "formulas",
    ("docs/rules.md", "Settling"): "formulas",
    ("docs/rules.md", "Test vectors"): "compared with the engine by tests/swap/test_vectors.c",
}

# These pages draw the code's layout, so their blocks without a language are diagrams.
WITH_DIAGRAMS = ["docs/architecture.md"]

# There is no display here, so this stands in for the editor. It fails for a path that does not exist.
EDITOR = '#!/bin/sh\nls -d "$@" >/dev/null\n'
DEV = f"""#!/bin/sh
[ "$1" = run ] || exit 2
shift
case ${{1:-}} in
{"|".join(COMMANDS)}) exec matchsmith "$@" ;;
*) exec matchsmith-editor "$@" ;;
esac
"""

# The things that parts of levels and kits name without defining them.
THINGS = {"vase": {"hp": 2}, "barrel": {"hp": 2}, "wreck": {"size": [3, 2]},
          "buoy": {"hp": 2, "color": "painted"}, "colour-box": {"color": "painted"}}
KIT = {"kind": "kit", "version": 1, "things": THINGS}
KIT_KEYS = set(json.loads(manual.read("schemas/kit.schema.json"))["$defs"]["kit"]["properties"])
LEVEL_KEYS = set(json.loads(manual.read("schemas/level.schema.json"))["properties"])

RUN_HERE = ("sh", "console", "json", "board")
SKIPPED_COMMANDS = {command for commands in NOT_RUN.values() for command in commands}
EXAMPLES = [example for page in manual.PAGES for example in manual.examples(page)]


def commands_of(example):
    """The lines of an sh block, without their comments."""
    lines = (re.sub(r"(^| +)#.*", "", line).strip() for line in example.text.splitlines())
    return [line for line in lines if line]


def file_name_of(example):
    saved = re.search(r"[Ss]ave\s+this\s+as\s+`(.+?)`", example.lead)
    return saved and saved[1]


def pattern_of(output):
    return "".join(r"(?:.*\n)*" if line == "…" else re.escape(line).replace("…", ".*") + "\n"
                   for line in output.splitlines())


def layers_of(rows):
    """Turns a diagram's cells, such as `r`, `r+`, `[r]` and `(r)`, into a level's layers."""
    def layer(symbol_of):
        return ["".join(symbol_of(cell) for cell in row) for row in rows]
    return {"cells": layer(lambda cell: cell.strip("[]()")[0]),
            "specials": layer(lambda cell: cell.strip("[]()")[1:] or "."),
            "locks": layer(lambda cell: "1" if "[" in cell else "."),
            "floor": layer(lambda cell: "1" if "(" in cell else ".")}


class Reader(CommandTest):
    """Gets a test for each page that has examples, at the end of this file."""

    def setUp(self):
        super().setUp()
        for folder in "levels", "examples":
            shutil.copytree(ROOT / folder, folder)
        for path, script in ("bin/matchsmith-editor", EDITOR), ("dev", DEV):
            os.chmod(self.write(path, script), 0o755)
        os.symlink(PROGRAM, "bin/matchsmith")

    def shell(self, script, status=0):
        """Gives what a terminal would show."""
        path = os.path.abspath("bin") + os.pathsep + os.environ["PATH"]
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=environment(PATH=path), check=False,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8")
        if "this build cannot make a page" in done.stdout:
            self.skipTest("built without the playable page")
        self.assertEqual(done.returncode, status, f"{script}\n{done.stdout[-2000:]}")
        return done.stdout

    def check_sh(self, example):
        for command in commands_of(example):
            if command not in SKIPPED_COMMANDS:
                with self.subTest(command):
                    self.shell(command)

    def check_console(self, example):
        before, *runs = re.split(r"^\$ ", example.text, flags=re.M)
        self.assertEqual(before, "", "the block does not start with a command")
        for run in runs:
            command, shown = run.split("\n", 1)
            printed = self.shell(command, status=1 if ": error: " in shown else 0)
            if not re.fullmatch(pattern_of(shown), printed):
                self.assertEqual(shown, printed, command)

    def check_json(self, example):
        is_whole = example.text.startswith("{")
        value = json.loads(example.text if is_whole else f"{{{example.text}}}")
        if not is_whole:
            self.check_part(value)
        elif file_name_of(example) == "broken.json":
            self.run_command("validate", "broken.json", status=1)
        elif value.get("kind") == "records":
            # One attempt is too little for a fit, which gives 1. A faulty file would give 2.
            self.run_command("calibrate", self.level(), "--players", self.write("records.json", example.text),
                             status=1)
        else:
            # Levels that show one rule need not be winnable, but they must be dealt.
            command = ["validate", "--strict", "--ignore", "missing-art"] if "kind" in value else ["replay"]
            self.run_command(*command, self.write("example.json", example.text))

    def check_part(self, members):
        """Members without braces are those of a kit, a level or a thing, or else they are things."""
        if members.keys() <= KIT_KEYS:
            kit = {**KIT, **members}
        elif members.keys() <= LEVEL_KEYS:
            self.write("harbour.kit.json", json.dumps(KIT))
            self.run_command("replay", self.write("part/level.json", json.dumps({**PLAIN, **members})))
            return
        elif members.keys() <= {"onBreak", "onTurn"}:
            kit = {**KIT, "things": {"example": members}}
        else:
            kit = {**KIT, "things": members}
        self.run_command("validate", "--strict", "--ignore", "missing-art", self.write("part.json", json.dumps(kit)))

    def check_board(self, example):
        columns, *rows = [re.sub(r"([])])", r"\1 ", line).split() for line in example.text.splitlines()]
        width = len(columns) // 2
        (move,) = [word for row in rows for word in row[width + 1:-width - 1] if word != "→"]
        before = layers_of([row[1:width + 1] for row in rows])
        after = layers_of([row[-width:] for row in rows])
        self.level(width=width, height=len(rows), board=before, goals={"score": 1000000},
                   rules={"refill": False, "deadlock": "lose"})
        played = self.run_json("replay", "level.json", "--play", move)["states"][1]["board"]
        bare = ["." * width] * len(rows)
        self.assertEqual({layer: played.get(layer, bare) for layer in after}, after)

    def follow(self, page):
        for example in manual.examples(page):
            with self.subTest(heading=example.heading):
                if file_name_of(example):
                    self.write(file_name_of(example), example.text)
                if example.language in RUN_HERE and (page, example.language) not in CHECKED_BY:
                    getattr(self, "check_" + example.language)(example)


class Accounts(unittest.TestCase):
    maxDiff = None

    def test_the_blocks_that_nothing_runs_are_just_those_that_are_listed(self):
        left = {(example.page, example.heading) for example in EXAMPLES
                if example.language not in RUN_HERE and not file_name_of(example)
                and (example.page, example.language) not in CHECKED_BY
                and not (example.page in WITH_DIAGRAMS and example.language in ("", "text"))}
        self.assertEqual(left, set(SHOWN_ONLY))

    def test_each_command_that_is_not_run_is_still_in_the_manual(self):
        written = {command for example in EXAMPLES if example.language == "sh" for command in commands_of(example)}
        self.assertEqual(SKIPPED_COMMANDS - written, set())

    def test_each_other_test_still_reads_its_page(self):
        for (page, language), test in CHECKED_BY.items():
            with self.subTest(test):
                self.assertIn(language, [example.language for example in manual.examples(page)])
                # The npm package carries its page under another name.
                self.assertIn("MANUAL.md" if page == "docs/web.md" else page, manual.read(test))


class Links(unittest.TestCase):
    def test_each_leads_to_a_file_and_a_heading(self):
        for page in manual.PAGES:
            for link in manual.links(page):
                with self.subTest(page=page, link=link):
                    path, _, anchor = link.partition("#")
                    target = (ROOT / page).parent / path if path else ROOT / page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, manual.anchors(target))

    def test_the_readme_leads_to_every_page(self):
        self.assertEqual(set(manual.PAGES) - set(manual.links("README.md")), {"README.md"})


for name in {example.page for example in EXAMPLES
             if example.language in RUN_HERE and (example.page, example.language) not in CHECKED_BY}:
    setattr(Reader, "test_" + re.sub(r"\W", "_", name.removesuffix(".md")), lambda self, page=name: self.follow(page))

if __name__ == "__main__":
    unittest.main()
