"""Stands for a file manager: a small window from which the files in its arguments are dragged.

It prints a line at each stage of the drag.
"""

import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk

told = set()


def tell(news):
    if news not in told:
        told.add(news)
        print(news, flush=True)


def on_answer(drag, _property):
    if action := drag.get_selected_action():
        tell("welcome as a copy" if action == Gdk.DragAction.COPY else "welcome as a move")


def on_begin(_source, drag):
    drag.connect("notify::selected-action", on_answer)
    drag.connect("dnd-finished", lambda *_: tell("taken"))
    drag.connect("cancel", lambda *_: tell("cancelled"))
    tell("begun")


uris = "".join(Gio.File.new_for_path(path).get_uri() + "\r\n" for path in sys.argv[1:])
offers = [Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes(uris.encode()))
          for kind in ("text/uri-list", "text/plain;charset=utf-8")]
source = Gtk.DragSource(content=Gdk.ContentProvider.new_union(offers),
                        actions=Gdk.DragAction.COPY | Gdk.DragAction.MOVE)
source.connect("drag-begin", on_begin)
pointer = Gtk.EventControllerMotion()
pointer.connect("motion", lambda *_: tell("within reach"))
window = Gtk.Window(title="Drag source", decorated=False, default_width=60, default_height=60)
window.add_controller(source)
window.add_controller(pointer)
window.present()
while True:
    GLib.MainContext.default().iteration(True)
