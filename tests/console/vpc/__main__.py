"""Boots the virtual PC with the game on tty1, then obeys commands from standard input."""

import argparse
import cmd
import contextlib
import shlex
import sys
import time
from pathlib import Path

from .kernel import Unavailable
from .machines import MACHINES, Machine, first_machine_for
from .pc import VirtualPC, wait_for
from .programs import architecture_of


class Commands(cmd.Cmd):
    prompt = "vpc> " if sys.stdin.isatty() else ""

    def __init__(self, pc: VirtualPC) -> None:
        super().__init__()
        self.pc = pc

    def onecmd(self, line: str) -> bool:
        try:
            return super().onecmd(line)
        except (RuntimeError, ValueError) as failure:
            if not self.prompt:
                sys.exit(f"vpc: {line}: {failure}")
            print(failure)
            return False

    def emptyline(self) -> bool:
        return False

    def do_key(self, line: str) -> None:
        """key KEY...: tap each key or chord, by QEMU's names: w ret esc spc up ctrl+alt+f2"""
        for chord in line.split():
            self.pc.press(*chord.split("+"))

    def do_hold(self, line: str) -> None:
        """hold KEY...: press keys and keep them down"""
        self.pc.hold(*line.split())

    def do_release(self, line: str) -> None:
        """release KEY...: let held keys up"""
        self.pc.release(*line.split())

    def do_type(self, line: str) -> None:
        """type TEXT: type a line, and Enter"""
        self.pc.type(line + "\n")

    def do_mouse(self, line: str) -> None:
        """mouse RIGHT DOWN: move the mouse by so many counts; only the machine usb can have one"""
        right, down = map(int, line.split())
        self.plug_in_mouse()
        self.pc.move_mouse(right, down)

    def do_click(self, line: str) -> None:
        """click BUTTON...: click each of left, right, middle, wheel-up and wheel-down"""
        self.plug_in_mouse()
        for button in line.split():
            self.pc.click(button)

    def plug_in_mouse(self) -> None:
        if not self.pc.qmp("query-mice")[1:]:  # the first is a PS/2 mouse, which has no driver
            self.pc.qmp("device_add", driver="usb-mouse")
            self.pc.wait_until("grep -q 'USB Mouse' /sys/class/input/event*/device/name")
            time.sleep(1)  # for the game to open it

    def do_wait(self, line: str) -> None:
        """wait SECONDS"""
        time.sleep(float(line))

    def do_shot(self, line: str) -> None:
        """shot FILE.png: save what the monitor shows"""
        self.pc.save_screen(Path(line))

    def do_run(self, line: str) -> None:
        """run COMMAND: run it as root in the guest, out of sight, and print its output"""
        print(self.pc.try_run(line)[1].rstrip())

    def do_EOF(self, _line: str) -> bool:
        """Ctrl+D, or the end of the input, switches off"""
        return True


def choose_machine(name: str | None, game: Path) -> Machine:
    architecture = architecture_of(game)
    machine = MACHINES[name or first_machine_for(architecture)]
    if architecture not in machine.board.runs:
        raise ValueError(f"{game} is for {architecture}, which the machine {name} cannot run")
    return machine


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/vpc", description=__doc__,
                                     epilog="The command 'help' lists the commands.")
    parser.add_argument("--machine", choices=MACHINES,
                        help="by default, the first that can run the game")
    parser.add_argument("--file", type=Path, action="append", default=[],
                        help="a file or folder to copy into the guest's /tmp")
    parser.add_argument("game", type=Path, help="the raybreach binary")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="the game's options")
    options = parser.parse_args()
    files = {f"/tmp/{path.name}": path for path in options.file}
    try:
        pc = VirtualPC(choose_machine(options.machine, options.game), [options.game], files)
    except (Unavailable, OSError, ValueError) as reason:
        sys.exit(f"vpc: {reason}")
    with contextlib.closing(pc), contextlib.suppress(KeyboardInterrupt):
        pc.type(shlex.join([options.game.name, *options.arguments]) + "; >ended\n")
        wait_for("the game", lambda: pc.succeeds("test -e /tmp/ended") or not pc.screen().is_text())
        Commands(pc).cmdloop()


main()
