"""Reloads, tabs, versions and the network, by keys."""

import json
import subprocess
from pathlib import Path

from browser import BLANKS, PUZZLE, SOLUTION, BrowserTest, line_after, place
from pictures import is_same

STAMP = Path(__file__).parent.parent / "stamp"
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def version_of(tab):
    return tab.page.locator("script").get_attribute("src").split("/")[0]


def wait_until_kept(tab):
    tab.wait_for("the cache", lambda: tab.page.evaluate("!!navigator.serviceWorker.controller"))


class Saving(BrowserTest):
    def test_a_game_is_won_across_a_reload_and_a_restart(self):
        tab = self.open(PUZZLE)
        tab.type_moves(0, 1)
        tab.expect_line(line_after(1))
        # Only the first visit offers the tutorial.
        tab.reload().type_moves(1, 10)
        tab.expect_line(line_after(10))
        before = tab.steady_picture("before-reload")
        self.assertTrue(is_same(before, tab.reload().steady_picture("after-reload")))
        tab.type_moves(10, 20)
        tab.expect_line(line_after(20))

        self.launch()
        tab = self.open()
        tab.type_moves(20, len(BLANKS))
        tab.expect_stored("SELECT count(*), grid, won, helped FROM games", 1, SOLUTION, 1, 0)
        tab.steady_picture("won")

    def test_a_closed_tab_keeps_a_move_of_200_ms_ago(self):
        tab = self.open(PUZZLE)
        for moves in range(1, 5):
            tab.type_moves(moves - 1, moves)
            tab.wait(0.2)
            tab.page.close()
            tab = self.open()
            self.assertEqual(tab.stored("SELECT grid FROM games"), (line_after(moves),))

    def test_a_second_tab_takes_the_game_and_gives_it_back(self):
        first = self.open(PUZZLE)
        first.type_moves(0, 5)
        second = self.open()
        first.expect_message("open in another tab")
        second.type_moves(5, 10)
        first.page.get_by_role("button", name="Play here").click()
        second.expect_message("open in another tab")
        first.started().type_moves(10, 15)
        first.expect_stored("SELECT count(*), grid FROM games", 1, line_after(15))

    def test_a_second_tab_says_why_it_waits_for_a_frozen_one(self):
        first = self.open(PUZZLE)
        first.type_moves(0, 5)
        first.expect_line(line_after(5))
        debugger = self.browser.new_cdp_session(first.page)
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
        second = self.visit()
        second.expect_message("does not answer")
        first.page.close()
        second.started().type_moves(5, 6)
        second.expect_line(line_after(6))

    def test_the_game_starts_and_generates_offline(self):
        tab = self.open(PUZZLE)
        tab.type_moves(0, 5)
        tab.expect_line(line_after(5))
        wait_until_kept(tab)
        self.stop_server()
        self.launch(offline=True)
        tab = self.open()
        tab.type_moves(5, 6)
        tab.expect_line(line_after(6))
        # 难度1 lies under the pad.
        tab.page.mouse.click(*place(tab.board(), 10.1, 0))
        tab.wait_for("a new puzzle", lambda: tab.givens() != line_after(0))

    def test_a_new_version_takes_over_at_the_next_start(self):
        tab = self.open(PUZZLE)
        wait_until_kept(tab)
        old = version_of(tab)
        (self.site / old).rename(self.site / "app")
        for name in ("index.html", "service-worker.js"):
            (self.site / name).write_bytes((STAMP.parent / "site" / name).read_bytes())
        with (self.site / "app/page.css").open("a") as style:
            style.write("/* The next version. */\n")
        subprocess.run([STAMP, self.site], check=True)

        tab.type_moves(0, 5)
        tab.page.evaluate(SET_HIDDEN, False)
        waiting = "navigator.serviceWorker.getRegistration().then(it => !!it.waiting)"
        tab.wait_for("the new version", lambda: tab.page.evaluate(waiting))
        tab.type_moves(5, 10)
        tab.expect_line(line_after(10))
        self.assertEqual(version_of(tab), old)

        self.stop_server()
        tab.reload().type_moves(10, 11)
        tab.expect_line(line_after(11))
        self.assertNotEqual(version_of(tab), old)
        self.assertEqual(len(tab.page.evaluate("caches.keys()")), 1)

    def test_the_clock_stands_while_the_page_is_hidden(self):
        tab = self.open(PUZZLE)
        tab.type_moves(0, 1)
        tab.wait(1.5)
        tab.page.evaluate(SET_HIDDEN, True)
        (seconds,) = tab.stored("SELECT elapsed / 1e9 FROM games WHERE elapsed > 1.5e9")
        tab.wait(4)
        tab.page.evaluate(SET_HIDDEN, False)
        tab.type_moves(1, 2)
        tab.expect_line(line_after(2))
        self.assertLess(tab.stored("SELECT elapsed / 1e9 FROM games")[0], seconds + 4)

    def test_play_goes_on_under_a_warning_where_site_data_is_blocked(self):
        usual = self.open(PUZZLE).steady_picture("with-storage")
        self.browser.close()
        blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
        (self.folder / "profile/Default/Preferences").write_text(json.dumps(blocked))
        self.launch()
        tab = self.open(PUZZLE)
        warned = tab.steady_picture("without-storage")
        self.assertFalse(is_same(usual, warned))
        tab.type_moves(0, 5)
        self.assertFalse(is_same(warned, tab.steady_picture("played-without-storage")))
        self.assertEqual(tab.givens(), line_after(0))

    def test_persistent_storage_is_asked_for(self):
        tab = self.open(PUZZLE)
        tab.page.evaluate("() => { navigator.storage.persist = () => (window.asked = true) }")
        tab.type_moves(0, 1)
        self.assertTrue(tab.page.evaluate("window.asked"))

    def test_quit_saves_and_shows_the_start_screen(self):
        tab = self.open(PUZZLE)
        tab.type_moves(0, 1)
        playing = tab.steady_picture("before-quit")
        tab.press("Control+q")
        self.assertFalse(is_same(playing, tab.steady_picture("start-screen")))
        tab.expect_line(line_after(1))
