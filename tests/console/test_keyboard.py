"""Playing on tty1, and every way in which that can end."""

from case import PI_VT, PLAY, ConsoleCase
from tutorial_step import TutorialStep


class Keyboard(TutorialStep, ConsoleCase):
    def test_keys_move_the_player_until_released(self):
        self.play()
        for key in "w", "left":
            before = self.pc.screen()
            self.pc.hold(key)
            self.expect_change(before)
            self.pc.release(key)
            self.expect_still()
        self.quit()

    def test_a_tap_shorter_than_a_tick_counts(self):
        self.play()
        self.pc.press("g")
        self.expect_change(self.first_view())
        self.quit()

    def test_ctrl_c_leaks_no_key(self):
        self.play()
        self.type_leak()
        self.quit()

    def test_what_is_typed_in_the_editor_goes_to_the_level_and_not_to_the_shell(self):
        self.launch("raybreach --lighting=simple --scale=2 --edit new.level")
        self.expect_grab()
        self.pc.type("eguard\n")
        self.pc.wait_until("grep -q thing=guard new.level")
        self.pc.press("i")  # a line of text, which is left unfinished
        self.type_leak()
        self.quit()

    def test_no_signal_leaks_a_key_or_spoils_the_console(self):
        for name, status in dict(TERM=0, INT=0, HUP=0, SEGV=139, ABRT=134, KILL=137).items():
            self.play()
            if name == "TERM":
                self.open_cards()
            self.type_leak()
            self.signal(name)
            self.expect_ending(status)
            for vt in 2, 1:
                self.pc.press("alt", f"f{vt}")
                self.expect_vt(vt)

    def test_a_key_held_at_the_start_does_not_stick(self):
        self.launch(f"until test -e now; do :; done; {PLAY}")
        self.pc.hold("shift")
        self.pc.run(">now")
        self.expect_first_view()
        self.assertFalse(self.is_grabbed())
        self.pc.press("l")  # reaches the terminal, which must be emptied even before SIGKILL
        self.pc.release("shift")
        self.expect_grab()
        self.expect_turn()
        self.signal("KILL")
        self.expect_ending(137)

    def test_terminal_input_opens_no_device(self):
        self.launch(f"{PLAY} --input=terminal")
        self.expect_first_view()
        self.expect_no_input_open()
        self.pc.press("g")
        self.expect_change(self.first_view())
        self.type_leak()
        self.signal("SEGV")
        self.expect_ending(139)

    def test_terminal_output_survives_sigkill(self):
        self.launch(f"{PLAY} --output=terminal")
        self.expect_screen("colours", lambda now: not now.is_text())
        self.assertNotRegex(self.open_files(), "/dev/(input|dri|fb|tty0)|/sys")
        self.signal("KILL")
        self.expect_ending(137)

    def test_sigkill_of_the_job_of_a_user_who_has_the_card_but_no_framebuffer(self):
        self.pc.run(f"chmod 600 /dev/fb0; chvt {PI_VT}")
        self.addCleanup(self.pc.run, "chmod 660 /dev/fb0")
        self.play()
        self.open_cards()
        self.pc.run("kill -9 -$(pidof raybreach)")
        self.expect_ending(137)

    def test_sigkill_leaves_the_monitor_to_a_program_that_has_taken_the_card(self):
        self.play()
        self.open_cards()
        guardian = self.pc.run("pidof tty-guardian")
        self.pc.run(f"kill -STOP {guardian}")
        self.signal("KILL")
        self.expect_status(137)
        self.hold_display()
        before = self.expect_still()
        self.assertFalse(before.is_text())
        self.pc.run(f"kill -CONT {guardian}")
        self.pc.wait_until(f"! test -e /proc/{guardian}/exe")
        self.assertEqual(self.expect_still(), before)
        self.doCleanups()
        self.expect_shell()
