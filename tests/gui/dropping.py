"""What tests share that drag files from another program and drop them on the window."""

import itertools
import select
import sys
from pathlib import Path

from harness import EditorTest

SOURCE_CORNER = (1335, 835)  # beside the editor's window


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
        editor, xdotool = self.editor, self.editor.desktop.xdotool
        point = editor.point(target)
        source = self.start_source(paths)
        self.addCleanup(xdotool, "mouseup", 1)
        steps = itertools.cycle([0, 2])

        def wiggle_until(news, x, y):
            def has_come():
                xdotool("mousemove", x + next(steps), y)
                return select.select([source.stdout], [], [], 0)[0]
            editor.wait_for(has_come, f"the drag to be {news}")
            self.assertEqual(source.stdout.readline(), news + "\n")
        x, y = SOURCE_CORNER
        wiggle_until("within reach", x + 10, y + 10)
        xdotool("mousedown", 1)
        wiggle_until("begun", x + 50, y + 10)
        wiggle_until("welcome as a copy", *point)
        xdotool("mouseup", 1)
