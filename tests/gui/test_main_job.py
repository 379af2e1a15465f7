"""The whole main job: paint a level, save it, have it proved, and play it to a win."""

import json
import re

from harness import EditorTest
from preview import Preview


class MainJob(EditorTest):
    def test_from_nothing_to_a_win(self):
        editor = self.start()
        editor.key("ctrl+n")
        editor.answer("Swap")
        self.expect(lambda: editor.size, (9, 9))

        editor.click("Red")
        editor.click("Rectangle")
        editor.drag_cells("a1", "i9")
        editor.find(re.compile("^Cannot be played"))
        editor.key("ctrl+z")

        # Two reds in every three cells make no line, and two prisms clear them all at once.
        rows = ["".join("g" if (x + y) % 3 == 0 else "r" for x in range(9)) for y in range(9)]
        editor.key("Home", "Prior")
        for row in rows:
            editor.key(*[key for symbol in row for key in (symbol, "Right")], "Home", "Down")
        editor.click("Brush")
        editor.click("Prism")
        editor.click_cell("e5")
        editor.key("Right", "s", "ctrl+z", "space")
        rows[4] = rows[4][:4] + "**" + rows[4][6:]

        path = self.home / "first.json"
        editor.key("ctrl+s")
        editor.choose_file(self.home / "first")
        editor.wait_for(path.exists, "the file")
        self.assertEqual(json.loads(path.read_text("utf-8"))["board"], {"cells": rows})
        editor.find(re.compile("^Solvable in 1 move"))

        preview = Preview(editor, 9, 9)
        preview.drag("e5-f5")
        preview.find("Level Won")
        self.assertEqual(editor.window.name, "first.json", "playing marked the level as changed")
