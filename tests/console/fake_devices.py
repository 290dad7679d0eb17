"""Input devices made in the guest through uinput. The machine must load that module."""

import shlex

MOUSE = "REL_X REL_Y REL_WHEEL BTN_LEFT BTN_RIGHT"
REPEATING_KEYBOARD = ("REP_DELAY KEY_ESC KEY_ENTER KEY_W KEY_A KEY_S KEY_D KEY_C KEY_L KEY_RIGHT "
                      "KEY_LEFTCTRL KEY_LEFTSHIFT")
PAD = ("BTN_SOUTH BTN_EAST BTN_WEST BTN_NORTH BTN_TL BTN_TR BTN_SELECT BTN_START "
       "ABS_X=0:255 ABS_Y=0:255 ABS_RX=0:255 ABS_RY=0:255 ABS_Z=0:1023 ABS_RZ=0:1023 "
       "ABS_HAT0X=-1:1 ABS_HAT0Y=-1:1")


class FakeDevice:
    """Plugged in at once, and pulled out at the end of the test."""

    def __init__(self, case, codes):
        self.pc = case.pc
        self.fifo = self.pc.run("fifo=$(mktemp -u); mkfifo $fifo; echo $fifo")
        self.pid = case.start_daemon(f"fake-device {self.fifo} {codes} >{self.fifo}.node")
        self.pc.wait_until(f"test -s {self.fifo}.node")
        self.node = self.pc.run(f"cat {self.fifo}.node")

    def send(self, *events):
        """Each is a code and a value, such as "ABS_X 255". They arrive in one burst."""
        self.pc.run(f"printf '%s\\n' {shlex.join(events)} >burst; cat burst >{self.fifo}")

    def tap(self, code, value=1):
        self.send(f"{code} {value}", f"{code} 0")

    def unplug(self):
        self.pc.run(f"kill {self.pid}")
