"""A save ends the edit of the field that is being typed in, so what was saved stays."""

import json

from harness import EditorTest, level

OPEN = ["....."] * 5


class SavingFields(EditorTest):
    def begin(self):
        editor = self.open(level(*OPEN, name="Old", moves=15))
        self.inspector = editor.find("Inspector pages").parent
        return editor

    def enter(self, name):
        self.field = self.editor.find(name, "text box", self.inspector)
        self.editor.click(self.field)

    def retype(self, text):
        self.editor.key("ctrl+a", "BackSpace")
        self.editor.type(text)
        self.expect(lambda: self.field.text, text)

    def expect_on_disk(self, key, value):
        self.expect(lambda: json.loads(self.path.read_text("utf-8")).get(key), value)
        self.editor.wait_for(lambda: not self.editor.window.name.startswith("•"), "the save")

    def expect_to_stay(self, key, value, refused):
        """Neither a refused text with a second save, nor Escape, goes back beyond the first."""
        self.expect_on_disk(key, value)
        for text in refused:
            self.retype(text)
            self.editor.key("ctrl+s")
            self.expect(lambda: self.field.text, str(value))
            self.expect_on_disk(key, value)
        self.retype("7")
        self.editor.key("Escape")
        self.expect(lambda: self.field.text, str(value))
        self.expect_on_disk(key, value)

    def test_save_and_save_all(self):
        editor = self.begin()
        self.enter("Moves")
        for moves, save in (22, "ctrl+s"), (23, "ctrl+alt+s"):
            self.retype(str(moves))
            editor.key(save)
            self.expect_to_stay("moves", moves, refused=["1200", ""])

    def test_the_name_and_save_as(self):
        editor = self.begin()
        self.enter("Name")
        self.retype("New")
        editor.key("ctrl+s")
        self.expect_to_stay("name", "New", refused=[])

        self.retype("Copy")
        editor.key("ctrl+shift+s")
        self.path = self.home / "copy.json"
        editor.choose_file(self.path)
        editor.wait_for(self.path.exists, "the copy")
        self.expect_to_stay("name", "Copy", refused=[])

    def test_a_save_that_has_nothing_to_write(self):
        editor = self.begin()
        self.enter("Moves")
        self.retype("30")
        editor.key("Return")
        self.retype("15")
        editor.key("ctrl+s")
        self.expect_to_stay("moves", 15, refused=["1200"])

    def test_typing_goes_on_at_the_end_of_a_field_that_the_save_respelled(self):
        editor = self.begin()
        self.enter("Seeds")
        self.retype("4,5")
        editor.key("ctrl+s")
        self.expect(lambda: self.field.text, "4, 5")
        editor.type("6")
        self.expect_saved(lambda saved: saved["seeds"], [4, 56])
