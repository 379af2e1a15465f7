"""Each new level has a seed of its own."""

import json

from harness import EditorTest


class NewLevels(EditorTest):
    def test_every_way_to_a_new_level_rolls_a_seed(self):
        pack = self.home / "pack"
        pack.mkdir()
        editor = self.start(pack, pack / "01.json")
        self.expect(lambda: editor.window.name, "01.json")
        editor.key("ctrl+s")
        editor.find("1 level")
        editor.choose("Add Level", "Swap Level")
        self.expect(lambda: editor.window.name[:3], "02-")
        editor.key("ctrl+n")
        editor.answer("Falling")
        editor.key("ctrl+s")
        editor.choose_file(pack / "03.json")
        self.expect(lambda: editor.window.name, "03.json")

        seeds = [seed for path in pack.iterdir()
                 for seed in json.loads(path.read_text("utf-8"))["seeds"]]
        self.assertEqual(len(set(seeds)), 3, seeds)
        self.assertNotIn(1, seeds)
