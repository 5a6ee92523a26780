"""The game under Weston, with no X display of its own to fall back on."""

import os
import re
import shutil
from pathlib import Path

from PIL import Image

from desktop import (
    PATIENCE_SECONDS,
    PROGRAMS,
    PUZZLE,
    DesktopTest,
    Game,
    run,
    solution_of,
    wait_for,
)
from pictures import board_in

RESULTS = Path(os.environ["SHUDU_RESULTS"])
# Weston's panel is as dark as a board's frame.
BELOW_PANEL = (0, 40, 1024, 768)


class WaylandGame(Game):
    def find_window(self):
        """X sees only the compositor's window, if there is one."""


class Wayland(DesktopTest):
    def start_under_weston(self, backend, *arguments, language="en"):
        self.wayland = {
            name: value for name, value in self.environment.items() if name != "DISPLAY"
        } | {"XDG_RUNTIME_DIR": str(self.folder), "WAYLAND_DISPLAY": "weston"}
        weston = ["weston", f"--backend={backend}-backend.so", "--use-pixman", "--no-config"]
        # --debug allows screenshots.
        weston += ["--socket=weston", "--width=1024", "--height=768", "--debug"]
        self.spawn(
            [*weston, f"--log={RESULTS / backend}.log"],
            env=self.environment | {"XDG_RUNTIME_DIR": str(self.folder)},
        )
        wait_for("Weston", (self.folder / "weston").exists)
        self.protocol = RESULTS / f"{backend}-protocol.log"
        process = self.spawn(
            [PROGRAMS / "shudu", PUZZLE, "--lang", language, *arguments],
            env=self.wayland | {"WAYLAND_DEBUG": "1"},
            stderr=self.enterContext(self.protocol.open("w")),
        )
        return WaylandGame(process, self.environment)

    def screenshot(self, name):
        run("weston-screenshooter", env=self.wayland, cwd=self.folder, timeout=PATIENCE_SECONDS)
        (taken,) = self.folder.glob("*.png")
        with Image.open(shutil.move(taken, RESULTS / f"{name}.png")) as picture:
            return picture.convert("RGB")

    def test_the_board_is_drawn_under_the_name_of_the_desktop_entry(self):
        self.start_under_weston("headless")
        wait_for("the board", lambda: board_in(self.screenshot("headless").crop(BELOW_PANEL)))
        self.assertIn('set_app_id("shudu")', self.protocol.read_text())

    def test_the_title_needs_no_chinese_font(self):
        self.start_under_weston("headless", language="zh")
        wait_for("the title", lambda: 'set_title("Sudoku")' in self.protocol.read_text())
        self.assertNotIn("数独", self.protocol.read_text())

    def test_a_game_is_won_by_keyboard(self):
        # Headless Weston has no keyboard. In an X window it passes keys on by Wayland.
        # Full screen, because Weston 10's pixman renderer crashes when a title bar is redrawn.
        game = self.start_under_weston("x11", "--fullscreen")
        wait_for(
            "the keyboard", lambda: re.search(r"wl_keyboard.\d+\.enter", self.protocol.read_text())
        )
        game.press("Down")
        game.expect_focus("cell-r1c1")
        solution = solution_of(PUZZLE)
        for start in range(0, 81, 9):
            digits = solution[start : start + 9]
            game.press(
                *(key for digit in digits for key in (digit, "Right")), "Down", *["Left"] * 8
            )
        game.expect("dialog-text", "Congratulations, you won!")
        self.screenshot("won")
        game.press("ctrl+q")
        self.assertEqual(game.process.wait(PATIENCE_SECONDS), 0)
