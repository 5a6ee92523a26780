"""A copy of a Wine prefix, and the game in it as a mouse, a keyboard and an eye meet it."""

import os
import re
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

from PIL import ImageGrab

from desktop import PATIENCE_SECONDS, DesktopTest, Game, run, wait_for
from pictures import board_in, is_same

PACKAGES = Path(os.environ["SHUDU_PACKAGES"])
RESULTS = Path(os.environ["SHUDU_RESULTS"])


class WindowsGame(Game):
    """Wine passes no accessibility tree on, so this goes by the picture and the database."""

    def __init__(self, environment, database):
        self.environment = environment
        self.database = database
        search = ("search", "--onlyvisible", "--class", r"^shudu\.exe$")
        self.window = wait_for("the window", lambda: self.xdotool(*search))
        self.activate()
        wait_for("the board", self.board)

    def activate(self):
        self.xdotool("windowactivate", "--sync", self.window)

    def box(self):
        report = run("xwininfo", "-id", self.window, env=self.environment)
        names = ["Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"]
        x, y, width, height = (int(re.search(rf"{it}: +(-?\d+)", report)[1]) for it in names)
        return x, y, x + width, y + height

    def picture(self):
        return ImageGrab.grab(self.box(), xdisplay=self.environment["DISPLAY"]).convert("RGB")

    def steady_picture(self, name):
        self.xdotool("mousemove", "0", "0")

        def unchanged():
            before = self.picture()
            time.sleep(0.7)
            return before if board_in(before) and is_same(before, self.picture()) else None

        picture = wait_for("a steady picture", unchanged)
        picture.save(RESULTS / f"{name}.png")
        return picture

    def board(self):
        return board_in(self.picture())

    def click_at(self, x, y):
        self.xdotool("mousemove", "--window", self.window, str(int(x)), str(int(y)), "click", "1")

    def query(self, sql):
        # A copy, since Wine's locks are not those of this SQLite.
        copy = self.database.with_name("copy.db")
        for suffix in ("", "-wal"):
            source = Path(f"{self.database}{suffix}")
            Path(f"{copy}{suffix}").write_bytes(source.read_bytes() if source.exists() else b"")
        try:
            with closing(sqlite3.connect(copy)) as database:
                return database.execute(sql).fetchone()
        except sqlite3.DatabaseError as error:
            raise LookupError("copied amid a write") from error

    def expect_stored(self, sql, *values):
        try:
            wait_for(f"{sql} to give {values}", lambda: self.query(sql) == values)
        except AssertionError as error:
            self.picture().save(RESULTS / "failed.png")
            raise AssertionError(f"stored: {self.query(sql)}") from error

    def expect_line(self, line):
        self.expect_stored("SELECT grid FROM games ORDER BY turn DESC", line)

    def quit(self):
        self.press("ctrl+q")
        run("wineserver", "--wait", env=self.environment, timeout=PATIENCE_SECONDS)


class WineTest(DesktopTest):
    def setUp(self):
        super().setUp()
        prefix = self.folder / "prefix"
        run("cp", "--archive", os.environ["WINEPREFIX"], prefix, "--reflink=auto")
        self.environment |= {name: os.environ[name] for name in ("WINEDEBUG", "WINEDLLOVERRIDES")}
        self.environment |= {"WINEPREFIX": str(prefix), "LANG": "C.UTF-8"}
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], env=self.environment)
        (self.user,) = (it for it in prefix.glob("drive_c/users/*") if it.name != "Public")
        self.programs = self.user / "AppData/Local/Programs/Shudu"
        self.database = self.user / "AppData/Roaming/shudu/shudu.db"

    def wine(self, *command, **options):
        options = {"env": self.environment, "cwd": self.folder, "timeout": 120} | options
        return run("wine", *command, **options)

    def wait_for_wine(self):
        run("wineserver", "--wait", env=self.environment, timeout=PATIENCE_SECONDS)

    def install(self):
        (installer,) = PACKAGES.glob("*-setup.exe")
        self.wine(installer, "/S")

    def open(self, *command):
        self.spawn(["wine", *command], env=self.environment, cwd=self.folder)
        return self.game()

    def game(self):
        return WindowsGame(self.environment, self.database)

    def start(self, *arguments):
        return self.open(self.programs / "shudu.exe", *arguments)

    def registry(self, key):
        """The key's values and those of its subkeys, as text; empty if there is none."""
        try:
            return self.wine("reg", "query", key, "/s", errors="replace")
        except subprocess.CalledProcessError:
            return ""
