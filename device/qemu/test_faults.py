"""Each fault is named in the log, and on the screen: by the game or else by the console."""

import picture
from machine import wait_for
from player import DeviceTest


class Faults(DeviceTest):
    def expect_on_console(self, name: str, *words: str) -> None:
        for read in (self.console, self.log):
            self.see(name, lambda _: all(word in read() for word in words))  # noqa: B023
        self.see("text", lambda seen: 0 < seen.convert("L").histogram()[170] < 50_000)
        self.photograph(f"fault-{name}")

    def expect_dialog(self, name: str, *words: str) -> None:
        self.see(name, lambda _: all(word in self.log() for word in words))
        self.see("its dialog", picture.is_dialog)
        self.photograph(f"fault-{name}")

    def test_no_display(self) -> None:
        self.start("TemporaryFileSystem=/dev")
        self.expect_on_console("no-display", "no display", "enable its driver")

    def test_no_permission_for_the_display(self) -> None:
        self.start("SupplementaryGroups=")
        self.expect_on_console("display-denied", "no permission", "/dev/dri/card0", "usermod")

    def test_a_display_that_another_program_holds(self) -> None:
        self.start_game()
        said = self.machine.run("shudu --data-dir /tmp/second 2>&1 || echo status $?")
        self.assertRegex(said, "(?s)cannot draw on the display.*stop any desktop.*status 1$")

    def test_a_wrong_setting(self) -> None:
        self.start(SHUDU_SCALE="big")
        self.expect_on_console("wrong-setting", "'big'", "scale", "from 0.5 to 4")

    def test_no_input_device_until_one_is_plugged_in(self) -> None:
        self.addCleanup(self.plug_panel)
        self.machine.run("systemctl stop touchscreen")
        self.start(LANG="en")
        self.expect_dialog("no-input", "no input device", "Connect a touch panel")
        self.plug_panel()
        self.find_board()
        self.play_a_digit()
        self.machine.run("systemctl stop touchscreen")
        self.see("the dialog again", picture.is_dialog)

    def test_no_permission_for_input(self) -> None:
        self.start("SupplementaryGroups=", "SupplementaryGroups=video")
        self.expect_dialog("input-denied", "no permission to open /dev/input", "usermod")

    def test_no_udev_data(self) -> None:
        self.start("TemporaryFileSystem=/run/udev", LANG="ja")
        self.expect_dialog("no-udev-data", "udev has no data", "udevadm trigger")

    def test_no_keyboard_data(self) -> None:
        for lines, layout in ((["TemporaryFileSystem=/usr/share/X11"], "us"), ([], "nonsense")):
            self.start_game(*lines, LANG="es", XKB_DEFAULT_LAYOUT=layout)
            process = self.process()
            self.plug_keyboard()
            self.machine.press("1")
            self.expect_dialog("no-keyboard-data", "no keyboard layout", "xkb-data")
            self.assertEqual(self.process(), process)
            self.unplug_keyboard()
            self.see("the dialog to go", picture.board)

    def test_removing_the_package_stops_the_game_and_keeps_its_data(self) -> None:
        self.start_game()
        self.addCleanup(self.machine.run, "dpkg --install /root/shudu.deb")
        self.machine.run("dpkg --remove shudu-device")
        wait_for("the game to end", lambda: self.process() == "0")
        self.machine.run("[ ! -L /etc/systemd/system/multi-user.target.wants/shudu.service ]")
        self.assertEqual(self.stored("givens"), self.givens)
