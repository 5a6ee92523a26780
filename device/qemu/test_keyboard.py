"""A USB keyboard, plugged in while the game runs."""

import time

import picture
from machine import wait_for
from player import DeviceTest


class Keyboard(DeviceTest):
    def begin(self, *unit_lines: str, **settings: object) -> int:
        """Returns the cell that is selected."""
        self.start_game(*unit_lines, **settings)
        self.plug_keyboard()
        cell = self.blanks[0]
        self.open_popup(cell)
        self.machine.press("esc")
        self.see("the popup to close", lambda seen: not picture.popup(seen, self.bare))
        return cell

    def test_digits_go_by_their_place(self) -> None:
        cell = self.begin()
        self.machine.press("shift-3")
        self.expect_move("note", cell, note=3)
        self.machine.press("delete")
        self.expect_move("clear", cell)
        # NumLock is off, and then on.
        for keys, digit in ((["5"], 5), (["kp_1"], 1), (["num_lock", "kp_8"], 8)):
            for key in keys:
                self.machine.press(key)
            self.expect_move("enter", cell, digit=digit)
        self.see_entry(cell)
        self.photograph("keyboard")

    def test_the_layout_is_a_setting(self) -> None:
        cell = self.begin(XKB_DEFAULT_LAYOUT="fr")
        self.machine.press("shift-2")
        self.expect_move("enter", cell, digit=2)
        # AZERTY has its Z there.
        self.machine.press("ctrl-w")
        self.see("the undo", lambda _: self.stored("applied") == "0")

    def test_a_held_key_repeats_until_its_keyboard_is_pulled(self) -> None:
        self.begin()
        for digit in "123456":
            self.machine.press(digit)
            time.sleep(0.3)
        self.see("six moves", lambda _: self.stored("applied") == "6")
        self.machine.move_keys(("ctrl", True), ("z", True))
        self.see("six undos", lambda _: self.stored("applied") == "0")
        self.unplug_keyboard()
        self.play_a_digit()
        time.sleep(2)
        self.assertEqual(self.stored("applied"), "1")

    def test_keys_neither_end_a_kiosk_nor_reach_the_console(self) -> None:
        self.start_game()
        self.plug_keyboard()
        process = self.process()
        for chord in ("x", "j", "ctrl-alt-backspace", "ctrl-alt-delete", "ctrl-alt-f2", "ctrl-q"):
            self.machine.press(chord)
            time.sleep(0.5)
        self.see("the start screen", picture.is_standby)
        self.assertEqual(self.process(), process)
        self.assertEqual(self.console(), "")
        self.assertEqual(self.machine.run("cat /sys/class/tty/tty0/active"), "tty1")

        self.machine.run("systemctl stop shudu; exec 3<>/dev/tty1; sleep 90 >/dev/null 2>&1 &")
        self.machine.press("j")
        wait_for("the console to have the keyboard back", lambda: "j" in self.console())

    def test_a_power_cut_amid_writes_leaves_the_database_whole(self) -> None:
        self.begin()
        for press in range(60):
            self.machine.press(str(press % 9 + 1))
            time.sleep(0.1)
        self.see("the disk to keep up", lambda _: self.stored("length") == "60")
        for press in range(5):
            self.machine.press(f"{9 - press}")
            time.sleep(0.05)
        self.machine.cut_power()
        self.machine.power_on()
        self.see("the board", picture.board)
        self.assertEqual(self.query("PRAGMA integrity_check"), "ok")
        self.assertGreaterEqual(int(self.stored("length")), 60)
        self.assertEqual(self.stored("length"), self.query("SELECT count(*) FROM moves"))

    def test_the_hardest_level_and_the_dialogs_fit_in_memory(self) -> None:
        self.start_game(
            "ExecStart=", "ExecStart=shudu --data-dir /var/lib/shudu --level 6 --seed 1"
        )
        self.plug_keyboard()
        self.machine.press("f")
        self.see("the notes", lambda _: self.stored("applied") == "1")
        for chord in ("m", "f1", "ctrl-n", "v"):
            self.machine.press(chord)
            self.see(f"the dialog of {chord}", picture.is_dialog)
            self.photograph(f"dialog-{chord}")
            self.machine.press("esc")
            self.see("the board", picture.board)
        self.expect_little_memory("at level 6, with a keyboard, all notes and four dialogs")
