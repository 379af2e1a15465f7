"""Files and folders that are dragged from another program and dropped on the window."""

import re

from dropping import DropTest
from harness import level

OPEN = ["...."] * 4


class Drops(DropTest):
    def test_a_folder_on_the_welcome_page(self):
        self.write("my pack/1.json", level(*OPEN, name="Gate", moves=2))
        editor = self.start()
        self.drop(editor.window, self.home / "my pack")
        editor.find(re.compile("^Gate: "), within=editor.find("Levels"))
        self.expect(lambda: editor.window.name, "Gate")

    def test_files_on_a_field_open_and_are_not_typed(self):
        editor = self.open(level(*OPEN, name="Gate", moves=2))
        paths = [self.write(f"{name} é.json", level(*OPEN, name=name, moves=2))
                 for name in ("Well", "Wall")]
        self.drop(editor.find("Name", "text box"), *paths)
        self.expect(lambda: editor.window.name, "Wall")
        self.assertFalse(editor.find("Undo", "button").has("sensitive"))
        editor.focus()
        for name in "Well", "Gate":
            editor.key("ctrl+w")
            self.expect(lambda: editor.window.name, name)

    def test_what_cannot_be_opened_is_explained(self):
        editor = self.start()
        self.drop(editor.window, self.home / "gone.json")
        editor.find(re.compile("gone.json"), within=editor.dialog())
