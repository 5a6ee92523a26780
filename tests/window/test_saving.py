import os
import random
import signal
import sqlite3
import time
from contextlib import closing

from desktop import PATIENCE_SECONDS, PUZZLE, DesktopTest, has_focus, label_of, stop, wait_for

# The store's own tests kill 200 times; a real window takes longer to start.
KILLS = int(os.environ.get("SHUDU_KILLS", "5"))


class Saving(DesktopTest):
    def test_every_orderly_exit_saves_the_move_and_the_selection(self):
        game = self.start(PUZZLE, "--lang", "en")
        game.press("Right")
        exits = [
            lambda game: game.process.send_signal(signal.SIGTERM),
            lambda game: game.process.send_signal(signal.SIGINT),
            lambda game: game.press("ctrl+q"),
            lambda game: game.xdotool("key", "alt+F4"),
        ]
        for digit, leave in zip("5656", exits, strict=True):
            game.press("Right", digit, "Left")
            game.expect("cell-r1c2", f"Row 1, column 2, {digit}")
            game.expect_focus("cell-r1c1")
            leave(game)
            self.assertEqual(game.process.wait(PATIENCE_SECONDS), 0)
            game = self.start("--lang", "en")
            self.assertEqual(game.content("cell-r1c2"), digit)
            game.expect_focus("cell-r1c1")

    def test_a_kill_loses_no_move_older_than_200_ms(self):
        chance = random.Random(1)
        game = self.start(PUZZLE, "--lang", "en")
        game.press("Right", "Right")
        # Reading the whole tree is slow, so each round does it once.
        cell = game.element("cell-r1c2")
        for kill in range(KILLS):
            # Each round toggles a note of its own, and is killed amid moves in the next cell.
            before = label_of(cell)
            game.press(f"ctrl+{kill % 9 + 1}")
            wait_for("the note", lambda cell=cell, old=before: label_of(cell) != old)
            expected = label_of(cell)
            noise = ["xdotool", "key", "--delay", "20", "Right", *["ctrl+2", "ctrl+5"] * 15]
            typist = self.spawn(noise, env=self.environment)
            time.sleep(0.2 + chance.random() * 0.3)
            game.process.kill()
            typist.wait(PATIENCE_SECONDS)
            game = self.start("--lang", "en")
            elements = game.elements()
            cell = elements["cell-r1c2"]
            self.assertEqual(label_of(cell), expected)
            self.assertNotIn("dialog", elements)
            game.click_on(cell)
            wait_for("the focus", lambda cell=cell: has_focus(cell))

    def test_two_windows_keep_each_others_moves(self):
        first = self.start(PUZZLE, "--lang", "en")
        first.press("Right", "Right", "5")
        first.expect("cell-r1c2", "Row 1, column 2, 5")
        second = self.start("--lang", "en")
        for game, digit in [(second, "2"), (first, "6")]:
            game.xdotool("windowactivate", "--sync", game.window)
            game.press("Right", digit)
            game.expect("cell-r1c3", f"Row 1, column 3, {digit}")
            stop(game.process)
        game = self.start("--lang", "en")
        self.assertEqual(game.line()[:3], "456")
        for name in ["menu", "menu-unfinished", "resume-1"]:
            game.click(name)
        wait_for("the other window's game", lambda: game.line()[:3] == "452")

    def test_a_newer_database_is_left_untouched(self):
        stop(self.start().process)
        path = self.folder / "data" / "shudu.db"
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 999")
        before = path.read_bytes()
        game = self.start("--lang", "en")
        self.assertIn("newer version", game.element("dialog-text").name)
        game.press("Return", "e", "1")
        game.expect("save-warning", "Not saving: the data is from a newer version.")
        stop(game.process)
        self.assertEqual(path.read_bytes(), before)

    def test_saving_resumes_when_it_can(self):
        obstacle = self.folder / "data"
        obstacle.write_text("a file where the folder should be")
        game = self.start(PUZZLE, "--lang", "en")
        game.element("save-warning")
        game.press("Right", "Right", "5")
        obstacle.unlink()
        game.expect_gone("save-warning")
        game.expect("cell-r1c2", "Row 1, column 2, 5")
        stop(game.process)
        self.assertEqual(self.start().line()[:2], "45")
