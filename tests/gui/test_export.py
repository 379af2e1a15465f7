"""Exporting the open pack or level from the menu."""

import json
import re
import time

from harness import EditorTest, level

OPEN = ["....."] * 5
TOAST_SECONDS = 5


class Export(EditorTest):
    def export_folder(self):
        (self.home / "out").mkdir()
        self.editor.choose("Main Menu", "Export to a Folder…")
        self.editor.choose_file(self.home / "out")

    def exported(self, name):
        return json.loads((self.home / "out" / name).read_bytes())

    def test_a_pack_goes_out_as_it_is_shown(self):
        first = self.write("pack/1.json", level(*OPEN, notes="secret"))
        self.write("pack/forest/2.json", level(*OPEN))
        saved = first.read_bytes()
        editor = self.start(self.home / "pack")
        editor.click_cell("a1")
        self.export_folder()
        news = editor.find("Exported 2 levels, with your unsaved edits")
        self.assertTrue(editor.find("Open", "button", news.parent.parent).has("sensitive"))
        self.assertEqual([each["id"] for each in self.exported("index.json")["levels"]],
                         ["1", "forest/2"])
        self.assertEqual(self.exported("levels/1.json")["board"]["cells"][0], "#....")
        self.assertNotIn("notes", self.exported("levels/1.json"))
        self.assertEqual(first.read_bytes(), saved)

    def test_levels_with_errors_are_refused_by_name(self):
        self.write("pack/1.json", level(*OPEN))
        self.write("pack/matched.json", level("rrr..", *OPEN))
        self.write("pack/torn.json", "{")
        editor = self.start(self.home / "pack")
        self.export_folder()
        editor.find(re.compile(r"\nmatched: .*already match.*\n\ntorn: "), within=editor.dialog())
        self.assertIsNone(editor.search("Export Anyway"))
        self.assertEqual(list((self.home / "out").iterdir()), [])

    def test_a_level_that_is_off_target_can_go_out_anyway(self):
        editor = self.open(level(*OPEN, name="Gate", target={"winRate": [0, 1]}))
        self.export_folder()
        editor.answer("Export Anyway")
        editor.find("Exported 1 level")
        self.assertEqual(self.exported("index.json")["name"], "Gate")

    def test_a_picture_that_is_left_out_is_named(self):
        editor = self.open(level(*OPEN, kit={"kind": "kit", "version": 1, "art": {"red": "gone.png"}}))
        self.export_folder()
        editor.find(re.compile("gone.png"), within=editor.dialog())
        self.assertEqual(len(self.exported("index.json")["levels"]), 1)

    def test_a_refusal_can_follow_a_success_at_once(self):
        editor = self.start(self.write("pack/1.json", level(*OPEN)).parent)
        self.export_folder()
        editor.find("Exported 1 level")
        editor.choose("Main Menu", "Export to a Folder…")
        editor.choose_file(self.home / "pack")
        editor.answer("OK")
        editor.wait_until_idle()
        self.assertEqual([path.name for path in (self.home / "pack").iterdir()], ["1.json"])

    def test_a_long_export_can_be_cancelled_for_as_long_as_it_runs(self):
        editor = self.open(level(*["." * 16] * 16, moves=900, goals={"score": 10 ** 9},
                                 seeds=list(range(1, 65))))
        self.export_folder()
        editor.find("Checking and exporting…")
        with editor.stopped():
            time.sleep(TOAST_SECONDS + 1)
        editor.click(editor.find("Cancel", "button"))
        editor.wait_until_gone("Checking and exporting…")
        editor.key("ctrl+q")
        self.assertEqual(editor.wait_for_exit(), 0)
        self.assertEqual(list((self.home / "out").iterdir()), [])

    def test_a_page_gets_its_ending(self):
        editor = self.open(level(*OPEN, name="Gate"))
        editor.choose("Main Menu", "Export a Playable Page…")
        editor.choose_file(self.home / "gate")
        outcome = editor.find(re.compile("^Exported 1 level$|WebAssembly"))
        if "WebAssembly" in outcome.name:
            self.skipTest("this build cannot make a page")
        self.assertIn("Gate", (self.home / "gate.html").read_text("utf-8"))
