"""Runs the real editor for a test, and drives it as a user would.

To look around, with MATCHSMITH_EDITOR naming the program:

    python3 -i tests/gui/harness.py levels
    >>> editor.click("Flood Fill"); editor.click_cell("c4"); editor.screenshot("/tmp/now.png")
    >>> editor.dump()
"""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from desktop import PATIENCE_SECONDS, Desktop, wait_for

SOURCE_ROOT = Path(__file__).resolve().parents[2]
LEFT, RIGHT = 1, 3
FRAME = 10  # what GTK adds to a window's width where there is no compositor
BORDERS = 12  # at most, between a window and its content

# In GTK 4.8 an open popover outlives its window. A tooltip that falls due just then says this.
LATE_TOOLTIP = "gdk_surface_get_device_position: assertion 'GDK_IS_SURFACE (surface)' failed"
# GTK 4.8 now and then says this while its file chooser opens.
CHOOSERS_WARNING = re.compile(r"Trying to snapshot GtkButton \S+ without a current allocation")

GTK_CONFIGURATION = {
    "settings.ini": "[Settings]\ngtk-cursor-blink=false\n",
    # A tooltip swallows the click of a pointer that jumps onto it, so they are made tiny.
    "gtk.css": "tooltip, tooltip * { font-size: 1px; padding: 0; min-height: 0; }\n",
}


def program_path():
    return Path(os.environ["MATCHSMITH_EDITOR"]).absolute()


def level(*rows, **keys):
    """A level with these rows of cells. A key that is None is left out."""
    whole = {"version": 1, "width": len(rows[0]), "height": len(rows), "seeds": [1], "moves": 20,
             "goals": {"score": 30}, **keys, "board": {"cells": list(rows), **keys.get("board", {})}}
    return {key: value for key, value in whole.items() if value is not None}


