from desktop import PATIENCE_SECONDS, PROGRAMS, PUZZLE, DesktopTest, run, wait_for


def solution_of(line):
    return run(PROGRAMS / "shudu-cli", "solve", input=line)


class Play(DesktopTest):
    def test_a_fresh_puzzle_is_won_by_mouse(self):
        game = self.start()
        self.assertEqual(game.title(), "数独游戏")
        self.assertEqual(game.size(), (900, 1000))
        game.expect("new-game", "难度1：简单")
        line = game.line()
        for index, digit in enumerate(solution_of(line)):
            if line[index] == ".":
                game.click(f"cell-r{index // 9 + 1}c{index % 9 + 1}")
                game.click(f"popup-{digit}")
                game.expect_gone("popup")
        game.expect("dialog-text", "恭喜你，你赢了！")
        game.click("dialog-ok")
        game.expect_gone("dialog")
        game.click("quit")
        self.assertEqual(game.process.wait(PATIENCE_SECONDS), 0)

    def test_a_line_is_won_by_keyboard(self):
        game = self.start(PUZZLE, "--lang", "en")
        solution = solution_of(PUZZLE)
        game.press("Down")
        game.expect_focus("cell-r1c1")
        for row in range(9):
            digits = solution[row * 9 : row * 9 + 9]
            names = [f"KP_{digit}" for digit in digits] if row % 2 else digits
            game.press(*(key for name in names for key in (name, "Right")), "Down", *["Left"] * 8)
        game.expect("dialog-text", "Congratulations, you won!")

    def test_a_held_arrow_repeats(self):
        game = self.start(PUZZLE)
        game.xdotool("keydown", "Right")
        game.expect_focus("cell-r1c9")
        game.xdotool("keyup", "Right")

    def test_the_window_resizes(self):
        game = self.start(PUZZLE)
        game.xdotool("windowsize", "--sync", game.window, "800", "480")

        def left_edge(name):
            return game.area(name).x

        wait_for("the buttons to move", lambda: left_edge("level-1") > left_edge("cell-r1c9"))
