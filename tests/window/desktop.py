"""A private X display, and the game on it as a mouse, a keyboard and a screen reader meet it."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

PROGRAMS = Path(os.environ["SHUDU_PROGRAMS"])
PUZZLE = "400179008003800000000300090300000741700000002924000003040008000000007100100253009"
PATIENCE_SECONDS = 30

# Older versions of libatspi warn at every cache signal that AccessKit sends.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)


def run(*command, **options):
    done = subprocess.run(command, check=True, capture_output=True, text=True, **options)
    return done.stdout.strip()


def wait_for(what, probe):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if result := probe():
                return result
        except (GLib.Error, LookupError, subprocess.CalledProcessError):
            # The tree changes while it is being read.
            pass
        time.sleep(0.02)
    raise AssertionError(f"gave up waiting for {what}")


def solution_of(line):
    return run(PROGRAMS / "shudu-cli", "solve", input=line)


def label_of(node):
    node.clear_cache()
    return node.name


def has_focus(node):
    node.clear_cache()
    return node.getState().contains(pyatspi.STATE_FOCUSED)


def stop(process):
    process.terminate()
    process.wait(PATIENCE_SECONDS)


class Game:
    def __init__(self, process, environment):
        self.process = process
        self.environment = environment
        self.find_window()
        wait_for("a puzzle", lambda: any(d != "." for d in self.line()))

    def find_window(self):
        search = ("search", "--onlyvisible", "--pid", str(self.process.pid))
        self.window = wait_for("the window", lambda: self.xdotool(*search))
        self.xdotool("windowactivate", "--sync", self.window)

    def xdotool(self, *arguments):
        return run("xdotool", *arguments, env=self.environment, timeout=PATIENCE_SECONDS)

    def elements(self):
        found = {}
        pending = [
            app
            for app in pyatspi.Registry.getDesktop(0)
            if app and app.get_process_id() == self.process.pid
        ]
        for app in pending:
            app.clear_cache()
        while pending:
            node = pending.pop()
            found[node.get_accessible_id()] = node
            pending.extend(child for child in node if child)
        return found

    def element(self, name):
        return wait_for(name, lambda: self.elements()[name])

    def line(self):
        cells = self.elements()
        names = (cells[f"cell-r{r}c{c}"].name for r in range(1, 10) for c in range(1, 10))
        # A label names the row and the column, and then the digit before any other word.
        contents = (name.replace("，", ", ").replace("、", ", ").split(", ")[2] for name in names)
        return "".join(content if content.isdigit() else "." for content in contents)

    def expect(self, name, label):
        wait_for(f"{name} to read {label!r}", lambda: self.elements()[name].name == label)

    def expect_gone(self, name):
        wait_for(f"{name} to go", lambda: "board" in (now := self.elements()) and name not in now)

    def expect_focus(self, name):
        wait_for(f"the focus on {name}", lambda: has_focus(self.elements()[name]))

    def area(self, name):
        return self.element(name).queryComponent().getExtents(pyatspi.WINDOW_COORDS)

    def click(self, name):
        self.click_on(self.element(name))

    def click_on(self, node):
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        x, y = str(box.x + box.width // 2), str(box.y + box.height // 2)
        self.xdotool("mousemove", "--window", self.window, x, y, "click", "1")

    def content(self, name):
        """What a cell's English label says after its place."""
        return self.element(name).name.split(", ", 2)[2]

    def seconds(self):
        minutes, seconds = self.element("pause").description.split(":")
        return int(minutes) * 60 + int(seconds)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).splitlines()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])


class DesktopTest(unittest.TestCase):
    screen = "1920x1080"

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{self.screen}x24"]
        display = self.spawn(server, stdout=subprocess.PIPE).stdout.readline().strip()
        self.environment = {
            "PATH": os.environ["PATH"],
            "DBUS_SESSION_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"],
            "DISPLAY": f":{display}",
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
        }
        self.spawn(["openbox"], env=self.environment, stdout=subprocess.DEVNULL)
        wait_for("the window manager", lambda: run("xdotool", "get_desktop", env=self.environment))

    def spawn(self, command, **options):
        process = self.enterContext(subprocess.Popen(command, text=True, **options))
        self.addCleanup(stop, process)
        return process

    def start(self, *arguments, **variables):
        command = [PROGRAMS / "shudu", "--data-dir", self.folder / "data", *arguments]
        return Game(self.spawn(command, env=self.environment | variables), self.environment)

    def fail_to_start(self, **variables):
        done = subprocess.run(
            [PROGRAMS / "shudu"],
            env=self.environment | variables,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        self.assertEqual(done.returncode, 1, done.stderr)
        return done.stderr
