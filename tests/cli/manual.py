"""Reads the pages of the manual: their examples, headings and links."""

import pathlib
import re
from typing import NamedTuple

ROOT = pathlib.Path(__file__).resolve().parents[2]
PAGES = ["README.md", "levels/README.md"] + sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))
BLOCK = re.compile(r"^ *```(?P<language>[^\n]*)\n(?P<text>.*?)^ *```$", re.M | re.S)
HEADING = re.compile(r"^#+ (.*)$", re.M)


class Example(NamedTuple):
    page: str
    heading: str
    language: str
    text: str
    lead: str  # the paragraph before it


def read(page):
    return (ROOT / page).read_text("utf-8")


def prose(page):
    return BLOCK.sub("", read(page))


def examples(page):
    """Every fenced block of a page, in order."""
    text = read(page)
    found = []
    for block in BLOCK.finditer(text):
        before = BLOCK.sub("", text[:block.start()])
        found.append(Example(page, HEADING.findall(before)[-1], block["language"], block["text"],
                             before.removesuffix("\n\n").split("\n\n")[-1]))
    return found


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in HEADING.findall(prose(page))]


def links(page):
    """The targets of a page's links and pictures, but for those to other sites."""
    return [target for target in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if "://" not in target]
