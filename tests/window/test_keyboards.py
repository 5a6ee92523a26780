from desktop import PUZZLE, DesktopTest, run

# X key codes name a key's place, whatever the layout.
ROW_2, ROW_5, ROW_6, ROW_0 = "11", "14", "15", "19"
LETTER_Z = "52"
PAD_6, PAD_5, PAD_0 = "85", "84", "90"


class Keyboards(DesktopTest):
    def check(self, layout, cases):
        game = self.start(PUZZLE, "--lang", "en")
        game.press("Right", "Right")
        # Only now: xdotool's first key press gives its keyboard the default layout.
        run("setxkbmap", layout, env=self.environment)
        for keys, content in cases:
            with self.subTest(keys):
                game.press(*keys.split())
                game.expect("cell-r1c2", f"Row 1, column 2, {content}")

    def test_shift_or_control_makes_a_note_on_qwerty(self):
        cases = [(f"shift+{ROW_2}", "empty, notes 2"), (f"ctrl+{ROW_6}", "empty, notes 2 6")]
        self.check("us", [*cases, (ROW_5, "5"), ("ctrl+z", "empty, notes 2 6"), ("ctrl+y", "5")])

    def test_azerty_enters_digits_with_or_without_shift(self):
        cases = [(ROW_6, "6"), (f"shift+{ROW_5}", "5"), (ROW_0, "empty")]
        self.check("fr", [*cases, (f"ctrl+{ROW_6}", "empty, notes 6")])

    def test_the_number_pad_works_with_num_lock_on_or_off(self):
        cases = [(PAD_6, "6"), (PAD_5, "5"), (PAD_0, "empty")]
        self.check("us", [*cases, (f"Num_Lock {PAD_5}", "5"), *cases])

    def test_letter_keys_work_on_a_layout_without_latin_letters(self):
        self.check("ru", [(ROW_5, "5"), (f"ctrl+{LETTER_Z}", "empty")])

    def test_full_width_digits_enter(self):
        self.check("jp", [("--delay 500 UFF15", "5")])
