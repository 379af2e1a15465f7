"""Drives the playtest pane of a running editor."""

import math

LARGEST_CELL = 96


class Preview:
    """Looks for widgets in the pane only, which is quick."""

    def __init__(self, editor, columns, rows):
        self.editor, self.columns, self.rows = editor, columns, rows
        self.board = editor.find("Playtest")
        self.pane = self.board
        while not editor.search("Restart", within=self.pane):
            self.pane = self.pane.parent

    def search(self, name):
        return self.editor.search(name, within=self.pane)

    def find(self, name):
        return self.editor.find(name, within=self.pane)

    def wait_until_gone(self, name):
        self.editor.wait_until_gone(name, within=self.pane)

    def press(self, name):
        button = self.find(name)
        self.editor.wait_for(lambda: button.has("sensitive"), f"{name!r} to be sensitive")
        self.editor.click(button)

    def wait_for_room_above(self, name):
        """Waits until the board has given way to a widget that has appeared under it."""
        widget = self.find(name)
        self.editor.wait_for(lambda: self.board.extents[1] + self.board.extents[3] <= widget.extents[1],
                             f"the board to end above {name!r}")

    def corner(self, across, down):
        """The pixel at the top left of the cell that is so many columns and rows from a1."""
        x, y, width, height = self.editor.box(self.board)
        size = next(size for size in range(LARGEST_CELL, 0, -1)
                    if size * self.columns + 2 * math.ceil(size / 4) <= width
                    and size * self.rows + 2 * math.ceil(size / 4) <= height)
        return (x + (width - size * self.columns) // 2 + across * size,
                y + (height - size * self.rows) // 2 + down * size)

    def cell(self, name):
        return self.corner(ord(name[0]) - ord("a") + 0.5, int(name[1:]) - 0.5)

    def click(self, *cells):
        for cell in cells:
            self.editor.click(self.cell(cell))

    def drag(self, move):
        """Takes a move such as "c4-d4"."""
        self.editor.drag(*map(self.cell, move.split("-")))

    def drag_at_once(self, *moves):
        """All the drags reach the editor before it draws another frame."""
        points = [list(map(self.cell, move.split("-"))) for move in moves]
        with self.editor.stopped():
            for source, target in points:
                self.editor.drag(source, target)

    def settle(self, name):
        """Waits for a widget that shows the last input has arrived, and then for the animation."""
        self.find(name)
        self.editor.wait_for(lambda: not self.board.has("busy"), "the animation to end")
