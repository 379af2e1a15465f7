"""A designer's week: a whole episode, in few actions."""

import json
import re
import shutil
import subprocess

from harness import SOURCE_ROOT, program_path
from overviewing import OverviewTest

MOST_ACTIONS = 60


class Episode(OverviewTest):
    def validate(self):
        """The ids in the order of play, once the command has found all proved and on target."""
        done = subprocess.run([program_path().parents[1] / "cli/matchsmith", "validate", "--strict",
                               "--format", "json", self.pack], capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout[-3000:] + done.stderr)
        return [level["path"].split("/")[-1] for level in json.loads(done.stdout)["levels"]]

    def middles(self, names):
        return [sum(self.read(name)["target"]["winRate"]) // 2 for name in names]

    def test_fifteen_levels_on_a_falling_curve(self):
        self.pack.mkdir()
        for number in range(9, 15):
            shutil.copy(SOURCE_ROOT / f"levels/campaign/{number:02}.json", self.pack)
        editor = self.open_overview()
        editor.click("Generate…")
        gallery = editor.dialog()
        editor.click(editor.find("Episode", within=gallery))
        editor.type("Caves")
        self.wait_long_for("15 of 15 found", gallery)
        editor.click(editor.find("Replace candidate 2", within=gallery))
        editor.find("14 of 15 found", within=gallery)
        self.wait_long_for("15 of 15 found", gallery)
        editor.answer("Add 15 Levels")
        self.wait_long_for("21 levels · 15 selected")
        episode = self.validate()[6:]
        self.assertEqual(self.middles(episode), [round(80 - 50 * i / 14) for i in range(15)])
        self.assertEqual(self.order()[6:], ["[Caves]"] + [name[:-5] for name in episode])

        # The same levels, brought onto a saw-tooth.
        generated = self.files()
        presets = editor.find("Presets")
        editor.click(presets)
        editor.click(editor.find("Curve", "combo box", presets))
        editor.key("Down", "Return")
        editor.click(editor.find("Set Targets", within=presets))
        self.expect(lambda: self.middles(episode),
                    [80, 75, 70, 65, 60, 65, 60, 55, 50, 45, 50, 45, 40, 35, 30])
        self.wait_long_for(re.compile(r"selected · \d+ off target$"))
        editor.click("Tune Selected…")
        done = self.wait_long_for(re.compile(r"^(\d+) of \1 levels? reach"), editor.dialog())
        editor.answer(re.compile(f"^Apply to {done.name.split()[0]} Level"))
        self.wait_long_for("21 levels · 15 selected")
        self.validate()
        self.assertLessEqual(editor.actions, MOST_ACTIONS)

        editor.key("ctrl+z", "ctrl+z")
        self.expect(self.files, generated)

        self.select(episode[7][:-5])
        editor.choose("Actions", "Insert a Level After")
        self.wait_long_for("22 levels · 1 selected")
        names = self.validate()
        self.assertEqual(names[6:14] + names[15:], episode)
        self.assertEqual({name: self.files()[name] for name in episode},
                         {name: generated[name] for name in episode})
        self.assertIn("Episode Caves", self.row(names[14][:-5]).name)
