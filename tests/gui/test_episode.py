"""A designer's week: a whole episode, in few actions."""

import json
import re
import shutil
import subprocess

from harness import SOURCE_ROOT, program_path
from overviewing import OVERVIEW_PATIENCE_SECONDS, OverviewTest

MOST_ACTIONS = 60


class Episode(OverviewTest):
    def validate(self, *flags):
        """The ids in the order of play, once the command has found all proved and on target."""
        done = subprocess.run([program_path().parents[1] / "cli/matchsmith", "validate", "--strict",
                               "--format", "json", self.pack, *flags],
                              capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout[-3000:] + done.stderr)
        return [level["path"].split("/")[-1] for level in json.loads(done.stdout)["levels"]]

    def middles(self, names):
        return [sum(self.read(name)["target"]["winRate"]) // 2 for name in names]

    def fill_gallery(self, gallery):
        """The gallery has a random seed, with which a candidate may be missed now and then."""
        def is_full():
            for card in gallery.named(re.compile("^None was found").search):
                self.editor.click(self.editor.find(re.compile("^Replace"), within=card.parent.parent))
            return self.editor.search("15 of 15 found", within=gallery)
        self.editor.wait_for(is_full, "15 candidates", OVERVIEW_PATIENCE_SECONDS)

    def test_fifteen_levels_on_a_falling_curve(self):
        self.pack.mkdir()
        for number in range(9, 15):
            shutil.copy(SOURCE_ROOT / f"levels/campaign/{number:02}.json", self.pack)
        editor = self.open_overview()
        editor.click("Generate…")
        gallery = editor.dialog()
        editor.click(editor.find("Episode", within=gallery))
        editor.type("Caves")
        self.fill_gallery(gallery)
        with_second = editor.find("Keep candidate 2", within=gallery)
        editor.click(editor.find("Replace candidate 2", within=gallery))
        editor.wait_for(lambda: not with_second.has("sensitive"), "the candidate to go")
        self.fill_gallery(gallery)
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
        teeth = [0, 4, 5, 9, 10, 14]
        self.expect(lambda: self.middles(episode[i] for i in teeth), [80, 50, 70, 40, 60, 30])
        self.wait_long_for(re.compile(r"selected · \d+ off target$"))
        editor.click("Tune Selected…")
        done = self.wait_long_for(re.compile(r"^\d+ of \d+ levels reach"), editor.dialog())
        reached, tried = map(int, re.findall(r"\d+", done.name))
        self.assertGreaterEqual(reached, tried - 1)  # tuning misses about one level in a hundred
        editor.answer(f"Apply to {reached} Levels")
        editor.find(f"Changed {reached} levels")
        self.wait_long_for("21 levels · 15 selected" + " · 1 off target" * (tried - reached))
        self.validate(*["--ignore", "off-target"] * (tried - reached))

        editor.key("ctrl+z", "ctrl+z")
        self.expect(self.files, generated)

        x, y, width, height = editor.box("Curve of targets")
        editor.click((x + 34 + (width - 38) * 13.5 / 21, y + height / 2))
        editor.wait_for(lambda: self.row(episode[7][:-5]).has("selected"), "the middle level")
        editor.choose("Actions", "Insert a Level After")
        self.wait_long_for("22 levels · 1 selected")
        names = self.validate()
        self.assertEqual(names[6:14] + names[15:], episode)
        self.assertEqual({name: self.files()[name] for name in episode},
                         {name: generated[name] for name in episode})
        self.assertIn("Episode Caves", self.row(names[14][:-5]).name)
        self.assertLessEqual(editor.actions, MOST_ACTIONS)
