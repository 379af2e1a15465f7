"""Every command on levels with a kit."""

import json
import os
import re
import struct
import unittest
import zlib
from xml.etree import ElementTree

from harness import HERE, ROOT, CommandTest

KIT = {"kind": "kit", "version": 1, "things": {"vase": {"hp": 2}}}
BROKEN = {"things": {"vase": {"hp": 0}}}


def png(side, color=(0, 255, 0)):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    rows = (b"\0" + bytes(color) * side) * side
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))


class KitTest(CommandTest):
    def kit(self, path="pack/game.kit.json", **changes):
        return self.write(path, json.dumps({**KIT, **changes}, indent=1))

    def levels(self, count, kit="game.kit.json", **changes):
        for number in range(1, count + 1):
            self.level(f"pack/{number}.json", kit=kit, seeds=[number], **changes)

    def found(self, *words, status=0):
        """Each finding of validate, as its path, line and code."""
        output = self.run_json("validate", *words, status=status)
        return [(file["path"], finding["line"], finding["code"])
                for file in output.get("kits", []) + output["levels"] for finding in file["findings"]]


class Validate(KitTest):
    def test_a_kit_is_checked_and_is_no_level(self):
        self.kit()
        self.levels(2)
        self.assertIn("2 levels, 1 kit, 0 errors", self.run_command("validate", "pack").stdout)
        self.assertIn("0 levels, 1 kit,", self.run_command("validate", "pack/game.kit.json").stdout)

    def test_a_fault_is_told_once_wherever_the_kit_lies(self):
        for path, named in ("pack/game.kit.json", "game.kit.json"), ("far.json", "../far.json"):
            self.kit(path, **BROKEN)
            self.levels(2, named)
            self.assertEqual(self.found("pack", "pack/2.json", status=1),
                             [(path, 6, "bad-value"), ("pack/1.json", 13, "bad-kit"),
                              ("pack/2.json", 13, "bad-kit")])
            os.remove(path)

    def test_every_format_has_the_fault_at_its_place(self):
        self.kit(**BROKEN)
        self.levels(1)

        def output(name):
            return self.run_command("validate", "pack", "--format", name, status=1).stdout
        self.assertRegex(output("text"), r'^pack/game.kit.json:6:10: error: .*\n +6 \| +"hp": 0\n')
        self.assertRegex(output("github"), "^::error file=pack/game.kit.json,line=6,col=10,")
        suite = ElementTree.fromstring(output("junit"))
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "2"))
        self.assertEqual([(case.get("classname"), case.find("failure").get("type"))
                          for case in suite.iter("testcase")],
                         [("kits", "bad-value"), ("levels", "bad-kit")])

    def test_shards_add_up(self):
        self.kit(art={"vase": "gone.png"})
        self.levels(3)
        self.level("pack/4.json", seeds=[4], kit=os.path.join("..", self.kit("far.json", art={"red": "x.png"})))
        whole = self.found("pack")
        self.assertEqual([code for _, _, code in whole], ["missing-art"] * 2)
        self.assertCountEqual(sum((self.found("pack", "--shard", f"{i}/3") for i in (1, 2, 3)), []), whole)

    def test_art_that_cannot_be_shown_is_one_warning_for_each_file(self):
        self.write("pack/good.png", png(4))
        self.write("pack/huge.png", png(2049))
        self.write("pack/text.png", "no picture")
        self.kit(art={"red": "good.png", "vase": ["huge.png", "text.png"],
                      "bomb": {"red": "gone.png", "blue": "gone.png"}})
        self.levels(2)
        self.assertCountEqual(self.found("pack"),
                              [("pack/game.kit.json", line, "missing-art") for line in (12, 13, 16)])
        self.run_command("validate", "pack", "--strict", status=1)
        self.run_command("validate", "pack", "--strict", "--ignore", "missing-art")

    def test_the_art_of_a_kit_in_place_is_the_level_s_affair(self):
        self.write("pack/good.png", png(4))
        kit = {"art": {"red": "good.png", "blue": "gone.png"}}
        self.assertEqual(self.found(self.level("pack/1.json", kit=kit)), [("pack/1.json", 16, "missing-art")])
        self.assertEqual(self.found(self.level("pack/1.json", kit=kit, ignore=["missing-art"])), [])

    def test_meta_is_checked_against_the_fields_and_the_level_still_plays(self):
        self.kit(fields={"music": {"type": "choice", "choices": ["calm"], "required": True},
                         "id": {"type": "number"}, "by": {"type": "text"}, "hard": {"type": "switch"}})
        self.levels(1, meta={"music": "calm", "id": 1.5, "by": None, "hard": False, "more": []})
        self.assertEqual(self.found("pack"), [])
        self.levels(1, meta={"Music": "calm", "id": "1", "by": 7, "hard": 0})
        self.assertEqual([code for _, _, code in self.found("pack", status=1)], ["bad-field"] * 4)
        self.levels(1, meta={"music": "Calm"})
        self.assertEqual(self.found("pack", status=1), [("pack/1.json", 15, "bad-field")])
        self.assertIn("solvable", self.run_command("validate", "pack", status=1).stdout)
        self.assertTrue(self.run_command("solve", "pack/1.json").stdout)


