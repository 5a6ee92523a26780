"""The package as installed, with nothing changed: so this file comes first."""

import time

import picture
from player import LONG_PRESS, DeviceTest, solve

DESKTOP_LIBRARIES = r"libX|libxcb|wayland|dbus|fontconfig|freetype|libGL|libEGL|/fonts/"


class FirstGame(DeviceTest):
    def test_boots_into_a_game_that_is_won_by_touch_across_a_power_cut(self) -> None:
        self.find_board()
        self.photograph("board")
        self.assertEqual(self.machine.run(f"stat -c %U /proc/{self.process()}"), "shudu")
        solution = solve(self.givens)
        first, second, *rest = self.blanks

        popup = self.open_popup(first)
        self.photograph("popup")
        self.choose(popup, 7, LONG_PRESS)
        self.expect_move("note", first, note=7)
        self.photograph("note")
        time.sleep(LONG_PRESS / 1000)
        self.choose(popup, int(solution[first]))
        self.see_entry(first)

        # Nothing reads the database between this move and the cut.
        self.enter(second, int(solution[second]))
        time.sleep(1)
        self.cut_power_and_expect({first, second})
        self.photograph("after-power-cut")

        for cell in rest[:-1]:
            self.enter(cell, int(solution[cell]))
        self.choose(self.open_popup(rest[-1]), int(solution[rest[-1]]))
        self.see("the verdict", picture.is_dialog)
        self.see("the win on the disk", lambda _: self.query("SELECT count(*) FROM wins") == "1")
        time.sleep(3)
        self.photograph("won")
        self.assertEqual(self.stored("grid"), solution)

        process = self.process()
        self.assertNotRegex(self.machine.run(f"cat /proc/{process}/maps"), DESKTOP_LIBRARIES)
        self.expect_little_memory("after a game")

    def cut_power_and_expect(self, filled: set[int]) -> None:
        givens, solution = self.givens, solve(self.givens)
        self.machine.cut_power()
        self.machine.power_on()
        self.find_board()
        self.assertEqual(self.query("PRAGMA integrity_check"), "ok")
        grid = "".join(solution[cell] if cell in filled else givens[cell] for cell in range(81))
        self.assertEqual(self.stored("grid"), grid)
        for cell in filled:
            self.see_entry(cell)
