"""Shortcuts and symbols under other keyboard layouts than the US one."""

import json

from harness import level
from preview import Preview
from test_painting import PaintingTest
from test_playtest import two_swaps

# X's codes for the keys that bear these signs on a US keyboard.
CODES = {sign: first + place
         for first, row in ((10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"),
                            (52, "zxcvbnm,./"))
         for place, sign in enumerate(row)}


class Layouts(PaintingTest):
    def open_under(self, layouts, contents):
        """The first of the layouts is the one in use."""
        editor = self.open(contents)
        self.addCleanup(editor.desktop.run, "setxkbmap", "us")
        editor.desktop.run("setxkbmap", layouts)
        self.assertIn(layouts, editor.desktop.run("setxkbmap", "-query").split())
        return editor

    def press(self, *keys):
        """Presses keys by their place, whatever they type."""
        self.editor.key(*("+".join(str(CODES.get(part, part)) for part in key.split("+"))
                          for key in keys))

    def expect_saved(self, read, wanted, path=None):
        self.press("ctrl+s")
        self.expect(lambda: read(json.loads(self.path.read_text("utf-8"))), wanted)

    def paint_flip_undo_and_redo(self, layouts):
        self.open_under(layouts, level("....."))
        self.press("r", "Right", "shift+3", "Right", "shift+g", "Right", "shift+2", "ctrl+l")
        self.expect_board(".@g#r")
        self.press("ctrl+z", "ctrl+z", "ctrl+shift+z", "ctrl+shift+r")
        self.expect_board(".", "@", "g", "#", "r")

    def test_russian(self):
        self.paint_flip_undo_and_redo("ru")

    def test_russian_beside_a_latin_layout(self):
        self.paint_flip_undo_and_redo("ru,us")

    def test_greek(self):
        self.paint_flip_undo_and_redo("gr")

    def paint_by_french_letters(self, layouts):
        self.open_under(layouts, level("..."))
        self.press("z", "Right", "Right", "s", "ctrl+w", "ctrl+q", "ctrl+l")
        self.expect_board("..w")

    def test_azerty_goes_by_its_own_letters(self):
        self.paint_by_french_letters("fr")

    def test_russian_beside_azerty_goes_by_the_french_letters(self):
        self.paint_by_french_letters("ru,fr")

    def test_a_text_field_keeps_its_letters_and_its_own_shortcuts(self):
        editor = self.open_under("ru", level("...."))
        editor.click(editor.find("Name", "text box"))
        self.press("r", "u", "ctrl+a", "ctrl+x")
        self.expect(lambda: editor.desktop.clipboard, "кг")
        self.press("h")
        self.expect_saved(lambda saved: (saved.get("name"), saved.get("board")), ("р", None))

    def test_a_dialog_answers_to_alt_and_a_letter(self):
        editor = self.open_under("ru", level("s."))
        self.press("ctrl+e")
        dialog = editor.dialog()
        self.press("alt+r")
        editor.leave_dialog(dialog)
        self.expect_board("#.")

    def test_the_playtests_letters(self):
        editor = self.open_under("ru", two_swaps())
        preview = Preview(editor, 4, 3)
        for key in "u", "r":
            self.press("ctrl+p", "Left", "Up", "space", "Right")
            preview.settle("4 moves left")
            self.press(key)
            preview.find("5 moves left")