class OtherCommands(KitTest):
    def test_fmt_formats_a_kit_and_leaves_a_broken_one(self):
        path = self.kit()
        self.assertIn("not in canonical form", self.run_command("fmt", "--check", "pack", status=1).stdout)
        self.run_command("fmt", path)
        self.assertIn(b'\n    "vase": {"hp": 2}\n', self.read(path))
        self.run_command("fmt", "--check", "pack")
        before = self.read(self.kit(**BROKEN))
        self.levels(2)
        self.assertEqual(self.run_command("fmt", "pack", status=1).stderr.count("[bad-value]"), 1)
        self.assertEqual(self.read(path), before)

    def test_the_example_in_the_manual_is_canonical(self):
        example = re.search(r"```json\n(.*?)```", (ROOT / "docs/kit-format.md").read_text("utf-8"), re.S)
        self.run_command("fmt", "--check", self.write("harbour.kit.json", example[1]))

    def test_the_others_pass_over_kits_but_explain_a_broken_one_once(self):
        self.kit()
        self.levels(2)
        self.assertEqual(len(self.run_json("analyze", "pack", "--games", 5)["levels"]), 2)
        self.assertIn("no kit", self.run_command("replay", "pack/game.kit.json", status=2).stderr)
        self.kit(**BROKEN)
        errors = self.run_command("analyze", "pack", status=1).stderr
        self.assertEqual(re.findall(r"\[(bad-.*)\]", errors), ["bad-value", "bad-kit", "bad-kit"])

    def test_a_stored_solution_keeps_the_way_to_the_kit(self):
        self.kit()
        self.levels(1, "./game.kit.json")
        self.run_command("solve", "pack/1.json", "--write")
        self.assertEqual(json.loads(self.read("pack/1.json"))["kit"], "./game.kit.json")

    def paint_vase(self):
        self.levels(1, goals={"vase": 1}, legend={"a": {"thing": "vase"}},
                    board={"cells": ["......."] * 6 + ["...a..."]})

    def test_pictures_are_in_the_art_of_the_kit(self):
        self.kit(art={"vase": "vase.png"})
        self.paint_vase()
        pictures, pages = set(), set()
        for color in (0, 255, 0), (255, 0, 0):
            self.write("pack/vase.png", png(8, color))
            self.run_command("render", "pack", "-o", "out/")
            self.run_command("report", "pack", "-o", "out.html")
            self.assertEqual(os.listdir("out"), ["1.png"])
            pictures.add(self.read("out/1.png"))
            pages.add(self.read("out.html"))
        self.assertEqual((len(pictures), len(pages)), (2, 2))

    def test_a_title_stays_text(self):
        self.kit(things={"vase": {"title": "<b>\x1b[31m", "hitBy": []}}, art={"vase": "<i>.png"})
        self.paint_vase()
        self.assertNotIn("\x1b", self.run_command("validate", "pack", status=1).stdout)
        self.run_command("report", "pack", "-o", "out.html", status=1)
        page = self.read("out.html").decode()
        self.assertIn("<li>&lt;b&gt;", page)
        self.assertIn("&lt;i&gt;.png", page)


class New(KitTest):
    def test_a_level_of_the_kit_is_valid_and_has_the_required_fields(self):
        self.kit("game/a.json", rules={"refill": False},
                 fields={"music": {"type": "choice", "choices": ["calm"], "required": True},
                         "id": {"type": "number", "required": True}, "by": {"type": "text"}})
        os.mkdir("pack")
        self.run_command("new", "pack/1.json", "--kit", "game/a.json")
        level = json.loads(self.read("pack/1.json"))
        self.assertEqual((level["kit"], level["meta"]), ("../game/a.json", {"music": "calm", "id": 0}))
        self.assertEqual(self.found("pack"), [])

    def test_a_kit_that_cannot_be_used_writes_nothing(self):
        self.run_command("new", "1.json", "--kit", "gone.json", status=2)
        self.assertIn(":6:10:", self.run_command("new", "1.json", "--kit", self.kit(**BROKEN), status=1).stderr)
        self.assertFalse(os.path.exists("1.json"))
        before = self.read(self.kit("a.json"))
        self.run_command("new", "a.json", "--kit", "a.json", "--force", status=2)
        self.assertEqual(self.read("a.json"), before)

    def test_the_seed_comes_from_the_name(self):
        os.mkdir("other")
        for path in "1.json", "2.json", "other/1.json":
            self.run_command("new", path)
        self.assertEqual(self.read("1.json"), self.read("other/1.json"))
        self.run_command("validate", "--strict", "1.json", "2.json")


