"""What the device does, and does not do, when it is left alone."""

import time
from typing import NamedTuple

import picture
from player import DeviceTest, record

WATCH_SECONDS = 30


class Activity(NamedTuple):
    nanoseconds_on_cpu: int
    sectors_written: int


class Rest(DeviceTest):
    def activity(self, process: str) -> Activity:
        threads = self.machine.run(f"cat /proc/{process}/task/*/schedstat").splitlines()
        # After a sync, so that a write which still waits in memory counts too.
        disk = self.machine.run("sync; cat /sys/block/vda/stat").split()
        return Activity(sum(int(thread.split()[0]) for thread in threads), int(disk[6]))

    def watch(self, state: str) -> Activity:
        process = self.process()
        time.sleep(5)
        before = self.activity(process)
        time.sleep(WATCH_SECONDS)
        after = self.activity(process)
        spent = Activity(*(late - early for early, late in zip(before, after, strict=True)))
        record(f"{WATCH_SECONDS} s {state}", spent)
        return spent

    def test_a_running_clock_writes_nothing_and_a_pause_costs_nothing(self) -> None:
        self.start_game()
        self.plug_keyboard()
        before = self.activity(self.process())
        self.play_a_digit()
        self.assertGreater(self.activity(self.process()).sectors_written, before.sectors_written)
        running = self.watch("with the clock running")
        self.assertGreater(running.nanoseconds_on_cpu, 0)
        self.assertEqual(running.sectors_written, 0)

        self.machine.press("p")
        self.see("the pause on the disk", lambda _: self.stored("paused") == "1")
        self.assertEqual(self.watch("paused"), (0, 0))
        self.photograph("paused")

    def test_it_pauses_by_itself_and_the_waking_touch_enters_nothing(self) -> None:
        self.start_game(SHUDU_IDLE_MINUTES=0.25)
        popup = self.open_popup(self.blanks[0])
        self.see("the idle pause", picture.is_standby)
        self.photograph("idle")
        self.assertEqual(self.watch("in the idle pause"), (0, 0))

        self.choose(popup, 5)
        self.see("the board again", picture.board)
        time.sleep(2)
        self.assertEqual(self.query("SELECT count(*) FROM moves"), "0")

    def test_the_timer_ignores_a_clock_that_is_unset_or_jumps(self) -> None:
        self.addCleanup(self.machine.run, f"date --set @{time.time():.0f}")
        self.machine.run("date --set @86400")
        began = time.monotonic()
        self.start_game()
        self.machine.run("date --set 2036-01-01")
        self.play_a_digit()
        self.assertTrue(0 < int(self.stored("elapsed")) / 1e9 < time.monotonic() - began)
