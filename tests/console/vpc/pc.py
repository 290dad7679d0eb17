"""One running virtual PC: its keyboard, its monitor, and a root shell on its serial line."""

import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, TypeVar

from .initramfs import write_initramfs
from .kernel import fetch_kernel
from .machines import Machine
from .picture import Picture

# Only a failure waits this long, so it can allow for a very busy computer.
PATIENCE_SECONDS = 120
END_OF_OUTPUT = b"\x1e"
# Hardening is slow under emulation. With random addresses, QEMU would even translate a program
# afresh each time that it ran.
NO_HARDENING = "mitigations=off cryptomgr.notests norandmaps rodata=off init_on_alloc=0"

# QEMU's names for the keys of a US keyboard, where they are not the character itself.
KEY_NAMES = {
    " ": "spc", "\n": "ret", "-": "minus", "=": "equal", "/": "slash", ".": "dot", ",": "comma",
    ";": "semicolon", "'": "apostrophe", "[": "bracket_left", "]": "bracket_right",
    "\\": "backslash", "`": "grave_accent",
}
UNSHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./"))

Result = TypeVar("Result")


def wait_for(what: str, condition: Callable[[], Result]) -> Result:
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


class VirtualPC:
    """Boots at once. It has no network, and touches none of this computer's devices."""

    def __init__(self, machine: Machine, programs: list[Path],
                 files: dict[str, Path] | None = None) -> None:
        kernel = fetch_kernel(machine.board)
        self._scratch = tempfile.TemporaryDirectory(prefix="raybreach-vpc-")
        self.folder = Path(self._scratch.name)
        write_initramfs(self.folder / "initramfs", kernel, programs,
                        {**machine.files, **(files or {})})
        self._start_qemu(machine, kernel.image if "vga=" in machine.boot else kernel.unpacked_image)
        try:
            self._monitor.readline()
            self.qmp("qmp_capabilities")
            self._read_output()
        except BaseException:
            self.close()
            raise

    def _start_qemu(self, machine: Machine, kernel: Path) -> None:
        board = machine.board
        boot = (f"{board.boot} quiet panic=-1 {NO_HARDENING} "
                f"modules={','.join(('evdev', *machine.modules))} {machine.boot}")
        monitor, their_monitor = socket.socketpair()
        serial, their_serial = socket.socketpair()
        with monitor, their_monitor, serial, their_serial:
            # setpriv ends QEMU even if this process is killed.
            self._qemu = subprocess.Popen(
                ["setpriv", "--pdeathsig", "KILL", board.emulator,
                 *"-accel tcg -m 512 -nodefaults -no-reboot".split(),
                 *"-display none -nic none -initrd initramfs".split(),
                 "-kernel", str(kernel), "-append", boot,
                 "-chardev", f"socket,id=monitor,fd={their_monitor.fileno()}",
                 "-chardev", f"socket,id=shell,fd={their_serial.fileno()}",
                 "-mon", "monitor,mode=control", *board.qemu.split(), *machine.qemu.split()],
                cwd=self.folder, stdin=subprocess.DEVNULL,
                pass_fds=(their_monitor.fileno(), their_serial.fileno()))
            monitor.settimeout(PATIENCE_SECONDS)
            serial.settimeout(2 * PATIENCE_SECONDS)
            self._monitor = monitor.makefile("rwb")
            self._serial = serial.makefile("rwb")

    def close(self) -> None:
        self._qemu.kill()
        self._qemu.wait()
        self._monitor.close()
        self._serial.close()
        self._scratch.cleanup()

    def qmp(self, command: str, **arguments: Any) -> Any:
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}).encode())
        self._monitor.flush()
        while "event" in (reply := json.loads(self._monitor.readline())):
            pass
        if "error" in reply:
            raise RuntimeError(f"{command}: {reply['error']['desc']}")
        return reply["return"]

    def _read_output(self) -> tuple[int, str]:
        output = b""
        while line := self._serial.readline():
            text, end, status = line.partition(END_OF_OUTPUT)
            output += text
            if end:
                return int(status), output.decode(errors="replace")
        raise RuntimeError("the guest died:\n" + (self.folder / "boot.log").read_text())

    def try_run(self, command: str) -> tuple[int, str]:
        """Runs one line of shell as root, with no terminal. Returns its status and output."""
        self._serial.write(command.encode() + b"\n")
        self._serial.flush()
        return self._read_output()

    def run(self, command: str) -> str:
        status, output = self.try_run(command)
        if status:
            raise RuntimeError(f"{command}: status {status}: {output}")
        return output.strip()

    def succeeds(self, command: str) -> bool:
        return self.try_run(command)[0] == 0

    def wait_until(self, command: str) -> None:
        wait_for(command, lambda: self.succeeds(command))

    def _send_keys(self, changes: list[tuple[str, bool]]) -> None:
        self.qmp("input-send-event", events=[
            {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}
            for key, down in changes])
        # The keyboard buffers 16 bytes. A guest that answers has served its interrupts.
        self.run("")

    def hold(self, *keys: str) -> None:
        self._send_keys([(key, True) for key in keys])

    def release(self, *keys: str) -> None:
        self._send_keys([(key, False) for key in keys])

    def press(self, *keys: str) -> None:
        """Taps a key or a chord, such as press("ctrl", "alt", "f2")."""
        self._send_keys([(key, True) for key in keys] + [(key, False) for key in reversed(keys)])

    def type(self, text: str) -> None:
        for character in text:
            plain = UNSHIFTED.get(character, character.lower())
            shift = ["shift"] if plain != character else []
            self.press(*shift, KEY_NAMES.get(plain, plain))

    def move_mouse(self, right: int, down: int) -> None:
        self.qmp("input-send-event", events=[
            {"type": "rel", "data": {"axis": axis, "value": value}}
            for axis, value in (("x", right), ("y", down))])

    def click(self, button: str) -> None:
        for down in True, False:
            self.qmp("input-send-event",
                     events=[{"type": "btn", "data": {"down": down, "button": button}}])

    def screen(self) -> Picture:
        self.qmp("screendump", filename="screen.ppm")
        return Picture.from_ppm((self.folder / "screen.ppm").read_bytes())

    def save_screen(self, png: Path) -> None:
        self.qmp("screendump", filename=os.path.abspath(png), format="png")

    def text(self, vt: int) -> str:
        """A console's characters, whether or not it is showing. Rows run on without newlines."""
        return self.run(f"tr -s ' ' </dev/vcs{vt}")
