"""Bots that levels, kits and --bot name, and the players' forecast."""

import csv
import io
import json
import math
import unittest

from harness import CommandTest

HARD = {"moves": 12, "goals": {"red": 30}}
FIT = {"bot": "greedy", "slope": 0.5, "offset": -1, "spread": 1}


def forecast_of(rate, offset=FIT["offset"]):
    """The formula of docs/kit-format.md."""
    squeezed = 0.01 + 0.98 * rate
    log_odds = offset + FIT["slope"] * math.log(squeezed / (1 - squeezed))
    return (1 / (1 + math.exp(-log_odds)) - 0.01) / 0.98


class BotTest(CommandTest):
    def kit(self, **keys):
        return self.write("game.kit.json", json.dumps({"kind": "kit", "version": 1, **keys}, indent=1))

    def bots(self, *words, games=200):
        return self.run_json("analyze", *words, "--games", games)["levels"][0]["bots"]

    def names(self, *words):
        return [bot["bot"] for bot in self.bots(*words, games=2)]

    def messages(self, path, status):
        level, = self.run_json("validate", path, status=status)["levels"]
        return [finding["message"] for finding in level["findings"]]

    def report(self, *words, status=0):
        self.run_command("report", *words, "-o", "page.html", status=status)
        return self.read("page.html").decode()


class Naming(BotTest):
    def test_the_flag_wins_over_the_target_and_that_over_the_kit(self):
        kit = self.kit(bot="random")
        self.assertEqual(self.names(self.level()), ["casual"])
        self.assertEqual(self.names(self.level(kit=kit)), ["random"])
        path = self.level(kit=kit, target={"winRate": [1, 2], "bot": "Player:7"})
        self.assertEqual(self.names(path), ["player:7"])
        self.assertEqual(self.names(path, "--bot", "casual"), ["casual"])

    def test_every_skill_can_be_asked_for_at_once(self):
        skills = [f"player:{skill}" for skill in range(101)]
        flags = [f"--bot={bot}" for bot in skills + ["PLAYER:0"]]
        self.assertEqual(self.names(self.level(moves=1), *flags), skills)

    def test_a_wrong_name_is_refused_with_the_right_ones(self):
        for name in ["player:101", "player", "players", "player:", "player:-1", "player:4.5"]:
            done = self.run_command("analyze", self.level(), "--bot", name, status=2)
            self.assertRegex(done.stderr, f'player:N .* from 0 to 100.*, not "{name}"')
            message, = self.messages(self.level(target={"winRate": [1, 2], "bot": name}), 1)
            self.assertIn(f'"player:0" to "player:100", not "{name}"', message)

    def test_tune_and_report_take_one_bot(self):
        for words in [("tune", "--win-rate", 40), ("report", "-o", "a.html")]:
            done = self.run_command(*words, self.level(), "--bot=random", "--bot=casual", status=2)
            self.assertIn("takes one --bot", done.stderr)

    def test_a_target_is_judged_by_its_bot(self):
        self.run_command("validate", self.level(**HARD, target={"winRate": [5, 100]}))
        message, = self.messages(self.level(**HARD, target={"winRate": [5, 100], "bot": "random"}), 1)
        self.assertRegex(message, r"^too hard: the random bot wins \d+%")

    def test_tune_aims_at_the_levels_bot_or_the_given_one(self):
        path = self.level(**HARD, target={"winRate": [90, 100], "bot": "random"})
        own, = self.run_json("tune", path)["levels"]
        other, = self.run_json("tune", path, "--bot", "greedy")["levels"]
        self.assertEqual([own["after"]["bot"], other["after"]["bot"]], ["random", "greedy"])
        self.assertGreater(own["after"]["moves"], other["after"]["moves"] + 5)
        self.assertIn("the target is for the random bot",
                      self.run_command("tune", path, "--bot", "greedy").stdout)

    def test_a_report_draws_no_target_of_another_bot(self):
        path = self.level(**HARD, target={"winRate": [0, 99], "bot": "random"})
        own, other = self.report(path), self.report(path, "--bot", "greedy")
        self.assertIn("Win rate, the random bot", own)
        self.assertIn("Win rate, the greedy bot", other)
        self.assertEqual(['<rect class="target"' in page for page in [own, other]], [True, False])


