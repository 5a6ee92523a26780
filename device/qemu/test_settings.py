"""Each setting of /etc/shudu.conf, and the kinds of screen and panel."""

import time

import picture
from machine import wait_for
from player import DeviceTest


class Settings(DeviceTest):
    def test_picture_and_touch_turn_together_from_the_first_tap(self) -> None:
        for degrees in (90, 180, 270):
            self.start_game(SHUDU_ROTATION=degrees)
            self.play_a_digit()
            self.photograph(f"rotated-{degrees}")

    def test_rotation_adds_to_the_panels_own_calibration(self) -> None:
        self.addCleanup(self.plug_panel)
        self.plug_panel(udev_property='ENV{LIBINPUT_CALIBRATION_MATRIX}="-1 0 1 0 1 0"')
        self.mirrored = True
        self.start_game(SHUDU_ROTATION=90)
        self.play_a_digit()

    def test_a_panel_that_poses_as_a_mouse_works(self) -> None:
        self.addCleanup(self.plug_panel)
        self.plug_panel(kind="mouse")
        self.start_game(SHUDU_ROTATION=90)
        self.play_a_digit()

    def test_scale_enlarges_the_controls_and_touch_follows(self) -> None:
        heights = []
        for scale in (1, 1.5):
            self.start_game(SHUDU_SCALE=scale)
            button = self.see("Quit", picture.quit_button)
            heights.append(button.bottom - button.top)
        self.play_a_digit()
        self.photograph("scaled")
        self.assertGreater(heights[1], heights[0])

    def test_the_framebuffer_serves_where_drm_is_missing(self) -> None:
        self.start_game("TemporaryFileSystem=/dev/dri", SHUDU_ROTATION=90)
        self.assertIn("/dev/fb0", self.machine.run(f"cat /proc/{self.process()}/maps"))
        self.play_a_digit()
        self.tap(self.see("Quit", picture.quit_button))
        self.see("the start screen", picture.is_standby)
        time.sleep(2)
        still = self.look()
        for _ in range(10):
            time.sleep(0.15)
            self.assertEqual(self.look(), still, "the console's cursor shows through")
        self.photograph("framebuffer")
        self.expect_little_memory("on the framebuffer")

    def test_a_display_driver_that_loads_late_gets_the_game(self) -> None:
        self.start_game()
        before = self.process()
        self.machine.run("udevadm trigger --action=add --subsystem-match=drm")
        wait_for("a restart", lambda: self.process() not in (before, "0"))
        self.find_board()

    def test_quit_in_a_kiosk_saves_and_shows_the_start_screen(self) -> None:
        self.start_game()
        process = self.process()
        time.sleep(2)
        self.tap(self.see("Quit", picture.quit_button))
        self.see("the start screen", picture.is_standby)
        self.photograph("kiosk")
        self.see("the time on the disk", lambda _: int(self.stored("elapsed")) > 2e9)
        self.tap(self.cell(self.blanks[0]))
        self.find_board()
        self.play_a_digit()
        self.assertEqual(self.process(), process)

    def test_quit_outside_a_kiosk_ends_the_game_and_the_service_starts_it_again(self) -> None:
        self.start_game(SHUDU_KIOSK="no")
        self.play_a_digit()
        process, grid = self.process(), self.stored("grid")
        self.tap(self.see("Quit", picture.quit_button))
        wait_for("a restart", lambda: self.process() not in (process, "0"))
        self.find_board()
        self.assertEqual(self.stored("grid"), grid)
        self.assertIn("Deactivated successfully", self.log())
