"""The installed programs."""

import time

from desktop import PUZZLE, run, wait_for
from pictures import is_same
from wine_desktop import RESULTS, WineTest

LINE = PUZZLE.replace("0", ".")


class Play(WineTest):
    screen = "1920x1200"

    def setUp(self):
        super().setUp()
        self.install()
        self.solution = self.wine(self.programs / "shudu-cli.exe", "solve", input=PUZZLE)

    def start_again(self, *arguments):
        """The first run's picture has a welcome in it."""
        self.start().quit()
        return self.start(*arguments)

    def expect_picture(self, game, expected, name):
        def is_shown():
            game.picture().save(RESULTS / f"{name}.png")
            return is_same(game.picture(), expected)

        wait_for(f"the picture {name}", is_shown)

    def test_a_game_is_won_by_mouse_and_keys_across_a_restart(self):
        game = self.start_again(PUZZLE)
        left, top, right, bottom = game.board()
        pitch = (right - left) / 9
        blanks = [cell for cell, given in enumerate(LINE) if given == "."]
        line = list(LINE)
        for cell in blanks[:12]:
            line[cell] = self.solution[cell]
            game.click_at(left + (cell % 9 + 0.5) * pitch, top + (cell // 9 + 0.5) * pitch)
            # The pad's ten keys lie under the board.
            game.click_at(left + (int(line[cell]) - 0.5) * pitch * 0.9, bottom + 0.6 * pitch)
            game.expect_line("".join(line))
        before = game.steady_picture("before-restart")
        game.quit()

        game = self.start()
        self.expect_picture(game, before, "after-restart")
        for cell in blanks[12:]:
            game.press("e", self.solution[cell])
        game.expect_line(self.solution)
        game.expect_stored("SELECT won, helped FROM games ORDER BY turn DESC", 1, 0)
        wait_for("the verdict", lambda: not is_same(game.picture(), before))
        time.sleep(3)
        game.picture().save(RESULTS / "won.png")

    def test_the_picture_is_whole_after_minimising_and_resizing(self):
        small = self.start_again(PUZZLE, "--size", "700x500")
        expected = {(700, 500): small.steady_picture("small")}
        small.quit()
        game = self.start(PUZZLE)
        expected[900, 1000] = game.steady_picture("large")
        for size in [(700, 500), (900, 1000)]:
            game.xdotool("windowsize", "--sync", game.window, *map(str, size))
            self.expect_picture(game, expected[size], f"resized-{size[0]}")
            game.xdotool("windowminimize", "--sync", game.window)
            time.sleep(1)
            game.activate()
            self.expect_picture(game, expected[size], f"restored-{size[0]}")

    def test_shift_with_the_number_pad_makes_a_note(self):
        game = self.start(PUZZLE)
        game.press("e", "KP_Next")
        game.expect_stored("SELECT group_concat(kind) FROM moves", "enter")
        game.press("e")
        self.wine("shifted_pad.exe")
        game.expect_stored("SELECT group_concat(kind) FROM moves", "enter,note")

    def test_the_number_pad_enters_digits_with_num_lock_on(self):
        game = self.start(PUZZLE)
        game.press("e", "Num_Lock", "KP_Left", "Num_Lock")
        game.expect_stored("SELECT group_concat(kind) FROM moves", "enter")

    def test_a_saved_sheet_gets_its_extension(self):
        game = self.start(PUZZLE, "--lang", "en")
        game.press("ctrl+p", "shift+Tab", "shift+Tab", "Return")
        dialog = wait_for("the dialog", lambda: game.xdotool("search", "--name", "^Save"))
        game.xdotool("windowactivate", "--sync", dialog, "sleep", "1", "key", "shift+End")
        game.xdotool("type", "C:\\week1")
        game.xdotool("key", "Return")
        sheet = self.user.parents[1] / "week1.pdf"
        wait_for("the sheet", sheet.exists)
        self.assertTrue(sheet.read_bytes().startswith(b"%PDF"))

    def test_the_command_line_expands_wildcards(self):
        for name in ("一.txt", "二.txt"):
            (self.folder / name).write_text(PUZZLE)
        solved = self.wine(self.programs / "shudu-cli.exe", "solve", "*.txt")
        self.assertEqual(solved.split(), [self.solution] * 2)


class SmallScreen(WineTest):
    screen = "1366x768"

    def test_the_window_keeps_clear_of_the_taskbar(self):
        work_area = ("_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", "0,0,1366,680")
        run("xprop", "-root", "-format", *work_area, env=self.environment)
        self.install()
        _, top, _, bottom = self.start().box()
        self.assertTrue(top >= 0 and 640 < bottom <= 680, (top, bottom))

    def test_this_display_has_the_refresh_rate_that_slint_divides_by(self):
        self.assertEqual(self.wine("refresh_rate.exe"), "0")
