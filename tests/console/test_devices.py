"""Keyboards, mice and pads, plugged in and pulled out during play."""

import itertools

from case import KEYBOARD, PAGE_EDGE, PI_VT, PLAY, ConsoleCase
from fake_devices import MOUSE, PAD, PS4_CLONE, REPEATING_KEYBOARD, TOUCHPAD, FakeDevice
from vpc.pc import wait_for
from vpc.picture import Picture


class Devices(ConsoleCase):
    MACHINE = "usb"

    def plug_in(self, codes):
        device = FakeDevice(self, codes)
        self.expect_grab(device.node)
        return device

    def node_of(self, name):
        search = f"grep -ls '{name}' /sys/class/input/event*/device/name"
        path = wait_for(name, lambda: self.pc.try_run(search)[1])
        return "/dev/input/" + path.split("/")[4]

    def expect_turning(self):
        self.expect_change(self.expect_change(self.pc.screen()))

    def test_a_usb_keyboard_pulled_out_with_a_key_down(self):
        self.play()
        self.pc.qmp("device_add", driver="usb-kbd", id="extra")
        node = self.node_of("USB Keyboard")
        self.expect_grab(node)
        self.pc.hold("right")  # QEMU sends keys to its newest keyboard
        self.expect_turning()
        self.pc.qmp("device_del", id="extra")
        self.pc.wait_until(f"! test -e {node}")
        self.expect_still()
        wait_for("the node to be closed", lambda: node not in self.open_files())
        self.pc.release("right")
        self.expect_turn()
        self.quit()

    def test_the_power_button_is_left_alone(self):
        self.play()
        node = self.node_of("Power Button")
        self.assertFalse(self.is_grabbed(node))
        self.assertNotIn(node, self.open_files())
        self.quit()

    def test_a_mouse(self):
        self.play()
        mouse = self.plug_in(MOUSE)
        for axis in "REL_X", "REL_Y":
            mouse.send(f"{axis} 100")
            self.expect_change(self.first_view())
            mouse.send(f"{axis} -100")
            self.expect_first_view()
        self.quit()

    def test_a_pad_pulled_out_with_its_stick_pushed(self):
        self.play()
        pad = self.plug_in(PAD)
        pad.settle()
        pad.send("ABS_RX 135")  # within the dead zone
        pad.tap("BTN_START")
        self.expect_pause_and_resume()
        pad.send("ABS_RX 255")
        self.expect_turning()
        pad.unplug()
        self.expect_screen("the pause", lambda now: PAGE_EDGE in now.rgb)
        self.pc.press("esc")
        self.expect_screen("play", lambda now: PAGE_EDGE not in now.rgb)
        self.expect_still()
        self.quit()

    def test_a_ps4_clone_is_still_at_rest(self):
        self.play()
        pad = self.plug_in(PS4_CLONE)
        pad.settle("ABS_X 128 ABS_Y 128 ABS_Z 128 ABS_RZ 128 ABS_RX 1 ABS_RY 1")
        pad.send("ABS_RX 0 ABS_RY 0")
        pad.tap("BTN_TR2")  # its Options button
        self.expect_pause_and_resume()
        pad.send("ABS_Z 255")
        self.expect_turning()
        self.quit()

    def test_a_touchpad_and_an_absolute_mouse(self):
        self.play()
        touchpad = self.plug_in(TOUCHPAD)
        touchpad.send("BTN_TOUCH 1 ABS_X 500 ABS_Y 300", "ABS_X 600", "BTN_TOUCH 0")
        self.expect_change(self.first_view())
        touchpad.send("BTN_TOUCH 1 ABS_X 200", "ABS_X 100", "BTN_TOUCH 0")
        self.expect_first_view()

        self.pc.qmp("device_add", driver="usb-tablet", id="tablet")
        self.addCleanup(self.pc.qmp, "device_del", id="tablet")
        self.expect_grab(self.node_of("USB Tablet"))
        positions = itertools.cycle((16000, 18000, 20000))

        def has_turned():
            self.pc.qmp("input-send-event",
                        events=[{"type": "abs", "data": {"axis": "x", "value": next(positions)}}])
            return not self.is_first_view(self.pc.screen())
        wait_for("the view to turn", has_turned)
        self.quit()

    def test_the_cure_is_for_every_node_that_needs_it(self):
        FakeDevice(self, MOUSE)
        self.addCleanup(self.pc.run, f"chgrp 104 {KEYBOARD}")
        self.pc.run(f"chgrp 0 {KEYBOARD}")
        self.expect_refusal(f"su debian -c '{PLAY}'", "sudo chgrp input /dev/input/event*;")

    def test_a_device_whose_permissions_arrive_late(self):
        self.pc.run(f"chvt {PI_VT}")
        self.play()
        pad = FakeDevice(self, PAD)
        self.expect_turn()
        self.assertFalse(self.is_grabbed(pad.node))
        self.pc.run(f"chgrp 104 {pad.node}; chmod 660 {pad.node}")
        self.expect_grab(pad.node)
        self.quit()

    def test_a_release_lost_in_an_overflow_is_made_up(self):
        self.play()
        keyboard = self.plug_in(REPEATING_KEYBOARD)
        keyboard.send("KEY_RIGHT 1")
        self.expect_turning()
        keyboard.send("KEY_RIGHT 0", *["KEY_L 1", "KEY_L 0"] * 100)
        self.expect_still()
        self.quit()

    def test_ctrl_c_held_down_does_not_repeat_into_the_shell(self):
        self.play()
        keyboard = self.plug_in(REPEATING_KEYBOARD)
        self.pc.run(f"exec >{keyboard.fifo}; echo KEY_LEFTCTRL 1; echo KEY_C 1; echo KEY_L 1; "
                    "sleep 0.7; echo KEY_L 0; echo KEY_C 0; echo KEY_LEFTCTRL 0")
        self.expect_screen("text", Picture.is_text)
        self.expect_ending()
