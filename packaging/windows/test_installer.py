"""The packages, from a download to their removal."""

import struct
import subprocess
import zipfile

from desktop import PUZZLE, run, wait_for
from wine_desktop import PACKAGES, WineTest

LINE = PUZZLE.replace("0", ".")
CLASSES = r"HKCU\Software\Classes"
UNINSTALL = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Shudu"


class Packages(WineTest):
    def menu_entries(self):
        return list(self.user.glob("AppData/Roaming/Microsoft/Windows/Start Menu/Programs/*.lnk"))

    def uninstall(self):
        self.wine(self.programs / "uninstall.exe", "/S")
        # It goes on from a copy of itself.
        self.wait_for_wine()

    def test_a_double_click_and_enter_lead_to_the_game(self):
        (installer,) = PACKAGES.glob("*-setup.exe")
        setup = self.spawn(["wine", installer], env=self.environment)
        wait_for("the Start menu entry", self.menu_entries)

        def has_ended():
            run("xdotool", "key", "Return", "sleep", "1", env=self.environment)
            return setup.poll() == 0

        wait_for("the installer to end", has_ended)
        self.game().quit()

    def test_the_start_menu_opens_the_game_and_its_removal_keeps_the_games(self):
        self.install()
        self.assertIn("uninstall.exe", self.registry(UNINSTALL))
        (entry,) = self.menu_entries()
        game = self.open("start", "/unix", entry)
        game.press("f")
        game.expect_stored("SELECT count(*) FROM moves", 1)
        game.quit()
        saved = self.database.read_bytes()
        self.uninstall()
        self.assertFalse(self.programs.exists())
        self.assertEqual(self.menu_entries(), [])
        self.assertEqual(self.registry(UNINSTALL), "")
        self.assertNotIn("Shudu", self.registry(CLASSES))
        self.assertEqual(self.database.read_bytes(), saved)

    def test_a_file_with_a_chinese_name_opens_by_its_type(self):
        self.install()
        # Windows reads a user's file types with the machine's. Wine 8 reads only the latter.
        self.wine("reg", "copy", CLASSES, r"HKLM\Software\Classes", "/s", "/f")
        path = self.folder / "我的 数独.sdk"
        path.write_text("\r\n".join(LINE[start : start + 9] for start in range(0, 81, 9)))
        self.open("start", "/unix", path).expect_line(LINE)

    def test_another_programs_file_types_stay_its_own(self):
        self.wine("reg", "add", rf"{CLASSES}\.sdm", "/ve", "/d", "Other.Puzzle", "/f")
        self.wine("reg", "add", r"HKLM\Software\Classes\.sdx", "/ve", "/d", "Other.Puzzle", "/f")
        self.install()
        for extension, owner in [("sdk", "Shudu"), ("sdm", "Other"), ("sdx", ""), ("ss", "")]:
            own, offers = self.registry(rf"{CLASSES}\.{extension}").split("OpenWithProgids")
            self.assertEqual("".join(it for it in ("Shudu", "Other") if it in own), owner)
            self.assertIn("Shudu.Puzzle", offers)
        self.uninstall()
        self.assertIn("Other.Puzzle", self.registry(rf"{CLASSES}\.sdm"))

    def test_a_running_game_is_not_replaced(self):
        self.install()
        game = self.start(PUZZLE)
        with self.assertRaises(subprocess.CalledProcessError):
            self.install()
        game.quit()
        self.install()
        self.start().expect_line(LINE)

    def test_the_zip_holds_both_programs_with_their_resources_and_the_licences(self):
        (package,) = PACKAGES.glob("*-portable.zip")
        with zipfile.ZipFile(package) as archive:
            archive.extractall(self.folder)
        folder = self.folder / "Shudu"
        self.assertIn("Slint Royalty-free", (folder / "licences/libraries.txt").read_text())
        version = self.wine(folder / "shudu-cli.exe", "--version").split()[1]
        self.assertIn(f"-{version}-", package.name)
        for program in (folder / "shudu.exe", folder / "shudu-cli.exe"):
            self.assertIn("group_icon", run("wrestool", "--list", program))
            manifest = run("wrestool", "--extract", "--raw", "--type=24", program)
            self.assertRegex(manifest, r"(?s)PerMonitorV2.*>UTF-8<")
            about = run("wrestool", "--extract", "--raw", "--type=16", program, encoding="latin-1")
            self.assertIn(f"ProductVersion{version}", about.replace("\0", ""))
        header = (folder / "shudu.exe").read_bytes()[:1024]
        (start,) = struct.unpack_from("<I", header, 0x3C)
        # SizeOfStackReserve of a PE32+ file.
        self.assertEqual(struct.unpack_from("<Q", header, start + 96), (8 << 20,))
        self.open(folder / "shudu.exe", PUZZLE).expect_line(LINE)
