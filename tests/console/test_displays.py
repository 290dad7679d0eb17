"""Each kind of display shows exactly the picture that --screenshot saves, and is given back."""

from case import PLAY, ConsoleCase


class DisplayTests:
    def test_play_switch_and_quit(self):
        self.play()
        self.pc.press("alt", "f2")
        self.expect_vt(2)
        self.expect_shell()
        self.pc.press("alt", "f1")
        self.expect_pause_and_resume()
        self.expect_turn()
        self.quit()

    def test_sigkill_while_another_program_has_the_card_open(self):
        self.play()
        self.open_cards()
        self.type_leak()
        self.signal("KILL")
        self.expect_ending(137)


class VirtioBehindACardWithoutConnectors(DisplayTests, ConsoleCase):
    MACHINE = "virtio"
    SIZE = "1366x768"

    def test_upside_down_by_option_or_like_the_console(self):
        upright = self.first_view().rgb
        turned = b"".join(upright[at - 3:at] for at in range(len(upright), 0, -3))
        for option, quarter_turns in ("", 2), ("--rotate=180", 0):
            self.pc.run(f"echo {quarter_turns} >/sys/class/graphics/fbcon/rotate")
            self.launch(f"{PLAY} {option}")
            self.expect_screen("the turned view", lambda now: now.rgb == turned)
            self.signal("TERM")
            self.expect_ending()

    def test_play_goes_on_after_the_monitor_is_plugged_in_again(self):
        self.play()
        self.pc.run("echo change >/sys/class/drm/card1/uevent")
        self.expect_still()
        self.expect_first_view()
        self.expect_turn()
        self.quit()


class Cirrus(DisplayTests, ConsoleCase):
    MACHINE = "cirrus"
    SIZE = "1024x768"
    TOLERANCE = 8


class Fbdev16(DisplayTests, ConsoleCase):
    MACHINE = "fbdev16"
    SIZE = "800x600"
    TOLERANCE = 8


class Fbdev24(DisplayTests, ConsoleCase):
    MACHINE = "fbdev24"
    SIZE = "800x600"

    def test_paused_it_sleeps_but_paints_over_the_consoles_text(self):
        self.play()
        self.pc.press("esc")
        self.expect_change(self.first_view())
        paused = self.expect_still()
        self.pc.run("echo a message >/dev/tty1")
        self.expect_idle()
        self.expect_screen("the menu alone", lambda now: now == paused)
        self.pc.press("esc")
        self.quit()


class NoDisplay(ConsoleCase):
    MACHINE = "text"

    def test_a_vt_is_told_why(self):
        self.launch()
        self.expect_text("there is no DRM display")
        self.expect_ending(1)

    def test_a_service_is_told_why(self):
        self.expect_refusal(PLAY, "there is no DRM display")

    def test_a_pty_is_drawn_in(self):
        self.launch_on_pty()
        self.expect_log("because no display is connected")
        self.expect_picture_in_terminal()

    def test_the_doctor_says_how_to_get_a_driver(self):
        self.assertIn("dtoverlay=vc4-kms-v3d", self.pc.run("raybreach --doctor"))
