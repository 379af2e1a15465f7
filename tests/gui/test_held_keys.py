"""Keys that are held down in the falling playtest."""

import re

from harness import EditorTest, level
from preview import Preview


class HeldKeys(EditorTest):
    def play(self, floor):
        """A square that is dropped into each gap of the floor wins. Squares enter in the middle."""
        rows = ["." * len(floor)] * 2 + [floor] * 2
        editor = self.open(level(*rows, mode="falling", moves=None, seconds=600, fallMs=5000,
                                 goals={"lines": 2}, shapes={"O": 1}))
        self.preview = Preview(editor, len(floor), len(rows))
        self.addCleanup(editor.desktop.xdotool, "keyup", "Left", "keyup", "space")
        editor.key("ctrl+p")
        return editor, editor.desktop.xdotool

    def wait_for_repeats(self):
        """By the game's own clock, until any key that is down has repeated many times."""
        self.preview.find(re.compile(r"^5(9[0-7]|[0-8]\d) seconds left$"))

    def test_a_held_space_drops_one_piece(self):
        editor, xdotool = self.play("....")
        xdotool("key", "Left", "keydown", "space")
        self.wait_for_repeats()
        xdotool("keyup", "space")
        editor.key("Right", "space")
        self.preview.find("Level Won")

    def test_a_held_left_goes_on_after_a_turn(self):
        editor, xdotool = self.play("..xxxxxx")
        xdotool("keydown", "Left", "key", "Up")
        self.wait_for_repeats()
        editor.key("space")
        self.preview.find("Level Won")

    def test_keys_that_are_released_elsewhere_do_not_stick(self):
        editor, xdotool = self.play("xxx....xxx")
        with editor.stopped():
            xdotool("key", "Right", "keydown", "space", "keydown", "Left", "key", "ctrl+b",
                    "keyup", "space", "keyup", "Left")
        self.preview.find("Paused")
        editor.key("ctrl+p", "Up")
        self.wait_for_repeats()
        editor.key("space")
        self.preview.find("Level Won")
