from desktop import PROGRAMS, PUZZLE, DesktopTest, run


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
        self.assertEqual(self.start().size(), (900, 688))
        self.assertEqual(self.start(WINIT_X11_SCALE_FACTOR="2").size(), (1366, 608))
        self.assertEqual(self.start("--size", "320x480").size(), (320, 480))
        self.assertEqual(self.start("--fullscreen").size(), (1366, 768))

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

    def test_a_missing_library_is_named(self):
        for name in ["X11-xcb.so.1", "Xcursor.so.1", "Xi.so.6", "xkbcommon-x11.so.0"]:
            message = self.fail_to_start(**self.hide_library(f"lib{name}"))
            self.assertIn(f"missing lib{name}", message)

    def test_a_dead_display_is_named(self):
        self.assertIn("cannot open the display (DISPLAY=x)", self.fail_to_start(DISPLAY="x"))
