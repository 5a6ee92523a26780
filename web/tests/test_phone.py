"""By touch alone."""

from browser import BLANKS, PHONE, PUZZLE, SOLUTION, BrowserTest, line_after, place
from pictures import board_in, is_same


def brightness(picture):
    return picture.convert("L").resize((1, 1)).getpixel((0, 0))


class Phone(BrowserTest):
    device = PHONE

    def tap_moves(self, tab, start, end):
        board = tab.board()
        for moves, cell in enumerate(BLANKS[start:end], start + 1):
            tab.page.touchscreen.tap(*place(board, *divmod(cell, 9)))
            # The pad's two rows of five keys lie under the board.
            row, column = divmod(int(SOLUTION[cell]) - 1, 5)
            tab.page.touchscreen.tap(*place(board, 9.5 + 2 * row, 0.3 + 1.85 * column))
            tab.expect_line(line_after(moves))

    def test_a_game_is_won_across_a_reload(self):
        tab = self.open(PUZZLE)
        self.tap_moves(tab, 0, 10)
        tab.steady_picture("phone-before-reload")
        self.tap_moves(tab.reload(), 10, len(BLANKS))
        tab.expect_stored("SELECT count(*), won, helped FROM games", 1, 1, 0)
        tab.steady_picture("phone-won")

    def test_the_picture_follows_rotation_and_is_sharp(self):
        tab = self.open(PUZZLE)
        for width, height in [(390, 844), (844, 390), (390, 844)]:
            tab.page.set_viewport_size({"width": width, "height": height})
            left, _, right, _ = board_in(tab.steady_picture(f"phone-{width}"))
            self.assertGreater(right - left, 300)
            size = tab.page.locator("canvas").evaluate("it => [it.width, it.height]")
            self.assertEqual(size, [2 * width, 2 * height])

    def test_the_game_keeps_clear_of_a_notch(self):
        tab = self.open(PUZZLE)
        session = self.browser.new_cdp_session(tab.page)
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
        tab.steady_picture("phone-notch")
        box = tab.page.locator("canvas").bounding_box()
        self.assertEqual(box, {"x": 0, "y": 47, "width": 390, "height": 844 - 47 - 34})
        self.tap_moves(tab, 0, 2)

    def test_the_theme_follows_the_system(self):
        self.launch(color_scheme="dark")
        tab = self.open(PUZZLE)
        self.assertLess(brightness(tab.steady_picture("phone-dark")), 80)
        tab.page.emulate_media(color_scheme="light")
        tab.wait_for("a light theme", lambda: brightness(tab.picture()) > 180)

    def test_the_language_follows_the_browser(self):
        pictures = []
        for locale, title in [("zh-CN", "数独游戏"), ("ja", "数独"), ("es-MX", "Sudoku")]:
            self.launch(locale=locale)
            tab = self.open(PUZZLE)
            picture = tab.steady_picture(f"phone-{locale}")
            self.assertEqual(tab.page.title(), title)
            self.assertEqual(tab.page.locator("html").get_attribute("lang"), locale[:2])
            self.assertFalse(any(is_same(picture, other) for other in pictures))
            pictures.append(picture)

    def test_no_gesture_reaches_the_browser(self):
        tab = self.open(PUZZLE)
        tab.page.evaluate("""() => {
          window.menus = 0;
          addEventListener("contextmenu", (event) => (window.menus += !event.defaultPrevented));
        }""")
        session = self.browser.new_cdp_session(tab.page)
        x, y = place(tab.board(), 0, 0)
        touch = {"x": x, "y": y, "gestureSourceType": "touch"}
        session.send("Input.synthesizeTapGesture", touch | {"duration": 1200})
        session.send("Input.synthesizeTapGesture", touch | {"tapCount": 2})
        session.send("Input.synthesizePinchGesture", touch | {"x": 195, "scaleFactor": 2})
        tab.page.mouse.click(x, y, button="right")
        seen = tab.page.evaluate("[menus, visualViewport.scale, getSelection().toString()]")
        self.assertEqual(seen, [0, 1, ""])
