"""Nothing is lost: saving, closing, crashes and outside changes. And the window itself."""

import json
import os
import re
import resource
import shutil
import signal

from harness import FRAME, SOURCE_ROOT, EditorTest, level

BLANK = level("....", "....", "....")


def first_row(saved):
    return saved.get("board", {}).get("cells", ["...."])[0]


class FilesTest(EditorTest):
    def row_on_disk(self, path=None):
        return first_row(json.loads((path or self.path).read_text("utf-8")))

    def expect_a1(self, title):
        self.expect(lambda: self.editor.board.description.split(" · ")[:2], ["a1", title])

    def drafts(self):
        return list(self.home.glob(".local/state/matchsmith/drafts/*/*.draft"))

    def paint(self, key):
        self.editor.key(key)
        self.editor.wait_for(lambda: self.editor.window.name.startswith("•"), "the edit")


class Saving(FilesTest):
    def test_a_failed_save_says_why_and_keeps_all(self):
        """A limit on the size of files stands for a full disk, and binds root too."""
        editor = self.open(BLANK, prefix=("env", "--ignore-signal=XFSZ"))
        before = self.path.read_bytes()
        self.paint("r")
        limits = resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (100, limits[1]))
        editor.key("ctrl+q")
        editor.answer("Save")
        editor.find(re.compile("File too large"), within=editor.dialog())
        editor.answer("OK")
        self.assertEqual(self.path.read_bytes(), before)
        self.assertEqual(list(self.path.parent.iterdir()), [self.path])

        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, limits)
        self.expect_saved(first_row, "r...")

    def test_save_as_and_save_all(self):
        editor = self.open(BLANK)
        copy, well = self.home / "level-1.json", self.home / "level-2.json"
        self.paint("r")
        editor.key("ctrl+shift+s")
        editor.choose_file(copy)
        self.expect(lambda: editor.window.name, copy.name)
        self.paint("g")

        editor.key("ctrl+n")
        editor.answer("Falling")
        self.expect(lambda: editor.size, (10, 20))
        self.paint("x")
        editor.choose("Folders and Open Levels", f"• {copy.name}")
        self.expect_a1("Green")
        editor.choose("Main Menu", "Save All")
        editor.answer("Save")
        self.expect(lambda: editor.window.name, well.name)
        self.assertEqual([self.row_on_disk(path) for path in (self.path, copy, well)],
                         ["....", "g...", "x........."])

    def test_closing_asks(self):
        editor = self.open(BLANK)
        self.paint("r")
        editor.key("ctrl+w")
        editor.answer("Cancel")
        editor.wait_for(self.drafts, "a draft")
        editor.click(editor.find("Close", "button"))
        editor.click(editor.find("Discard", "button", editor.dialog()))
        self.assertEqual(editor.wait_for_exit(), 0)
        self.assertEqual((self.row_on_disk(), self.drafts()), ("....", []))


class Accidents(FilesTest):
    def expect_red_to_be_restored(self):
        self.assertEqual(self.row_on_disk(), "....")
        self.start().answer("Restore")
        self.expect_a1("Red")
        self.expect_saved(first_row, "r...")
        self.expect(self.drafts, [])

    def test_a_death_in_the_middle_of_a_save_keeps_the_file_and_the_edits(self):
        """A write beyond the limit on the size of files ends the editor on the spot."""
        editor = self.open(BLANK)
        self.paint("r")
        editor.wait_for(self.drafts, "a draft")
        resource.prlimit(editor.process.pid, resource.RLIMIT_CORE, (0, 0))
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (100, 100))
        editor.key("ctrl+s")
        editor.wait_for_death(signal.SIGXFSZ)
        self.assertEqual([spare.stat().st_size for spare in self.path.parent.glob(".*")], [100])
        self.expect_red_to_be_restored()

    def test_ctrl_c_keeps_the_last_edit_and_nohup_is_obeyed(self):
        editor = self.open(BLANK, prefix=("env", "--default-signal=INT", "--ignore-signal=HUP"))
        editor.process.send_signal(signal.SIGHUP)
        self.paint("r")
        editor.process.send_signal(signal.SIGINT)
        self.assertEqual(editor.wait_for_exit(), 0)
        self.expect_red_to_be_restored()

    def test_a_damaged_draft_is_reported_and_kept_until_it_is_discarded(self):
        self.write(".local/state/matchsmith/drafts/run.drafts/cut.draft",
                   '[Draft]\nVersion=1\nFile=file:///pack/%3Cb%3E.json\nLevel={"vers')
        editor = self.start()
        editor.find(re.compile(r"are damaged.*\n\npack/<b>\.json$"), within=editor.dialog())
        self.assertEqual(len(self.drafts()), 1)
        editor.answer("Discard")
        self.expect(self.drafts, [])

    def test_an_outside_change_reloads_or_asks(self):
        editor = self.open(BLANK)
        self.write(self.path, level("g...", "....", "...."))
        self.expect_a1("Green")
        self.paint("ctrl+z")
        self.expect_a1("Dealt piece")

        self.write(self.path, level("b...", "....", "...."))
        editor.click("Reload")
        self.expect_a1("Blue")
        self.paint("r")
        self.write(self.path, level("y...", "....", "...."))
        editor.click("Keep My Edits")
        editor.wait_until_gone("Reload")
        self.expect_saved(first_row, "r...")

    def test_a_file_that_does_not_parse_is_shown_and_left_alone(self):
        text = '{\n  "version": 1,\n  "<b>&": 2,\n  "width": 4, "height": 3, "moves": 5, "goals": {"red": 3}\n}\n'
        self.path = self.write("broken.json", text)
        editor = self.start(self.path)
        editor.find(re.compile("Line 3, column 3\n.*<b>&"))
        self.assertFalse(editor.find("Save", "button").has("sensitive"))
        self.assertEqual(self.path.read_text("utf-8"), text)
        self.write(self.path, BLANK)
        editor.wait_for(lambda: editor.board.has("focused"), "the mended level")

    def test_a_missing_file_starts_a_level_that_save_puts_there(self):
        self.path = self.home / "new.json"
        editor = self.start("new.json")
        editor.find(re.compile("^This is a new level"))
        self.assertFalse(self.path.exists())
        editor.key("ctrl+s")
        editor.wait_for(self.path.exists, "the file")
        self.paint("r")
        self.expect_saved(lambda saved: first_row(saved)[0], "r")

    def test_a_name_is_never_taken_for_markup_or_a_uri(self):
        self.path = self.write(os.fsdecode(b"world:<b>&_%s\n\xff.json"), BLANK)
        editor = self.start(self.path.name)
        editor.wait_for(lambda: editor.board.has("focused"), "the level")
        self.paint("r")
        self.assertEqual(editor.window.name, "• world:<b>&_%s \ufffd.json")
        editor.key("ctrl+w")
        editor.find(re.compile("\nworld:<b>&_%s"), within=editor.dialog())
        editor.answer("Save")
        self.assertEqual(self.row_on_disk(), "r...")

    def test_a_fifo_is_refused(self):
        os.mkfifo(self.home / "pipe.json")
        editor = self.start("pipe.json")
        editor.find(re.compile("pipe.json.*not a regular file"), within=editor.dialog())

    def test_a_file_in_a_missing_folder_is_reported(self):
        editor = self.start(self.home / "none/new.json")
        editor.find(re.compile("No such file"), within=editor.dialog())


