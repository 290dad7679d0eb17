"""What the console tests share. Each class boots its MACHINE once, and each test begins and ends
with tty1 showing a working shell."""

import functools
import shlex
import subprocess
import sys
import time
import unittest
from pathlib import Path

from vpc.initramfs import GUEST_ROOT
from vpc.machines import MACHINES
from vpc.pc import VirtualPC, wait_for
from vpc.picture import Picture
from vpc.programs import host_command

ROOM = "/etc/room.level"
# These make the picture the same as a --screenshot, and still while no key is down.
PLAIN = "--no-hud --caster=fixed --scale=1"
PLAY = f"raybreach {PLAIN} {ROOM}"
KEYBOARD = "/dev/input/event0"
PAGE_EDGE = bytes.fromhex("ffb030") * 100  # the line along the top of a menu, as pixels

# The shells on tty1 and tty2 are root's.
PI_VT = 3  # in the groups video and input, as on Raspberry Pi OS
DEBIAN_VT = 4  # in video, but not in input


class ConsoleCase(unittest.TestCase):
    MACHINE = "bochs"
    SIZE = "640x480"
    TOLERANCE = 0  # of a colour channel

    @classmethod
    def setUpClass(cls):
        cls.pc = VirtualPC(MACHINES[cls.MACHINE], [cls.game, *cls.tools])
        cls.addClassCleanup(cls.pc.close)

    def run(self, result=None):
        self.result = result
        return super().run(result)

    def tearDown(self):
        if not self.result.wasSuccessful():
            self.pc.save_screen(Path(f"{self.id()}.png"))
            print(f"The monitor is in {Path.cwd()}/{self.id()}.png",
                  *(f"tty{vt}: {self.pc.text(vt)}" for vt in range(1, 5)),
                  ascii(self.pc.try_run("pidof raybreach; cat status; head -c 400 log")[1]),
                  sep="\n", file=sys.stderr)

    def setUp(self):
        self.pc.run("chvt 1; rm -rf /home/.[a-z]* /home/*/.[a-z]* /tmp/*; "
                    r"for vt in 1 2 3 4; do printf '\033[H\033[2J' >/dev/tty$vt; done")

    # Starting and ending

    def write_script(self, command):
        """`. /go` then runs the command, and records its status and the terminal's modes."""
        script = f"stty -g >before; {command}; s=$?; stty -g >after; echo $s >status"
        self.pc.run(f"rm -f before after status; echo {shlex.quote(script)} >/go")

    def launch(self, command=PLAY):
        """Runs the command from the shell of the console that is showing."""
        self.write_script(command)
        self.pc.type(". /go\n")

    def play(self, command=PLAY):
        self.launch(command)
        self.expect_first_view()
        self.expect_grab()

    def signal(self, name):
        self.pc.run(f"killall -{name} raybreach")

    def expect_status(self, status):
        self.pc.wait_until("test -s status")
        self.assertEqual(int(self.pc.run("cat status")), status)

    def expect_ending(self, status=0):
        self.expect_status(status)
        self.assertEqual(self.pc.run("cat after"), self.pc.run("cat before"), "terminal modes")
        self.expect_shell()

    def quit(self):
        self.pc.press("ctrl", "c")
        self.expect_ending()

    def expect_refusal(self, command, text):
        """Runs the command as a service would, with no terminal."""
        self.assertEqual(self.pc.try_run(f"{command} >log 2>&1")[0], 1)
        self.expect_log(text)

    def type_leak(self):
        """Were the shell to get these, it would make a file, and garble its next command."""
        self.pc.type(">l\nl")

    def expect_shell(self, is_visible=True):
        """The console that is showing obeys the keyboard, and got no key meant for the game."""
        if is_visible:
            before = self.expect_screen("text", Picture.is_text)
        self.pc.type("id>ok\n")
        self.pc.wait_until("test -s ok && rm ok")
        self.assertFalse(self.pc.succeeds("test -e l"), "keys reached the shell")
        if is_visible:
            self.expect_screen("the typed line", lambda now: now.is_text() and now != before)

    # The monitor

    @classmethod
    @functools.cache
    def first_view(cls):
        png = cls.pc.folder / "first.png"
        # With the portable kernels, so that the guest's vector kernels are checked against them.
        subprocess.run([*host_command(cls.game), *PLAIN.split(), "--simd=none",
                        f"--size={cls.SIZE}", f"--screenshot={png}", GUEST_ROOT / ROOM[1:]],
                       check=True)
        return Picture.from_ppm(subprocess.check_output([*host_command(cls.png_to_ppm), png]))

    def expect_screen(self, what, condition):
        return wait_for(what, lambda: condition(now := self.pc.screen()) and now)

    def is_first_view(self, picture):
        return picture.matches(self.first_view(), self.TOLERANCE)

    def expect_first_view(self):
        return self.expect_screen("the first view", self.is_first_view)

    def expect_change(self, before):
        return self.expect_screen("a change", lambda now: now != before and not now.is_text())

    def expect_still(self):
        def look_twice():
            before = self.pc.screen()
            time.sleep(0.4)
            return self.pc.screen() == before and before
        return wait_for("the picture to settle", look_twice)

    def expect_text(self, text, vt=1):
        wait_for(repr(text), lambda: text in self.pc.text(vt))

    def expect_turn(self):
        before = self.pc.screen()
        self.pc.hold("right")
        self.expect_change(before)
        self.pc.release("right")

    def expect_pause_and_resume(self):
        """For a game that has not moved: its pause menu shows, and Esc closes that."""
        self.expect_grab()
        self.expect_screen("the menu", lambda now: not (now.is_text() or self.is_first_view(now)))
        self.pc.press("esc")
        self.expect_first_view()

    # The guest

    def expect_grab(self, node=KEYBOARD):
        self.pc.wait_until(f"is-grabbed {node}")

    def is_grabbed(self, node=KEYBOARD):
        status, output = self.pc.try_run(f"is-grabbed {node}")
        self.assertIn(status, (0, 1), output)
        return status == 0

    def open_files(self):
        return self.pc.run("ls -l /proc/$(pidof raybreach)/fd 2>/dev/null || true")

    def expect_no_input_open(self):
        wait_for("the input devices to close",
                 lambda: "signalfd" in (files := self.open_files()) and "/dev/input" not in files)

    def expect_vt(self, number):
        self.pc.wait_until(f"grep -qx tty{number} /sys/class/tty/tty0/active")

    def expect_idle(self):
        """Under 1% of the emulated core for two seconds, by the scheduler's own count."""
        def is_idle():
            count = "cat /proc/$(pidof raybreach)/task/*/schedstat | awk '{n += $1} END {print n}'"
            before, after = map(float, self.pc.run(f"{count}; sleep 2; {count}").split())
            return 0 < before and after - before < 0.01 * 2e9
        wait_for("the game to sleep", is_idle)

    def start_daemon(self, command):
        """Returns its process id. It is ended with the test."""
        pid = self.pc.run(f"setsid {command} & echo $!")
        self.addCleanup(self.pc.wait_until, f"kill -9 {pid}; ! test -e /proc/{pid}")
        return pid

    def hold_display(self):
        """The first to open a card is its master, as a desktop would be."""
        pid = self.start_daemon("sleep 1000 3<>/dev/dri/card0 >/dev/null")
        self.pc.wait_until(f"test -e /proc/{pid}/fd/3")

    def open_cards(self):
        """Opened after the game has, they stay open without a master, as under a desktop whose
        console is not showing."""
        for card in self.pc.run("ls /dev/dri/card* 2>/dev/null || true").split():
            pid = self.start_daemon(f"sleep 1000 3<{card} >/dev/null")
            self.pc.wait_until(f"test -e /proc/{pid}/fd/3")

    def launch_on_pty(self, command=PLAY, user="root"):
        """As over SSH. The terminal's output is in the file `log`."""
        self.write_script(command)
        self.pc.run("rm -f keys log; mkfifo keys")
        return self.start_daemon(f"on-pty keys su {user} -c 'trap : INT; . /go' >log 2>&1")

    def expect_log(self, text):
        self.pc.wait_until(f"grep -qF -e {shlex.quote(text)} log")

    def expect_picture_in_terminal(self):
        self.expect_log("48;5;")  # a cell's background, in 256 colours
        self.assertNotRegex(self.open_files(), "/dev/(input|dri|fb|tty)")
        self.pc.run(r"printf '\003' >keys")
        self.expect_status(0)
        self.assertEqual(self.pc.run("cat after"), self.pc.run("cat before"), "terminal modes")
