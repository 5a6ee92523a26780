"""A file host on loopback, Chromium, and the game in it as a finger, a keyboard and an eye meet it."""

import base64
import io
import os
import shutil
import sqlite3
import tempfile
import threading
import time
import unittest
from contextlib import closing, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from pictures import board_in, is_same

SITE = Path(os.environ["SHUDU_SITE"])
RESULTS = Path(os.environ["SHUDU_RESULTS"])
PATIENCE_SECONDS = 60
PUZZLE = "400179008003800000000300090300000741700000002924000003040008000000007100100253009"
SOLUTION = "452179638693845217817326594365982741781534962924761853249618375538497126176253489"
BLANKS = [cell for cell, given in enumerate(PUZZLE) if given == "0"]
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP = {"viewport": {"width": 900, "height": 1000}}
# Each file of SQLite's pool starts with a page that holds its name.
READ_DATABASE = """async () => {
  const root = await navigator.storage.getDirectory();
  const search = async (folder) => {
    for await (const entry of folder.values()) {
      const file = entry.kind === "file" ? await entry.getFile() : await search(entry);
      if (entry.kind !== "file" && file) return file;
      if (file && /shudu-1\\.db\\0/.test(await file.slice(0, 64).text())) return file;
    }
  };
  try {
    const file = await search(root);
    return new Uint8Array(await file.slice(4096).arrayBuffer()).toBase64();
  } catch {
    return "";
  }
}"""

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def line_after(moves):
    """The board with its first blanks filled."""
    filled = BLANKS[:moves]
    digits = (SOLUTION[cell] if cell in filled else given for cell, given in enumerate(PUZZLE))
    return "".join(digits).replace("0", ".")


def place(board, row, column):
    left, top, right, _ = board
    pitch = (right - left) / 9
    return left + (column + 0.5) * pitch, top + (row + 0.5) * pitch


class PlainHost(SimpleHTTPRequestHandler):
    """It does not even know what a module is."""

    extensions_map = {".wasm": "application/octet-stream"}

    def handle(self):
        # A tab may close amid a download.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class Tab:
    """A browser has no accessibility tree of the game, so this goes by the picture and the database."""

    def __init__(self, page, folder):
        self.page = page
        self.folder = folder

    def started(self):
        expect(self.page.locator("#cover")).to_be_hidden()
        return self

    def reload(self):
        self.page.reload()
        return self.started()

    def expect_message(self, words):
        expect(self.page.get_by_role("status")).to_contain_text(words)

    def wait(self, seconds):
        self.page.wait_for_timeout(seconds * 1000)

    def wait_for(self, what, probe):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := probe()):
            if time.monotonic() > deadline:
                self.picture().save(RESULTS / "failure.png")
                raise AssertionError(f"gave up waiting for {what}")
            self.wait(0.05)
        return result

    def picture(self, scale="css"):
        return Image.open(io.BytesIO(self.page.screenshot(scale=scale))).convert("RGB")

    def steady_picture(self, name):
        def unchanged():
            before = self.picture()
            self.wait(0.7)
            return before if is_same(before, self.picture()) else None

        picture = self.wait_for("a steady picture", unchanged)
        picture.save(RESULTS / f"{name}.png")
        return picture

    def board(self):
        return self.wait_for("the board", lambda: board_in(self.picture()))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_moves(self, start, end):
        """Goes from each cell to the next empty one, so `start` moves must be made already."""
        for cell in BLANKS[start:end]:
            self.press("e", SOLUTION[cell])

    def query(self, sql):
        copy = self.folder / "copy.db"
        copy.write_bytes(base64.b64decode(self.page.evaluate(READ_DATABASE)))
        try:
            with closing(sqlite3.connect(copy)) as database:
                return database.execute(sql).fetchone()
        except sqlite3.DatabaseError:
            # Copied amid a write.
            return None

    def stored(self, sql):
        return self.wait_for(sql, lambda: self.query(sql))

    def expect_stored(self, sql, *values):
        self.wait_for(f"{sql} to give {values}", lambda: self.query(sql) == values)

    def expect_line(self, line):
        self.expect_stored("SELECT grid FROM games ORDER BY turn DESC", line)

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def set_clipboard(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)

    def givens(self):
        """As Ctrl+C gives them."""
        self.set_clipboard("")
        self.press("Control+c")
        return self.wait_for("the copy", self.clipboard)


class BrowserTest(unittest.TestCase):
    device = DESKTOP
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = shutil.copytree(SITE, self.folder / "host/games/shudu")
        handler = partial(PlainHost, directory=self.folder / "host")
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self.server.serve_forever).start()
        self.addCleanup(self.stop_server)
        self.url = f"http://127.0.0.1:{self.server.server_port}/games/shudu/"
        self.playwright = self.enterContext(sync_playwright())
        self.browser = None
        self.errors = []

    def tearDown(self):
        self.assertEqual(self.errors, [])

    def stop_server(self):
        self.server.shutdown()
        self.server.server_close()

    def launch(self, *flags, **options):
        """The profile stays from one launch to the next."""
        if self.browser:
            self.browser.close()
        self.browser = self.playwright.chromium.launch_persistent_context(
            self.folder / "profile",
            executable_path=shutil.which("chromium"),
            args=["--enable-unsafe-swiftshader", "--disable-quic", *flags],
            permissions=["clipboard-read", "clipboard-write"],
            **{"locale": "en-US"} | self.device | options,
        )
        self.addCleanup(self.browser.close)
        self.browser.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.browser.on("weberror", lambda it: self.errors.append(str(it.error)))

    def visit(self, fragment=""):
        if not self.browser:
            self.launch()
        page = self.browser.new_page()
        page.goto(f"{self.url}#{fragment}" if fragment else self.url)
        return Tab(page, self.folder)

    def open(self, fragment=""):
        return self.visit(fragment).started()
