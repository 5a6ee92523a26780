import shutil
import time

from desktop import PROGRAMS, PUZZLE, DesktopTest, run, stop, wait_for


class Startup(DesktopTest):
    screen = "1366x768"

    def hide_library(self, name):
        """The loader gives up at an empty file of the library's name."""
        folder = self.folder / name
        folder.mkdir()
        (folder / name).touch()
        (folder / name).with_suffix("").touch()
        return {"LD_LIBRARY_PATH": str(folder)}

    def test_the_window_fits_a_small_screen_at_any_scale(self):
        for arguments, variables, size in [
            ([], {}, (900, 688)),
            ([], {"WINIT_X11_SCALE_FACTOR": "2"}, (1366, 608)),
            (["--size", "320x480"], {}, (320, 480)),
            (["--fullscreen"], {}, (1366, 768)),
        ]:
            game = self.start(*arguments, **variables)
            self.assertEqual(game.size(), size)
            stop(game.process)
            shutil.rmtree(self.folder / "data")

    def reopen(self, game, *arguments):
        # A size is remembered once it has lasted a moment.
        time.sleep(1)
        stop(game.process)
        return self.start(*arguments)

    def toggle_maximised(self, game):
        before = game.size()
        # A double click on the title bar.
        game.xdotool("mousemove", "--window", game.window, "--", "200", "-8")
        game.xdotool("click", "--repeat", "2", "--delay", "60", "1")
        wait_for("another size", lambda: game.size() != before)

    def test_the_size_and_the_maximised_state_are_remembered(self):
        game = self.start()
        game.xdotool("windowsize", "--sync", game.window, "700", "500")
        game = self.reopen(game, "--size", "320x480")
        self.assertEqual(game.size(), (320, 480))
        game = self.reopen(game)
        self.assertEqual(game.size(), (700, 500))

        self.toggle_maximised(game)
        game = self.reopen(game)
        wait_for("a maximised window", lambda: game.size()[0] == 1366)
        self.toggle_maximised(game)
        self.assertEqual(game.size(), (700, 500))

    def test_a_seed_gives_the_puzzle_that_the_command_line_gives(self):
        arguments = ("--level", "3", "--seed", "7")
        expected = run(PROGRAMS / "shudu-cli", "generate", *arguments)
        self.assertEqual(self.start(*arguments).line(), expected)

    def test_the_language_follows_the_system(self):
        for locale, label in [("POSIX", "退出"), ("ja_JP.UTF-8", "終了"), ("de_DE.UTF-8", "Quit")]:
            self.start(LANG=locale).expect("quit", label)

    def test_a_bad_line_is_explained_in_the_window(self):
        game = self.start(PUZZLE[1:], "--lang", "es")
        game.expect("dialog-text", "Un sudoku tiene 81 casillas, pero este tiene 80.")

    def test_no_system_font_is_needed(self):
        config = self.folder / "fonts.conf"
        config.write_text("<fontconfig></fontconfig>")
        no_fontconfig = self.hide_library("libfontconfig.so.1")
        for variables in [{"FONTCONFIG_FILE": str(config)}, no_fontconfig]:
            game = self.start(**variables)
            game.click("menu")
            game.click("menu-about")
            game.expect("dialog-title", "关于")

    def test_a_font_that_cannot_be_set_up_is_named(self):
        config = self.folder / "fonts.conf"
        config.write_text("<fontconfig></fontconfig>")
        message = self.fail_to_start(FONTCONFIG_FILE=str(config), XDG_CACHE_HOME=str(config))
        self.assertIn("no font is installed and ours could not be set up", message)

    def test_a_missing_library_is_named(self):
        for name in ["X11-xcb.so.1", "Xcursor.so.1", "Xi.so.6", "xkbcommon-x11.so.0"]:
            message = self.fail_to_start(**self.hide_library(f"lib{name}"))
            self.assertIn(f"missing lib{name}", message)

    def test_a_dead_display_is_named(self):
        self.assertIn("cannot open the display (DISPLAY=x)", self.fail_to_start(DISPLAY="x"))
