"""The sidebar of a pack, and the welcome page."""

import json
import os
import re

from harness import RIGHT, EditorTest, level

OPEN = ["...."] * 4


class Packs(EditorTest):
    def setUp(self):
        super().setUp()
        self.pack = self.home / "<i>pack & co"
        self.write(self.pack / "1.json", level(*OPEN, name="<b>Gate", moves=2))
        self.write(self.pack / "2.json", level(*OPEN, goals={"crate": 1}, moves=2))
        self.write(self.pack / "10.json", "{")

    def open_pack(self):
        editor = self.start(self.pack)
        self.list = editor.find("Levels")
        self.expect(self.rows, ["<b>Gate: 100% casual", "2: Unsolvable", "10: Cannot be read"])
        return editor

    def rows(self):
        return [row.name for row in self.list.children]

    def titles(self):
        return [name.split(":")[0] for name in self.rows()]

    def files(self):
        return sorted(path.name for path in self.pack.iterdir())

    def test_the_list_follows_edits_saves_and_the_disk(self):
        editor = self.open_pack()
        editor.key("numbersign")
        editor.click(self.list.children[1])
        self.expect(lambda: editor.window.name, "2.json")
        self.expect(self.titles, ["<b>Gate, unsaved", "2", "10"])
        editor.key("ctrl+alt+s")
        self.expect(self.titles, ["<b>Gate", "2", "10"])

        self.write(self.pack / "10.json", level(*OPEN, name="Well", moves=2))
        self.expect(lambda: self.rows()[2], "Well: 100% casual")
        x, y, width, height = editor.box("Difficulty curve")
        editor.click((x + width - 10, y + height // 2))
        self.expect(lambda: editor.window.name, "Well")

        editor.click("Search levels")
        editor.type("GATE")
        self.expect(self.titles, ["<b>Gate"])
        editor.key("Return")
        self.expect(lambda: editor.window.name, "<b>Gate")

    def test_the_list_starts_at_the_level_that_is_shown(self):
        for number in range(20, 40):
            self.write(self.pack / f"{number}.json", "{")
        editor = self.start(self.pack, self.pack / "39.json")
        rows = editor.find("Levels")
        editor.find("39: Cannot be read", within=rows)

    def test_the_keys_reach_other_levels_the_search_and_the_playtest(self):
        editor = self.open_pack()
        editor.key("ctrl+Page_Up", "ctrl+Page_Down")
        self.expect(lambda: editor.window.name, "2.json")
        editor.key("ctrl+Page_Down", "ctrl+Page_Down")
        self.expect(lambda: editor.window.name, "10.json")
        editor.key("F9", "ctrl+f")
        editor.type("gate")
        self.expect(self.titles, ["<b>Gate"])
        editor.key("Return", "ctrl+p")
        editor.wait_for(lambda: editor.find("Playtest").has("focused"), "the playtest's focus")

    def test_the_keys_pass_over_a_file_that_cannot_be_opened(self):
        editor = self.open_pack()
        with editor.stopped():  # so that the list has not heard of it yet
            (self.pack / "2.json").unlink()
            editor.key("ctrl+Page_Down")
        self.expect(lambda: editor.window.name, "10.json")

    def test_what_cannot_be_listed_is_counted_and_explained(self):
        os.mkfifo(self.pack / "pipe.json")
        (self.pack / "loop.json").symlink_to("loop.json")
        editor = self.open_pack()
        editor.click("2 paths cannot be read")
        causes = "^Cannot read .*loop.json: .*\n\nCannot read .*pipe.json: it is not a regular file$"
        editor.find(re.compile(causes), within=editor.dialog())

    def test_new_duplicate_rename_and_trash(self):
        editor = self.open_pack()
        editor.choose("Add Level", "Falling-Block Level")
        self.expect(lambda: len(self.files()), 4)
        added = self.files()[2].removesuffix(".json")
        self.assertRegex(added, r"^11-\w{5}$")
        self.expect(self.titles, ["<b>Gate", "2", "10", added])
        self.assertEqual(json.loads((self.pack / f"{added}.json").read_text("utf-8"))["mode"], "falling")

        editor.click(self.list.children[1], RIGHT)
        editor.click(editor.find("Duplicate", "menu item"))
        self.expect(lambda: [title[:2] for title in self.titles()], ["<b", "2", "2-", "10", "11"])

        editor.choose("Level Actions", "Rename File…")
        dialog = editor.dialog()
        editor.type("10")
        editor.find("A file of that name is already there.", within=dialog)
        editor.key("Return", "BackSpace", "2", "Return")
        editor.leave_dialog(dialog)
        self.expect(self.titles, ["<b>Gate", "2", "10", added, "12"])
        self.assertEqual((self.pack / "10.json").read_text("utf-8"), "{")

        editor.choose("Level Actions", "Move to Trash")
        self.expect(self.titles, ["<b>Gate", "2", "10", added])
        self.assertEqual(self.files(), ["1.json", "10.json", f"{added}.json", "2.json"])
        self.assertTrue((self.home / ".local/share/Trash/files/12.json").exists())

    def test_the_welcome_page_offers_a_recent_pack_and_the_samples(self):
        self.open_pack().kill()
        editor = self.start()
        editor.click(editor.find(re.compile("^<i>pack & co"), "list item"))
        self.expect(lambda: editor.window.name, "<b>Gate")
        editor.key("ctrl+w")
        editor.click(editor.find(re.compile("^Sample Levels"), "list item"))
        editor.find("levels", "label")
