"""People's records: opening them, their win rate, and their replays.

The records were saved by Chromium from the page of their pack, in which they lie.
"""

import json
import re
import shutil

from dropping import DropTest
from harness import SOURCE_ROOT
from preview import Preview

PLAYED = SOURCE_ROOT / "tests/compat/release-2/page-records"


class Records(DropTest):
    def setUp(self):
        super().setUp()
        self.pack = shutil.copytree(PLAYED, self.home / "pack")
        self.records = self.pack / "played.records.json"
        self.attempts = json.loads(self.records.read_bytes())["attempts"]

    def write_records(self, name, attempts):
        return self.write(name, {"version": 1, "kind": "records", "attempts": attempts})

    def replay(self, line):
        self.editor.choose("Replays", re.compile(line))

    def test_each_attempt_replays_to_its_end(self):
        editor = self.start(self.pack, self.records)
        editor.find("9–91% in 2 attempts")
        self.assertIsNone(editor.search(re.compile("records"), within=editor.find("Levels")))
        preview = Preview(editor, 6, 6)
        self.replay("^Gave up after 1 move$")
        preview.find("Replay: gave up here")
        for name in "Meadow", "Vases", "Well":
            self.expect(lambda: editor.window.name, name)
            self.replay("^Won after")
            preview.find("Level Won")
            preview.find(re.compile(r"^Replay: (\d+) of \1 played$"))
            editor.key("ctrl+Next")

    def test_an_edit_sets_attempts_apart_until_it_is_undone(self):
        editor = self.start(self.records, self.pack / "1.json")
        editor.find("9–91% in 2 attempts")
        editor.click_cell("a1")
        editor.find("People, 2 set apart")
        editor.find("No attempts on the level as it is")
        editor.click("Replays")
        editor.find("Not counted: the level has changed since")
        editor.find("2 attempts belong to no open level.")
        editor.key("Escape")
        editor.click(editor.find("Undo", "button"))
        editor.find("9–91% in 2 attempts")
        editor.find("People")

    def test_files_add_up_without_counting_twice_and_close(self):
        editor = self.start(self.pack)
        self.write_records("pack/early.json", self.attempts[:1])
        editor.choose("Main Menu", "Open Records…")
        editor.find("pack", within=editor.dialog())  # the chooser starts beside the level
        editor.choose_file("early.json")
        editor.find("21–100% in 1 attempt")
        false = {**self.attempts[0], "moves": "", "started": "2031-01-01T00:00:00Z"}
        self.drop(editor.board, self.records, self.write_records("false.json", [false]))
        editor.find("People, 1 set apart")
        editor.find("9–91% in 2 attempts")
        editor.focus()
        editor.choose("Main Menu", "Close Records")
        editor.wait_until_gone("Replays")

    def test_a_damaged_file_is_refused_with_its_place(self):
        editor = self.start(self.pack, self.write_records("bad.json", [{"seed": "7"}]))
        editor.find(re.compile(r"bad\.json:5:5: .*missing"), within=editor.dialog())