class Window(FilesTest):
    def test_size_and_panes_are_remembered_with_a_sidebar_and_without(self):
        self.path = self.write("pack/1.json", BLANK)
        editor = self.start(self.path.parent)
        editor.resize(1340, 800)
        x, y, width, _ = editor.box(editor.board)
        editor.drag((x + width, y + 50), (x + width - 30, y + 50), (x + width - 60, y + 50))
        editor.wait_for(lambda: editor.board.extents[2] <= width - 60, "the pane to move")
        size, edge = editor.window.extents, x + editor.board.extents[2]
        editor.key("ctrl+q")
        self.assertEqual(editor.wait_for_exit(), 0)

        editor = self.start(self.path)
        self.expect(lambda: sum(editor.box(editor.board)[::2]), edge)
        self.assertEqual(editor.window.extents, size)

    def test_the_sizes_that_the_first_release_stored_are_restored(self):
        state = self.home / ".local/state/matchsmith"
        state.mkdir(parents=True)
        shutil.copy(SOURCE_ROOT / "tests/compat/drafts/state/window.ini", state)
        editor = self.start(self.write("pack/1.json", BLANK).parent)
        self.expect(lambda: editor.find("Levels").extents[2], 244)
        self.expect(lambda: sum(editor.board.extents[::2]), 844)

    def test_a_pack_fits_on_half_of_a_full_hd_screen(self):
        editor = self.start(self.write("pack/1.json", BLANK).parent)
        editor.find(re.compile("^Solvable"))
        editor.resize(960 + FRAME, 700)

    def test_a_toast_leaves_the_verdict_and_the_findings_in_sight(self):
        editor = self.open(BLANK)
        self.write(self.path, level("g...", "....", "...."))
        toast = editor.find(re.compile("^Reloaded"))
        verdict = editor.find(re.compile("^Solvable"))
        editor.wait_for(lambda: sum(toast.extents[1::2]) < verdict.extents[1], "the toast to rise")

    def test_every_button_has_a_name(self):
        editor = self.start(self.write("pack/1.json", BLANK).parent)
        editor.find(re.compile("^Solvable"))
        unnamed = editor.root.named(re.compile("^(Gtk|Adw|Ms|$)").match)
        self.assertEqual([widget for widget in unnamed if widget.role == "button"
                          and widget.extents[2] > 0 and widget.parent.role != "combo box"], [])

    def test_open_folder_and_the_help_windows(self):
        self.write("pack/1.json", BLANK)
        editor = self.start()
        editor.key("ctrl+shift+o")
        editor.choose_file(self.home / "pack")
        editor.find("pack/")
        self.assertEqual(editor.window.name, "1.json")
        for item, text in ("Keyboard Shortcuts", "Flood fill"), ("About Matchsmith", "Details"):
            editor.choose("Main Menu", item)
            window = editor.dialog()
            editor.find(text, within=window)
            editor.key("Escape")
            editor.leave_dialog(window)
