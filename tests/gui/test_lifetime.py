"""The editor ends cleanly after all kinds of work. Under LeakSanitizer, that means without a leak."""

import json
import re

from harness import EditorTest, level
from preview import Preview


class Lifetime(EditorTest):
    def test_a_pack_is_opened_painted_played_saved_and_closed(self):
        self.path = self.write("pack/1.json", level(
            "rgrr", "####", "bbyb", goals={"red": 3}, moves=2, rules={"refill": False}))
        second = self.write("pack/2.json", level(*["...."] * 6, mode="falling", moves=2,
                                                 goals={"lines": 2}, shapes={"O": 1}))
        self.write("pack/3.json", "{")
        editor = self.start(self.path.parent)
        levels = editor.find("Levels")
        editor.find("3: Cannot be read", within=levels)

        editor.click_cell("a3")
        editor.click_cell("b3")
        editor.key("ctrl+z")
        self.expect_saved(lambda saved: saved["board"]["cells"][2], "#byb")
        editor.find(re.compile("^Solvable in 1 move"))
        preview = Preview(editor, 4, 3)
        preview.drag("a1-b1")
        preview.find("Level Won")
        editor.click("Goals")
        editor.find("Add Goal")
        editor.click("Difficulty")

        editor.click(levels.children[2])
        self.expect(lambda: editor.window.name, "3.json")
        editor.key("ctrl+w")
        editor.click(levels.children[1])
        self.expect(lambda: editor.window.name, "2.json")
        editor.click_cell("a6")
        editor.key("ctrl+q")
        editor.click(editor.find("Save", "button", editor.dialog()))

        self.assertEqual(editor.wait_for_exit(), 0, editor.log)
        self.assertEqual(json.loads(second.read_text("utf-8"))["board"]["cells"][5], "#...")

    def test_the_end_comes_while_a_dialog_waits(self):
        self.path = self.write("level.json", level("...."))
        editor = self.start(self.path)
        editor.click_cell("a1")
        editor.key("ctrl+q")
        editor.find("Save Changes?", within=editor.dialog())
        editor.process.terminate()
        self.assertEqual(editor.wait_for_exit(), 0, editor.log)

        editor = self.start()
        editor.find("Restore Unsaved Edits?", within=editor.dialog())
