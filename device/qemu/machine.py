"""The emulated board: its power, screen, keyboard and root shell."""

import atexit
import functools
import json
import os
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PIL import Image

FOLDER = Path(os.environ["SHUDU_MACHINE"])
RESULTS = Path(os.environ["SHUDU_RESULTS"])
PATIENCE = 90
BOOT_PATIENCE = 600
END_OF_OUTPUT = "@exit "

QEMU = """
    qemu-system-aarch64 -machine virt -cpu cortex-a53 -m 512 -nodefaults -display none -no-reboot
    -kernel vmlinuz -initrd initrd -drive file=disk,format=raw,if=virtio
    -device virtio-gpu-pci,xres=800,yres=480 -device qemu-xhci
    -device virtio-serial-pci -device virtserialport,chardev=shell,name=shell
"""

Found = TypeVar("Found")


def wait_for(what: str, look: Callable[[], Found | None], patience: float = PATIENCE) -> Found:
    deadline = time.monotonic() + patience
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.2)
    return found


class Machine:
    def power_on(self) -> None:
        shell, their_shell = socket.socketpair()
        monitor, their_monitor = socket.socketpair()
        with their_shell, their_monitor:
            self.qemu = subprocess.Popen(
                [
                    *QEMU.split(),
                    *("-append", "rw console=ttyAMA0 loglevel=4 panic=-1"),
                    *("-chardev", f"file,id=log,append=on,path={RESULTS / 'boot.log'}"),
                    *("-chardev", f"socket,id=shell,fd={their_shell.fileno()}"),
                    *("-chardev", f"socket,id=monitor,fd={their_monitor.fileno()}"),
                    *("-serial", "chardev:log", "-mon", "monitor,mode=control"),
                ],
                cwd=FOLDER,
                stdin=subprocess.DEVNULL,
                pass_fds=(their_shell.fileno(), their_monitor.fileno()),
            )
        shell.settimeout(BOOT_PATIENCE)
        monitor.settimeout(PATIENCE)
        with shell, monitor:
            self.shell = shell.makefile("rw", encoding="utf-8", errors="replace")
            self.monitor = monitor.makefile("rw")
        self.ask("qmp_capabilities")
        assert self.shell.readline() == "ready\n", "the guest did not boot; see boot.log"
        # The display's driver loads late here, which restarts the game once.
        self.run("udevadm settle; while systemctl list-jobs | grep -q listed; do sleep 1; done")

    def cut_power(self) -> None:
        """Whatever the guest's kernel has not yet handed to the disk is lost."""
        self.qemu.kill()
        self.qemu.wait()
        self.shell.close()
        self.monitor.close()

    def run(self, command: str) -> str:
        self.shell.write(f"(set -e; {command}\n) </dev/null; echo {END_OF_OUTPUT}$?\n")
        self.shell.flush()
        output = ""
        while END_OF_OUTPUT not in output:
            line = self.shell.readline()
            assert line, "the guest has stopped"
            output += line
        output, status = output.split(END_OF_OUTPUT)
        assert int(status) == 0, f"{command}: {output}"
        return output.strip()

    def ask(self, command: str, **arguments: object) -> None:
        self.monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
        self.monitor.flush()
        while "return" not in (answer := json.loads(self.monitor.readline())):
            assert "error" not in answer, answer

    def screen(self) -> Image.Image:
        self.ask("screendump", filename="screen.ppm")
        with Image.open(FOLDER / "screen.ppm") as picture:
            return picture.convert("RGB")

    def touch(self, x: float, y: float, milliseconds: int) -> None:
        """At fractions of the panel's sides."""
        self.run(f"echo {round(x * 4095)} {round(y * 4095)} {milliseconds} >/run/touches")

    def move_keys(self, *moves: tuple[str, bool]) -> None:
        events = [
            {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}
            for key, down in moves
        ]
        self.ask("input-send-event", events=events)

    def press(self, chord: str) -> None:
        """Such as `shift-1`. In one go, so that a slow guest cannot take it for a held key."""
        keys = chord.split("-")
        self.move_keys(*((key, True) for key in keys), *((key, False) for key in keys[::-1]))


@functools.cache
def installed() -> Machine:
    """The one machine of a run, restarted after the package was installed as a user would."""
    machine = Machine()
    machine.power_on()
    atexit.register(lambda: machine.qemu.kill())
    machine.run("dpkg --install /root/shudu.deb; sync")
    machine.cut_power()
    machine.power_on()
    return machine
