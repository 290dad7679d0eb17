"""From the title screen to play, to the pause menu and out, with one device and no options."""

from case import KEYBOARD, PAGE_EDGE, ConsoleCase
from fake_devices import PAD, FakeDevice


class Menus(ConsoleCase):
    MACHINE = "usb"

    def open_title(self, node):
        self.launch("raybreach")
        self.expect_screen("the title", lambda now: not now.is_text())
        self.expect_grab(node)

    def go_through(self, choose, pause, up):
        choose()  # New game
        choose()  # the difficulty
        self.pc.wait_until("find /home/root -type f | grep -q auto")
        pause()
        paused = self.expect_still()
        up()  # wraps round to Quit
        self.expect_change(paused)
        choose()
        self.expect_ending()

    def test_by_keyboard(self):
        self.open_title(KEYBOARD)
        self.go_through(lambda: self.pc.press("ret"), lambda: self.pc.press("esc"),
                        lambda: self.pc.press("up"))

    def test_by_pad(self):
        pad = FakeDevice(self, PAD)
        self.open_title(pad.node)
        pad.settle()
        self.go_through(lambda: pad.tap("BTN_SOUTH"), lambda: pad.tap("BTN_START"),
                        lambda: pad.tap("ABS_HAT0Y", -1))

    def test_by_a_pad_that_has_to_be_set_up_first(self):
        south, east, up, start = (f"BTN_TRIGGER_HAPPY{number}" for number in range(1, 5))
        pad = FakeDevice(self, f"ABS_X=0:255 BTN_THUMBR {south} {east} {up} {start}")
        self.open_title(pad.node)
        pad.settle("ABS_X 128")
        pad.send(f"{south} 1")
        self.expect_screen("a tall page", lambda now: PAGE_EDGE in now.rgb[:len(now.rgb) // 5])
        pad.send(f"{south} 0")
        for button in south, east, south, south, up, south, south, south, start, *[south] * 12:
            pad.tap(button)
        self.pc.wait_until("grep -q 'Fake device,a:b1,b:b2,start:b4,dpup:b3,' "
                           "/home/root/.config/raybreach/gamecontrollerdb.txt")
        self.go_through(lambda: pad.tap(south), lambda: pad.tap(start), lambda: pad.tap(up))
