"""What tests of the inspector share."""

from harness import EditorTest

WHEEL_UP, WHEEL_DOWN = 4, 5
MARGIN = 44  # the height of the pages' tabs


class InspectorTest(EditorTest):
    def open(self, contents, **options):
        editor = super().open(contents, **options)
        self.inspector = editor.find("Inspector pages").parent
        return editor

    def control(self, name, role=None):
        return self.editor.find(name, role, self.inspector)

    def field(self, name):
        return self.control(name, "text box")

    def reach(self, widget):
        """Turns the wheel until the widget is in sight, and returns it."""
        x, top, _, height = self.editor.box(self.inspector)
        last = None

        def rests_in_sight():
            nonlocal last
            before, last = last, self.editor.point(widget)[1]
            if top + MARGIN < last < top + height - MARGIN // 4:
                return last == before
            wheel = WHEEL_UP if last <= top + MARGIN else WHEEL_DOWN
            self.editor.click((x + 4, top + height // 2), wheel)
            return False
        self.editor.wait_for(rests_in_sight, f"{widget!r} to come into sight")
        return widget

    def tab_to(self, widget):
        def arrived():
            if widget.has("focused"):
                return True
            self.editor.key("Tab")
            self.editor.wait_until_idle()
            return False
        self.editor.wait_for(arrived, f"the focus to reach {widget!r}")

    def fill(self, name, text):
        self.editor.click(self.reach(self.field(name)))
        self.editor.key("ctrl+a")
        self.editor.type(text)

    def press(self, name):
        self.editor.click(self.control(name))

    def scroll_and_press(self, name, role=None):
        self.editor.click(self.reach(self.control(name, role)))

    def pick_last(self, name, title):
        """Chooses the last item of a list, which has this title."""
        choice = self.reach(self.control(name, "combo box"))
        self.editor.click(choice)
        self.editor.find(title, within=choice)
        self.editor.key("End", "Return")
        self.editor.wait_for(lambda: all(part.role != "list" for part in choice.walk()),
                             "the list to close")

    def expect_keys(self, **wanted):
        self.expect_saved(lambda saved: {key: saved.get(key) for key in wanted}, wanted)
