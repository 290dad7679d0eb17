"""From the title screen to play, to the pause menu and out, with one device and no options."""

from case import KEYBOARD, ConsoleCase
from fake_devices import PAD, FakeDevice


class Menus(ConsoleCase):
    MACHINE = "usb"

    def go_through(self, node, choose, pause, up):
        self.launch("raybreach")
        self.expect_screen("the title", lambda now: not now.is_text())
        self.expect_grab(node)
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
        self.go_through(KEYBOARD, lambda: self.pc.press("ret"), lambda: self.pc.press("esc"),
                        lambda: self.pc.press("up"))

    def test_by_pad(self):
        pad = FakeDevice(self, PAD)
        self.go_through(pad.node, lambda: pad.tap("BTN_SOUTH"), lambda: pad.tap("BTN_START"),
                        lambda: pad.tap("ABS_HAT0Y", -1))
