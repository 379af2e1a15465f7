"""The kits in the guide and in the samples do what is said of them."""

import json
import re
import unittest

from harness import PLAIN, ROOT, CommandTest

GUIDE = (ROOT / "docs/kits.md").read_text()
SAMPLE_KITS = [json.loads(path.read_text()) for path in ROOT.glob("levels/*/*.kit.json")]
SAMPLE_LEVELS = [json.loads(path.read_text()) for path in ROOT.glob("levels/*/[0-9]*.json")]


def blocks(text):
    return re.findall(r"```json\n(.*?)```", text, re.S)


def level_with(things):
    """A level that has one of each thing, and wants it."""
    layers = {name: [list("." * 7) for _ in range(7)] for name in ("cells", "locks", "floor")}
    legend, big, goals = {}, [], {}
    for symbol, (name, traits) in zip("ad", things.items()):
        layer = traits.get("layer", "cells")
        item = {"thing": name, **({"color": "red"} if traits.get("color") == "painted" else {})}
        goals[name] = 1
        if "size" in traits:
            big.append({**item, "at": "c4", **({"size": [1, 1]} if layer == "buried" else {})})
        else:
            legend[symbol] = item
            layers[layer][3][2 if symbol == "a" else 4] = symbol
    if "chest" in things:
        layers["cells"][5][1] = layers["cells"][5][5] = "a"
    board = {name: ["".join(row) for row in rows] for name, rows in layers.items()}
    return {**PLAIN, "moves": 30, "kit": {"things": things}, "goals": goals, "legend": legend,
            "big": big, "board": board}


class Guide(CommandTest):
    def test_each_recipe_can_be_painted_and_won(self):
        recipes = blocks(GUIDE.split("## Recipes")[1].split("## Your game's rules")[0])
        self.assertEqual(len(recipes), 14)
        for recipe in recipes:
            with self.subTest(recipe):
                self.write("level.json", json.dumps(level_with(json.loads(f"{{{recipe}}}"))))
                self.run_command("validate", "--strict", "--budget", 20000, "level.json")


class Samples(unittest.TestCase):
    def setUp(self):
        page = (ROOT / "docs/kit-format.md").read_text()
        tables = page.split("## Traits")[1].split("## Art")[0]
        self.keys = re.findall(r"^\| `([a-zA-Z]+)` \|", tables, re.M)

    def test_the_sample_kits_use_every_trait_cause_and_effect(self):
        self.assertGreater(len(self.keys), 20)
        # A buried thing lists "bare" by default, and defaults are not written.
        text = json.dumps([kit["things"] for kit in SAMPLE_KITS]).replace('"buried"', '"bare"')
        self.assertEqual([key for key in self.keys if f'"{key}"' not in text], [])

    def test_every_thing_is_in_a_sample_level_or_put_by_one(self):
        text = json.dumps(SAMPLE_LEVELS)
        for kit in SAMPLE_KITS:
            for name in kit["things"]:
                self.assertIn(f'"{name}"', text)

    def test_the_samples_show_every_rule(self):
        text = json.dumps(SAMPLE_KITS + SAMPLE_LEVELS)
        for key in ("square", "instant", "fire", "bombRadius", "bombTwice", "slide", "loopSlides",
                    "bag", "walls", "gravity", "tutorial", "spawns"):
            self.assertIn(f'"{key}"', text)


if __name__ == "__main__":
    unittest.main()
