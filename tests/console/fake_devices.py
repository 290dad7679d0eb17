"""Input devices made in the guest through uinput. The machine must load that module."""

import shlex

MOUSE = "REL_X REL_Y REL_WHEEL BTN_LEFT BTN_RIGHT"
REPEATING_KEYBOARD = ("REP_DELAY KEY_ESC KEY_ENTER KEY_W KEY_A KEY_S KEY_D KEY_C KEY_L KEY_RIGHT "
                      "KEY_LEFTCTRL KEY_LEFTSHIFT")
PAD = ("BTN_SOUTH BTN_EAST BTN_WEST BTN_NORTH BTN_TL BTN_TR BTN_SELECT BTN_START "
       "ABS_X=0:255 ABS_Y=0:255 ABS_RX=0:255 ABS_RY=0:255 ABS_Z=0:1023 ABS_RZ=0:1023 "
       "ABS_HAT0X=-1:1 ABS_HAT0Y=-1:1")
PAD_AT_REST = "ABS_X 128 ABS_Y 128 ABS_RX 128 ABS_RY 128"
# The generic HID driver only counts the buttons. RX and RY are triggers, and rest at 0.
PS4_CLONE = ("BTN_A BTN_B BTN_C BTN_X BTN_Y BTN_Z BTN_TL BTN_TR BTN_TL2 BTN_TR2 BTN_SELECT "
             "BTN_START BTN_MODE BTN_THUMBL ABS_X=0:255 ABS_Y=0:255 ABS_Z=0:255 ABS_RZ=0:255 "
             "ABS_RX=0:255 ABS_RY=0:255 ABS_HAT0X=-1:1 ABS_HAT0Y=-1:1")
TOUCHPAD = "ABS_X=0:1000 ABS_Y=0:600 BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER"


class FakeDevice:
    """Plugged in at once, and pulled out at the end of the test."""

    def __init__(self, case, codes):
        self.pc = case.pc
        self.fifo = self.pc.run("fifo=$(mktemp -u); mkfifo $fifo; echo $fifo")
        self.pid = case.start_daemon(f"fake-device {self.fifo} {codes} >{self.fifo}.node")
        self.pc.wait_until(f"test -s {self.fifo}.node")
        self.node = self.pc.run(f"cat {self.fifo}.node")

    def send(self, *events):
        """Each is one report of codes and values, such as "ABS_X 255". They arrive in one burst."""
        self.pc.run(f"printf '%s\\n' {shlex.join(events)} >burst; cat burst >{self.fifo}")

    def settle(self, rest=PAD_AT_REST):
        """For a pad that the game has opened: says where its axes are, as a real one would, and
        outlasts the quarter of a second in which the game takes no report for a touch."""
        self.send(rest)
        self.pc.run("sleep 0.3")

    def tap(self, code, value=1):
        self.send(f"{code} {value}", f"{code} 0")

    def unplug(self):
        self.pc.run(f"kill {self.pid}")
