"""The steps of docs/tutorial.md, for its test and for its pictures."""

import re

from overviewing import OVERVIEW_PATIENCE_SECONDS


def click_into(editor, field):
    x, y, _, height = editor.box(field)
    editor.click((x + 12, y + height // 2))


def fill(editor, field, text):
    click_into(editor, field)
    editor.key("ctrl+a")
    editor.type(text)


def type_number(editor, field, digits):
    """The click selects the number that is there."""
    click_into(editor, field)
    editor.type(digits)


def add_goal(editor, title):
    editor.click("Add Goal")
    editor.click(f"Add {title} goal")
    editor.find(f"Remove {title} goal")


def start_a_level(editor, pack):
    editor.click(editor.find("New Level", "button", editor.find("Open Folder…").parent))
    editor.answer("Swap")
    fill(editor, editor.find("Name", "text box"), "Picnic")
    fill(editor, editor.find("Seeds", "text box"), "1")
    editor.key("ctrl+s")
    editor.choose_file(pack / "01.json")
    editor.wait_for((pack / "01.json").exists, "the file")


def paint_the_outline(editor):
    editor.click("Mirror Left and Right")
    editor.drag_cells("a2", "a1", "b1")
    editor.drag_cells("a8", "a9", "b9")


def paint_jelly(editor):
    editor.click("Jelly, 1 layer")
    editor.click("Rectangle")
    editor.drag_cells("c3", "e5")
    editor.click("Goals")
    add_goal(editor, "Jelly")
    editor.click("Remove Red goal")
    editor.find(re.compile("^Solvable in"))


def invent_a_pie(editor):
    editor.click("Kit")
    page = editor.find("Kit page")
    for button in "Classic", "Add a Thing…", "Blocker", "Rename…":
        editor.click(editor.find(button, "button", page))
    dialog = editor.dialog()
    editor.type("pie")
    editor.key("Return")
    editor.leave_dialog(dialog)
    editor.find("Pie", "label", page)
    type_number(editor, editor.find("Thing’s hit points", within=page), "3")
    size = editor.find("Thing’s size", "combo box", page)
    editor.click(size)
    editor.find("Several cells", within=size)
    editor.key("Down", "Return")
    editor.find(re.compile("2×2 cells. It breaks after 3 hits"), within=page)


def paint_pies(editor):
    editor.click(editor.find("Pie", "button", editor.find("Kit Things").parent))
    editor.click_cell("c7")
    add_goal(editor, "Pie")


def ask_for_a_win_rate(editor):
    editor.click("Kit")
    type_number(editor, editor.find("Lowest win rate"), "35")
    type_number(editor, editor.find("Highest win rate"), "45")
    editor.click("Difficulty")
    editor.find(re.compile("^Off target"))


def tune(editor):
    editor.click("Tune…")
    dialog = editor.dialog()
    editor.wait_for(lambda: editor.search(re.compile("% → "), within=dialog), "the change",
                    OVERVIEW_PATIENCE_SECONDS)
    editor.answer("Apply")
    editor.find("On target, 35–45%")


def walk(editor, pack):
    """Takes the steps in an editor that shows the empty pack, and yields the name of each."""
    start_a_level(editor, pack)
    yield "start_a_level"
    for step in paint_the_outline, paint_jelly, invent_a_pie, paint_pies, ask_for_a_win_rate, tune:
        step(editor)
        yield step.__name__
