"""Links, files and the clipboard."""

import subprocess

from browser import PUZZLE, BrowserTest, line_after
from pictures import is_same

SMALL = "2x2:b1_3a1a2_2a3a1_3b"
LAST_GAME = "SELECT givens FROM games ORDER BY turn DESC"


class Exchange(BrowserTest):
    def test_a_file_is_opened(self):
        tab = self.open()
        file = self.folder / "数独.txt"
        file.write_text("\r\n".join(PUZZLE[at : at + 9] for at in range(0, 81, 9)), "utf-16")
        with tab.page.expect_file_chooser() as choosing:
            # Playwright starts to watch for a chooser without waiting, and a key can overtake that.
            tab.board()
            tab.press("Control+o")
        choosing.value.set_files(file)
        tab.expect_stored(LAST_GAME, line_after(0))

    def test_a_puzzle_is_pasted_and_copied(self):
        tab = self.open()
        tab.set_clipboard(PUZZLE)
        tab.press("Control+v")
        tab.expect_stored(LAST_GAME, line_after(0))
        self.assertEqual(tab.givens(), line_after(0))

    def test_a_collection_is_dropped_on_the_page(self):
        tab = self.open()
        turned = PUZZLE[::-1]
        drop = """text => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "two.sdm"));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }"""
        tab.page.evaluate(drop, f"{PUZZLE}\n{turned}\n")
        tab.expect_stored("SELECT count(*) FROM puzzles WHERE grade IS NOT NULL", 2)

    def test_a_title_is_pasted(self):
        tab = self.open(PUZZLE)
        tab.set_clipboard("Happy birthday")
        tab.press("Control+p", *["Shift+Tab"] * 5)
        tab.steady_picture("title-field")
        tab.press("Control+v", "Tab", "Tab", "Tab")
        tab.steady_picture("pasted-title")
        with tab.page.expect_download() as saving:
            tab.press("Enter")
        text = subprocess.check_output(["pdftotext", saving.value.path(), "-"], text=True)
        self.assertIn("Happy birthday", text)

    def test_a_sheet_is_saved(self):
        tab = self.open(PUZZLE)
        with tab.page.expect_download() as saving:
            tab.press("Control+p", "Shift+Tab", "Shift+Tab", "Enter")
        self.assertEqual(saving.value.suggested_filename, "sudoku.pdf")
        text = subprocess.check_output(["pdftotext", saving.value.path(), "-"], text=True)
        self.assertIn("Sudoku", text)

    def test_a_copied_link_opens_its_puzzle(self):
        for puzzle in (PUZZLE, SMALL):
            tab = self.open(puzzle)
            expected = tab.givens()
            tab.set_clipboard("")
            tab.press("Control+s", "Shift+Tab", "Enter")
            link = tab.wait_for("the link", tab.clipboard)
            self.assertEqual(link, f"{self.url}#{puzzle}")
            tab.page.close()

            tab = self.open(PUZZLE[::-1])
            tab.page.goto(link)
            tab.wait_for("the link's puzzle", lambda t=tab, e=expected: t.givens() == e)
            tab.page.close()

    def test_a_link_that_is_followed_again_takes_up_its_game(self):
        tab = self.open(PUZZLE)
        tab.type_moves(0, 3)
        tab.expect_line(line_after(3))
        tab.page.close()
        tab = self.open(PUZZLE)
        tab.type_moves(3, 4)
        tab.expect_line(line_after(4))

    def test_a_cut_link_is_explained_and_the_game_stays(self):
        tab = self.open(PUZZLE)
        tab.type_moves(0, 3)
        tab.expect_line(line_after(3))
        playing = tab.steady_picture("before-cut-link")
        tab.page.close()
        tab = self.open(PUZZLE[:60] + "%3")
        self.assertFalse(is_same(playing, tab.steady_picture("cut-link")))
        tab.press("Escape")
        tab.type_moves(3, 4)
        tab.expect_line(line_after(4))

    def test_a_hint_is_found_by_a_worker(self):
        tab = self.open(PUZZLE)
        tab.press("h")
        tab.expect_stored("SELECT helped FROM games", 1)
        tab.steady_picture("hint")