class Replay(KitTest):
    def painted(self, cells, things=None, layers=None, **changes):
        rows = [cells, "####", "wwcw"]
        board = {name: [row, "....", "...."] for name, row in (layers or {}).items()}
        keys = {"width": 4, "height": 3, "rules": {"refill": False}, "kit": {"things": things or {}},
                "board": {"cells": rows, **board}}
        return self.level(**{**keys, **changes})

    def test_the_cases(self):
        """Small painted levels, each with the outcome that the rules give it."""
        for case in json.loads((HERE / "kit-cases.json").read_bytes()):
            with self.subTest(case["name"]):
                wanted = case["expect"]
                path = self.write("case.json", json.dumps(case["level"]))
                output = self.run_json("replay", path, "--play", case["play"], status=int("goals" not in wanted))
                self.assertEqual("illegal" in output, "illegal" in wanted)
                self.assertEqual(output["ok"], "error" not in wanted)
                if "goals" in wanted:
                    self.assertEqual({"goals": output["states"][-1]["goals"], "status": output["status"]}, wanted)

    def test_each_state_has_its_own_legend_and_big(self):
        path = self.level(width=4, height=4, rules={"refill": False},
                          kit={"things": {"vase": {"hp": 2}, "pie": {"hp": 3, "size": [2, 1]}}},
                          legend={"a": {"thing": "vase"}, "z": {"thing": "vase"}},
                          big=[{"thing": "pie", "at": "b2"}],
                          board={"cells": ["rrgr", "a..#", "####", "wwcw"]})
        deal, after = self.run_json("replay", path, "--play", "c1-d1")["states"]
        self.assertEqual((deal["legend"], deal["big"]), ({"a": {"thing": "vase"}}, [{"thing": "pie", "at": "b2"}]))
        self.assertEqual(after["legend"], {"v": {"thing": "vase", "hp": 1}})
        self.assertEqual(after["big"], [{"thing": "pie", "at": "b2", "hp": 2}])
        self.assertEqual(after["board"]["cells"][:2], ["___g", "v..#"])
        text = self.run_command("replay", path, "--play", "c1-d1").stdout
        for line in "2  v ■ ■ #", " v vase, 1 of 2 hp", " ■ pie at b2, 2×1, 2 of 3 hp":
            self.assertIn(line + "\n", text)

    def test_a_special_without_colour_is_a_dot_and_is_tapped(self):
        path = self.painted("rgby", layers={"specials": "-..."}, rules={"refill": False, "fire": "touch"})
        deal, after = self.run_json("replay", path, "--play", "a1")["states"]
        self.assertEqual((deal["board"]["cells"][0], after["board"]["cells"][0]), (".gby", "____"))
        self.assertIn("a1", deal["legal"])

    def test_the_tutorial_is_shown_while_it_runs(self):
        path = self.painted("rrgr", tutorial=[{"move": "c1-d1", "text": "Go\x1b"}])
        deal, after = self.run_json("replay", path, "--play", "c1-d1")["states"]
        self.assertEqual((deal["tutorial"], "tutorial" in after), ("Go\x1b", False))
        self.assertIn("asks for c1-d1: Go\\x1b", self.run_command("replay", path).stdout)

    def test_an_illegal_move_is_explained(self):
        a = {"legend": {"a": {"thing": "it"}}}
        for word, cause, cells, keys in [
            ("c1-d1", "d1 has no piece (it)", "rrga", {"things": {"it": {}}, **a}),
            ("c1-d1", "d1 cannot swap (it)", "rrga", {"things": {"it": {"can": ["fall"]}}, **a}),
            ("c1-d1", "d1 is locked by its cover (it)", "rrgr",
             {"things": {"it": {"layer": "locks"}}, "layers": {"locks": "...a"}, **a}),
            ("c1-d1", "d1 is held by its floor (it)", "rrgr",
             {"things": {"it": {"layer": "floor", "can": ["match"]}}, "layers": {"floor": "...a"}, **a}),
            ("d1-c1", "a wall lies between", "rrgr", {"layers": {"walls": "..|."}}),
            ("c1", 'needs the rule "fire": "touch"', "rrgr", {}),
            ("c1", "c1 has no uncovered special", "rrgr", {"rules": {"fire": "touch"}}),
            ("shuffle", "the tutorial allows only c1-d1", "rrgr",
             {"tutorial": [{"move": "c1-d1"}], "boosters": {"shuffle": 1}}),
        ]:
            output = self.run_json("replay", self.painted(cells, **keys), "--play", word, status=1)
            self.assertIn(cause, output["illegal"]["message"])

    def test_a_thing_that_loses_the_game_is_named(self):
        path = self.painted("rrgr", {"mine": {"layer": "floor", "onBreak": [{"lose": True}]}},
                            {"floor": "a..."}, legend={"a": {"thing": "mine"}})
        self.assertEqual(self.run_json("replay", path, "--play", "c1-d1")["lostTo"], "mine")
        self.assertIn("lost: mine ended it", self.run_command("replay", path, "--play", "c1-d1").stdout)


if __name__ == "__main__":
    unittest.main()
