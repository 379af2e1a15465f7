"""What tests share that drag files from another program and drop them on the window."""

import itertools
import os
import select
import sys
from pathlib import Path

from harness import EditorTest

SOURCE_CORNER = (1335, 835)  # beside the editor's window


class News:
    """The lines that a source has printed so far. Several may come at once."""

    def __init__(self, source):
        self._pipe, self._text = source.stdout.fileno(), ""

    def has(self, line):
        if select.select([self._pipe], [], [], 0)[0]:
            self._text += os.read(self._pipe, 4096).decode()
        return line in self._text.splitlines()


class DropTest(EditorTest):
    def start_source(self, paths):
        desktop = self.editor.desktop
        source = desktop.start("env", "GDK_BACKEND=x11", "GSK_RENDERER=cairo", "GTK_A11Y=none",
                               "GDK_DEBUG=gl-disable", "GIO_USE_VFS=local", sys.executable, "-B",
                               Path(__file__).with_name("drag_source.py"), *paths)
        self.addCleanup(source.kill)
        window = self.editor.wait_for(
            lambda: desktop.xdotool("search", "--all", "--onlyvisible", "--pid", source.pid,
                                    "--name", "Drag source").strip(), "the source's window")
        desktop.xdotool("windowmove", "--sync", window, *SOURCE_CORNER)
        return source

    def drop(self, target, *paths):
        """On a busy machine the source may give up a drag that was welcome, so it is made again."""
        self.editor.wait_for(lambda: self._is_taken(target, paths), "a drop to be taken")

    def _is_taken(self, target, paths):
        editor, xdotool = self.editor, self.editor.desktop.xdotool
        point = editor.point(target)
        source = self.start_source(paths)
        self.addCleanup(xdotool, "mouseup", 1)
        news, steps = News(source), itertools.cycle([0, 2])

        def wiggle_until(line, x, y):
            def has_come():
                xdotool("mousemove", x + next(steps), y)
                return news.has(line)
            editor.wait_for(has_come, f"the drag to be {line}")
        x, y = SOURCE_CORNER
        wiggle_until("within reach", x + 10, y + 10)
        xdotool("mousedown", 1)
        wiggle_until("begun", x + 50, y + 10)
        wiggle_until("welcome as a copy", *point)
        editor.wait_until_drawn()
        xdotool("mouseup", 1)
        editor.wait_for(lambda: news.has("taken") or news.has("cancelled"), "the drag to end")
        self.assertFalse(news.has("welcome as a move"))
        source.kill()
        return news.has("taken")