class Forecasts(BotTest):
    def calibrated(self, path="level.json", **changes):
        return self.level(path, **{**HARD, "kit": self.kit(calibration=FIT), **changes})

    def test_rates_are_mapped_and_the_rest_is_the_playing_bots(self):
        bot, players = self.bots(self.calibrated(seeds=[5, 6]), "--bot=greedy", "--bot=forecast")
        self.assertEqual([players], self.bots("level.json", "--bot=forecast"))
        self.assertEqual({key for key in players if players[key] != bot.get(key)},
                         {"bot", "playedBy", "winRate", "interval", "meanAttempts", "seeds",
                          "winRateByMoves"})
        self.assertEqual((players["bot"], players["playedBy"]), ("forecast", "greedy"))
        self.assertAlmostEqual(players["meanAttempts"], 1 / players["winRate"])
        self.assertGreater(players["interval"][1] - players["interval"][0], 0.5)

        def rates(figures):
            return [figures["winRate"], *figures["winRateByMoves"],
                    *(seed["winRate"] for seed in figures["seeds"])]
        for rate, forecast in zip(rates(bot), rates(players), strict=True):
            self.assertAlmostEqual(forecast, forecast_of(rate))

    def test_a_calibrated_kit_adds_the_forecast_and_changes_nothing_else(self):
        target = {"winRate": [5, 100]}
        before = self.bots(self.level(**HARD, kit=self.kit(), target=target))
        self.kit(calibration={**FIT, "offset": -9})
        self.assertEqual(self.names("level.json"), ["casual", "forecast"])
        self.assertEqual(self.bots("level.json")[:1], before)
        self.assertEqual(self.names("level.json", "--bot", "random"), ["random"])
        self.run_command("validate", "--strict", "level.json")
        self.assertIn("Players' forecast: <b>0%</b>", self.report("level.json"))

    def test_text_and_csv_say_whose_each_figure_is(self):
        paths = [self.calibrated("a.json"), self.calibrated("b.json")]
        rate = self.bots(paths[0])[1]["winRate"]
        words = ["analyze", "--games", 200]
        self.assertRegex(self.run_command(*words, *paths).stdout,
                         rf"a.json +forecast +{100 * rate:.1f}%.*\(greedy\)\n")
        self.assertRegex(self.run_command(*words, paths[0]).stdout,
                         rf"the players' forecast\n +Win rate +{100 * rate:.1f}% \(95%")
        text = self.run_command(*words, paths[0], "--format", "csv").stdout
        _, row = csv.DictReader(io.StringIO(text))
        self.assertAlmostEqual(float(row["winRate"]), rate, places=5)
        self.assertEqual([key for key, value in row.items() if value != ""],
                         ["path", "name", "bot", "winRate", "intervalLow", "intervalHigh",
                          "meanAttempts", "moveLimit", "winRateBySeed", "winRateByMoves"])

    def test_a_target_can_be_missed_inside_the_forecasts_interval(self):
        players, = self.bots(self.calibrated(), "--bot=forecast", games=2000)
        percent = round(100 * players["winRate"])
        self.assertLess(percent + 15, 100 * players["interval"][1])
        self.messages(self.calibrated(target={"winRate": [percent, percent], "bot": "forecast"}), 0)
        missed = self.calibrated(target={"winRate": [percent + 10, 100], "bot": "forecast"})
        self.assertEqual(self.messages(missed, 1), [
            f"too hard: players are forecast to win {percent}%, and the target is {percent + 10}–100%"])

    def test_a_target_that_no_forecast_reaches_is_told_as_such(self):
        reach = (f"the kit's calibration forecasts {100 * forecast_of(0):.0f}–"
                 f"{100 * forecast_of(1):.0f}% for any level")
        path = self.calibrated(target={"winRate": [90, 100], "bot": "forecast"})
        self.assertEqual(self.messages(path, 1), [f"the target of 90–100% is out of reach: {reach}"])
        self.assertIn(reach, self.run_command("tune", path, status=1).stdout)
        self.assertIn(reach, self.run_command("explain", path).stdout)

    def test_a_report_says_when_its_mean_mixes_bots_and_forecasts(self):
        self.calibrated("pack/a.json", kit="../game.kit.json")
        self.calibrated("pack/b.json", kit="../game.kit.json",
                        target={"winRate": [0, 100], "bot": "forecast"})
        self.assertIn("mean win rate, each level's bot or forecast", self.report("pack"))

    def test_tuning_brings_a_level_to_its_forecast_target(self):
        for by, moves in [("limit", 3), ("seeds", 10), ("goals,colors", 5)]:
            path = self.calibrated(moves=moves, seeds=[1000, 1001],
                                   target={"winRate": [20, 30], "bot": "forecast"})
            tuned, = self.run_json("tune", path, "--by", by, "--write")["levels"]
            after = tuned["after"]
            self.assertAlmostEqual(forecast_of(after["wins"] / after["games"]), 0.25, delta=0.05)
            self.run_command("validate", path)

    def test_a_baseline_is_paired_by_the_bot_that_played(self):
        self.write("old", json.dumps(self.run_json("analyze", self.calibrated(), "--games", 200)))
        self.kit(calibration={**FIT, "offset": 1})
        casual, players = self.bots("level.json", "--baseline", "old")
        for bot in [casual, players]:
            self.assertEqual((bot["baseline"]["winRate"], bot["baseline"]["changed"]),
                             (bot["winRate"], False))
        self.kit(calibration={**FIT, "bot": "random"})
        self.assertIsNone(self.bots("level.json", "--baseline", "old")[1]["baseline"])

    def test_without_a_calibration_a_forecast_is_an_error_and_the_level_still_plays(self):
        path = self.level(kit=self.kit(), target={"winRate": [1, 2], "bot": "forecast"})
        for words in [["validate"], ["validate", "--ignore", "off-target"], ["analyze"], ["tune"]]:
            finding, = self.run_json(*words, path, status=1)["levels"][0]["findings"]
            self.assertEqual(finding["code"], "no-calibration")
            self.assertIn('"forecast"', self.read(path).decode().split("\n")[finding["line"] - 1])
            self.assertIn("calibrate --write", finding["message"])
        self.assertIn("no-calibration", self.report(path, status=1))
        self.assertEqual(self.names(path, "--bot", "casual"), ["casual"])
        for command in ["replay", "solve", "fmt"]:
            self.run_command(command, path)
        self.assertEqual(json.loads(self.read(path))["target"]["bot"], "forecast")

    def test_a_kit_that_names_a_forecast_it_cannot_make(self):
        kit = self.kit(bot="forecast")
        finding, = self.run_json("validate", kit, status=1)["kits"][0]["findings"]
        self.assertEqual((finding["code"], finding["line"]), ("no-calibration", 4))
        self.assertIn('the kit\'s "bot"', self.messages(self.level(kit=kit), 1)[0])


if __name__ == "__main__":
    unittest.main()
