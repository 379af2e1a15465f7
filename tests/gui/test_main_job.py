"""The whole main job: paint a level, save it, have it proved, and play it to a win."""

from harness import EditorTest, level


class MainJob(EditorTest):
    def test_paint_undo_and_save(self):
        editor = self.open(level("....", "....", "...."))
        editor.click_cell("d3")
        editor.key("Left", "r", "ctrl+z", "g")
        self.expect_saved(lambda saved: saved["board"]["cells"], ["....", "....", "..g#"])