class Editor:
    """One run of the editor, in which a warning fails the test. `home` keeps its state."""

    def __init__(self, *arguments, home, dark=False, prefix=(), environment=None):
        self.desktop = Desktop.shared()
        self._log = tempfile.TemporaryFile("w+", errors="replace")
        self.actions = 0  # clicks, drags, keys and typed texts so far
        self._found = {}
        self._has_chosen_a_file = False
        self._fatal_signal = signal.SIGKILL
        self.desktop.xdotool("mousemove", 9999, 9999)
        for name, text in GTK_CONFIGURATION.items():
            path = Path(home, ".config/gtk-4.0", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.write_text(text, encoding="utf-8")
        program = program_path()
        self.process = subprocess.Popen(
            [*prefix, program, *map(str, arguments)],
            cwd=home, stdout=self._log, stderr=self._log,
            env={**self.desktop.environment, "HOME": str(home), "XDG_RUNTIME_DIR": str(home),
                 "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
                 "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan",  # before 4.16, and since
                 "GIO_EXTRA_MODULES": str(program.parents[1] / "tests/gui"),  # see true_bounds.c
                 "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local", "G_SLICE": "always-malloc",
                 "G_DEBUG": "fatal-criticals",
                 "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light",
                 **(environment or {})})
        self.root = self.wait_for(lambda: self.desktop.application(self.process.pid), "the editor")
        self.window = self.wait_for(lambda: self.root.children, "its window")[0]
        self.focus(self.window)

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def wait_for(self, condition, what, seconds=PATIENCE_SECONDS):
        """Fails at once if the editor has ended."""
        def checked():
            if self.process.poll() is not None:
                raise AssertionError(f"the editor ended with {self.process.returncode}\n{self.log}")
            return condition()
        return wait_for(checked, what, seconds)

    def _sleeps_for(self, seconds, all_threads):
        """Whether the main thread sleeps all that time. One that waits for a processor does not."""
        def activity():
            process = Path(f"/proc/{self.process.pid}")
            fields = (process / "stat").read_text("utf-8").rpartition(")")[2].split()
            switches = re.findall(r"ctxt_switches:\s+\d+", (process / "status").read_text("utf-8"))
            return fields[0], fields[11:13] if all_threads else None, switches

        before = activity()
        time.sleep(seconds)
        return before[0] == "S" and before == activity()

    def wait_until_idle(self):
        """Waits for a spell in which the main thread is never woken and no thread computes."""
        self.wait_for(lambda: self._sleeps_for(0.3, all_threads=True),
                      "the editor to use no processor time")

    def wait_until_drawn(self):
        """Lets widgets reach their places. A spinner never rests, so this goes on after a while."""
        deadline = time.monotonic() + 1
        self.wait_for(lambda: self._sleeps_for(0.05, all_threads=False) or time.monotonic() > deadline,
                      "the last frame")

    def wait_for_exit(self):
        return self.process.wait(PATIENCE_SECONDS)

    def wait_for_death(self, by):
        """Waits for a signal to end the editor, which is then no crash."""
        self._fatal_signal = by
        assert self.wait_for_exit() == -by, self.log

    @contextlib.contextmanager
    def stopped(self):
        """Input that is made meanwhile reaches the editor all at once."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        """Ends the editor without questions, and fails if it crashed or warned."""
        was_running = self.process.poll() is None
        self.process.terminate()
        try:
            status = self.wait_for_exit()
        finally:
            self.kill()
        with self._log:
            if not (was_running and LATE_TOOLTIP in self.log):
                assert status in (0, -self._fatal_signal), f"the editor ended with {status}\n{self.log}"
            assert not self._warnings(), f"the editor warned\n{self.log}"

    def _warnings(self):
        return [line for line in self.log.splitlines() if "WARNING **" in line
                and not (self._has_chosen_a_file and CHOOSERS_WARNING.search(line))]

    # Finding widgets. A name is the whole text, or a compiled pattern to search for.

    def search(self, name, role=None, within=None):
        """The shown widget of that accessible name, or None. It does not wait."""
        accepts = name.search if isinstance(name, re.Pattern) else name.__eq__
        return next((widget for widget in (within or self.root).named(accepts)
                     if role in (None, widget.role) and widget.extents[2] > 0), None)

    def find(self, name, role=None, within=None):
        return self.wait_for(lambda: self.search(name, role, within), f"a widget named {name!r}")

    def wait_until_gone(self, name, role=None, within=None):
        self.wait_for(lambda: not self.search(name, role, within), f"{name!r} to go")

    def dump(self, widget=None, depth=0):
        for child in (widget or self.root).children:
            print(" " * depth + repr(child))
            self.dump(child, depth + 1)

    # Windows. Without a window manager, the keyboard follows only when it is told to.

    def _x_window(self, window):
        """The id and the origin on screen of a window's content, or None until it is mapped."""
        width, height = window.extents[2:]
        found = self.desktop.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                                     "--name", "", "getwindowgeometry", "--shell", "%@")
        numbers = [int(number) for number in re.findall(r"=(-?\d+)", found)]
        for start in range(0, len(numbers), 6):
            identity, x, y, outer_width, outer_height = numbers[start:start + 5]
            border = outer_width - width
            if 0 <= border <= BORDERS and abs(outer_height - height - border) <= 2:
                return identity, x + border // 2, y + border // 2
        return None

    def focus(self, window=None):
        window = window or self.window
        identity = self.wait_for(lambda: self._x_window(window), "a window to be mapped")[0]
        self.desktop.xdotool("windowfocus", "--sync", identity)

    def resize(self, width, height):
        identity = self.wait_for(lambda: self._x_window(self.window), "the window")[0]

        # Without a window manager, a layout that is under way puts the old size back.
        def has_taken():
            self.desktop.xdotool("windowsize", identity, width, height)
            self.wait_until_idle()
            return 0 <= width - self.window.extents[2] <= BORDERS
        self.wait_for(has_taken, "the new size")

    def dialog(self):
        """Waits for a second window, and gives it the keyboard."""
        def other():
            return next((w for w in self.root.children if w.path != self.window.path), None)
        window = self.wait_for(other, "a dialog")
        self.focus(window)
        return window

    def leave_dialog(self, window):
        """Waits for a dialog to close, and gives the keyboard back."""
        self.wait_for(lambda: all(w.path != window.path for w in self.root.children),
                      "the dialog to close")
        self.focus()

    def answer(self, button):
        window = self.dialog()
        self.click(self.find(button, "button", window))
        self.leave_dialog(window)

    def choose_file(self, path):
        """The chooser's completion garbles fast typing, but only at the end of the text. So the
        path is typed in front of a character that is then deleted."""
        self._has_chosen_a_file = True
        window = self.dialog()
        self.key("ctrl+l", "ctrl+a", "question", "Home")
        self.type(str(path))
        self.key("Delete")
        # In a folder that lists nothing, GTK enables the button only after a pause in the typing.
        accept = self.find(re.compile("^(Open|Save|Export)$"), "button", window)
        self.wait_for(lambda: accept.has("sensitive"), "the chooser to take the path")
        self.key("Return")
        self.leave_dialog(window)

    # Input. A target is a name, a widget, or a point on the screen.

    def box(self, widget):
        """x, y, width and height on the screen."""
        widget = self.find(widget) if isinstance(widget, (str, re.Pattern)) else widget
        surface = widget.surface
        _, left, top = self.wait_for(lambda: self._x_window(surface), "its window")
        x, y, width, height = widget.extents
        origin = surface.extents
        return left + x - origin[0], top + y - origin[1], width, height

    def point(self, target):
        if isinstance(target, tuple):
            return tuple(round(value) for value in target)
        widget = self.find(target) if isinstance(target, (str, re.Pattern)) else target
        self.wait_until_drawn()
        x, y, width, height = self.box(widget)
        return x + width // 2, y + height // 2

    def hover(self, target):
        self.desktop.xdotool("mousemove", *self.point(target))

    def click(self, target, button=LEFT, holding=None):
        if holding:
            self.desktop.xdotool("keydown", holding)
        self.drag(target, button=button)
        if holding:
            self.desktop.xdotool("keyup", holding)

    def double_click(self, target):
        """It waits first, as GTK miscounts one that begins within 0.4 s of another click."""
        self.actions += 1
        time.sleep(0.45)
        self.desktop.xdotool("mousemove", *self.point(target), "click", "--repeat", 2, "--delay", 30,
                             LEFT)

    def drag(self, first, *rest, button=LEFT):
        """The pointer jumps from each target to the next, as it does when it is fast."""
        self.actions += 1
        moves = [word for target in rest for word in ("mousemove", *self.point(target))]
        self.desktop.xdotool("mousemove", *self.point(first), "mousedown", button, *moves,
                             "mouseup", button)

    def choose(self, menu, item):
        """Opens the menu of a button, and clicks an item."""
        button = self.find(menu)
        self.click(button)
        self.click(self.find(item, within=button))
        self.wait_until_gone(item, within=button)

    def key(self, *keys):
        """In xdotool's spelling: "ctrl+s", "Right", "numbersign"."""
        self.actions += len(keys)
        self.desktop.xdotool("key", "--delay", 2, *keys)

    def type(self, text):
        self.actions += 1
        self.desktop.xdotool("type", "--delay", 2, "--", text)

    # The canvas.

    def _part(self, name):
        if name not in self._found:
            self._found[name] = self.find(name, within=None if name == "Board" else self.board)
        return self._found[name]

    @property
    def board(self):
        return self._part("Board")

    @property
    def size(self):
        """The board's columns and rows."""
        if "size" not in self._found:
            self._found["size"] = self.find(re.compile(r"^\d+ × \d+$"), within=self.find("Resize"))
        return tuple(int(number) for number in self._found["size"].name.split(" × "))

    def cell(self, name):
        """The middle of a cell such as "c4". The grips at the board's edges give its place."""
        def place():
            x, _, width, _ = self.box(self._part("Top edge"))
            _, y, _, height = self.box(self._part("Left edge"))
            columns, rows = self.size
            return width * rows == height * columns > 0 and (x, y, width // columns)
        x, y, size = self.wait_for(place, "the board to be laid out")
        return x + (ord(name[0]) - ord("a") + 0.5) * size, y + (int(name[1:]) - 0.5) * size

    def click_cell(self, name, button=LEFT):
        self.click(self.cell(name), button)

    def drag_cells(self, *names, button=LEFT):
        self.drag(*map(self.cell, names), button=button)

    def color_at(self, point):
        """The red, green and blue of a pixel on the screen."""
        x, y = self.point(point)
        text = self.desktop.run("import", "-window", "root", "-crop", f"1x1+{x}+{y}", "-depth", 8,
                                "-type", "TrueColor", "txt:-")
        return tuple(bytes.fromhex(re.search(r" #([0-9A-F]{6})", text)[1]))

    def screenshot(self, path):
        """Of the main window's part of the screen, with whatever lies over it."""
        x, y, width, height = self.box(self.window)
        self.desktop.run("import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}",
                         "+repage", path)


class EditorTest(unittest.TestCase):
    """Gives each test a scratch folder, which is also the editor's home."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="matchsmith-")))

    def write(self, name, contents):
        """Takes a level as a dictionary, or any text."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = contents if isinstance(contents, str) else json.dumps(contents, indent=2)
        path.write_text(text, encoding="utf-8")
        return path

    def start(self, *arguments, **options):
        self.editor = Editor(*arguments, home=self.home, **options)
        self.addCleanup(self.editor.close)
        return self.editor

    def open(self, contents, **options):
        """Starts the editor on a level, whose file is then `self.path`."""
        self.path = self.write("pack/level.json", contents)
        editor = self.start(self.path, **options)
        editor.wait_for(lambda: editor.board.has("focused"), "the board to have the focus")
        return editor

    def expect(self, read, wanted):
        """Waits until read() gives what is wanted."""
        self.editor.wait_for(lambda: read() == wanted, lambda: f"{wanted!r}, not {read()!r}")

    def expect_saved(self, read, wanted, path=None):
        """Presses Ctrl+S, and waits until read() of the file's JSON gives what is wanted."""
        self.editor.key("ctrl+s")
        self.expect(lambda: read(json.loads((path or self.path).read_text("utf-8"))), wanted)


if __name__ == "__main__":
    scratch = tempfile.TemporaryDirectory()
    editor = Editor(*map(os.path.abspath, sys.argv[1:]), home=scratch.name)
