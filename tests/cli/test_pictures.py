"""matchsmith render and report."""

import os
import struct
import unittest
from xml.etree import ElementTree

from harness import FALLING, MATCHED, ROOT, CommandTest, environment

FOR_SVG = environment(LSAN_OPTIONS=f"suppressions={ROOT}/tests/support/svg-leaks.txt")


class Render(CommandTest):
    def render(self, path, output, *flags):
        self.run_command("render", path, "-o", output, *flags,
                         env=FOR_SVG if output.endswith(".svg") else None)
        return self.read(output)

    def test_png_and_svg_have_the_same_size(self):
        for changes, size in [({"width": 5}, (352, 480)), (FALLING, (416, 672))]:
            path = self.level(**changes)
            png = self.render(path, "a.PNG")
            self.assertEqual((png[:4], struct.unpack(">II", png[16:24])), (b"\x89PNG", size))
            svg = ElementTree.fromstring(self.render(path, "a.svg"))
            self.assertEqual(svg.get("viewBox"), "0 0 %d %d" % size)

    def test_the_seed_alone_decides_the_deal(self):
        path = self.level()
        pictures = [self.render(path, "a.png", *flags)
                    for flags in [[], ["--seed", 1], ["--seed", 2], ["--seed", 1]]]
        self.assertEqual(len(set(pictures)), 3)
        self.assertEqual(pictures[1], pictures[3])

    def test_a_design_error_can_be_drawn_but_not_dealt(self):
        path = self.level(**MATCHED)
        self.run_command("render", path, "-o", "a.png", "--seed", 1, status=1)
        self.assertFalse(os.path.exists("a.png"))
        self.assertNotEqual(self.render(path, "a.png"), self.render(self.level(), "b.png"))

    def test_an_output_that_cannot_be_written(self):
        self.run_command("render", self.level(), "-o", "no/a.png", status=2)
        done = self.run_command("render", ".", "-o", self.write("taken", ""), status=2)
        self.assertIn("cannot write taken/level.png", done.stderr)

    def test_a_pack_goes_into_a_folder(self):
        paths = {"forest/01": self.level("pack/forest/01.json", width=5),
                 "cave/01": self.level("pack/cave/01.json", **FALLING)}
        self.write("pack/broken.json", "{")
        self.run_command("render", "pack", "-o", "new/art", status=1)
        self.assertCountEqual(os.listdir("new/art"), ["cave", "forest"])
        for name, path in paths.items():
            self.assertEqual(self.read(f"new/art/{name}.png"), self.render(path, "a.png"))

    def test_one_level_goes_into_a_folder_in_the_format_asked_for(self):
        self.run_command("render", self.level(), "-o", "art/", "--format", "svg", env=FOR_SVG)
        self.assertEqual(ElementTree.fromstring(self.read("art/level.svg")).get("viewBox"), "0 0 480 480")

    def test_no_picture_replaces_that_of_another_level(self):
        first = self.level("forest/01.json", width=5)
        self.level("cave/01.json")
        done = self.run_command("render", "forest", "cave", "-o", "art", status=2)
        self.assertIn("cave/01.json is not drawn", done.stderr)
        self.assertEqual(self.read("art/01.png"), self.render(first, "a.png"))

    def test_an_output_of_the_wrong_kind(self):
        path = self.level("pack/a.json")
        for words in [["pack"], ["pack", "-o", "a.png"], [path, path, "-o", "a.svg"],
                      [path, "-o", "a.jpg"], [path, "-o", "a.png", "--format", "svg"]]:
            self.assertIn("render --help", self.run_command("render", *words, status=2).stderr)
        self.assertEqual(os.listdir(), ["pack"])


class Report(CommandTest):
    def report(self, *flags, status=0):
        """The page is well-formed XML too."""
        self.run_command("report", "pack", "-o", "page.html", *flags, status=status)
        return ElementTree.fromstring(self.read("page.html"))

    def test_a_mixed_pack(self):
        self.level("pack/1.json", name="Orchard", moves=4, target={"winRate": [1, 99]})
        self.level("pack/2.json", **{**FALLING, "moves": 3, "goals": {"lines": 1}})
        self.level("pack/3.json", **MATCHED)
        self.write("pack/4.json", "{")
        page = self.report(status=1)
        cards = page.findall(".//article")
        wanted = [("Orchard", 2), ("Solvable", 2), ("initial-match", 1), ("bad-json", 0)]
        for card, (words, drawings) in zip(cards, wanted, strict=True):
            self.assertIn(words, "".join(card.itertext()))
            self.assertEqual(len(card.findall("svg")), drawings)
        curve = page.find(".//section/svg")
        self.assertEqual((len(curve.findall("a")), len(curve.findall("rect"))), (4, 1))
        self.assertEqual(["".join(total.itertext()) for total in page.find("body/dl")][:2],
                         ["levels proved solvable2 of 4", "targets met1 of 1"])

    def test_it_needs_nothing_else_and_is_the_same_for_any_jobs(self):
        for number in range(4):
            self.level(f"pack/{number}.json", seeds=[number], moves=3, goals={"red": 3})
        page = self.report("--jobs", 1)
        anchors = {"#" + element.get("id") for element in page.iterfind(".//*[@id]")}
        for element in page.iterfind(".//*[@href]"):
            if not element.get("href").startswith("data:image/png;"):
                self.assertIn(element.get("href"), anchors)
        first = self.read("page.html")
        self.assertNotRegex(first, rb"<script|<link|src=|url\(|@import")
        self.assertLess(len(first), 150000)
        self.report("--jobs", 4)
        self.assertEqual(self.read("page.html"), first)

    def test_an_output_that_cannot_be_written(self):
        self.run_command("report", self.level(moves=4), "-o", "no/a.html", status=2)


if __name__ == "__main__":
    unittest.main()
