"""Going to other consoles and jobs, and coming back."""

from case import PLAY, ConsoleCase
from vpc.picture import Picture


class Switching(ConsoleCase):
    def go_to(self, vt, *modifiers):
        self.pc.press(*modifiers, f"f{vt}")
        self.expect_vt(vt)

    def test_ctrl_alt_fn_twenty_times(self):
        self.play()
        for _ in range(20):
            self.go_to(2, "ctrl", "alt")
            self.expect_screen("text", Picture.is_text)
            self.go_to(1, "ctrl", "alt")
            self.expect_screen("the game", lambda now: not now.is_text())
            self.expect_grab()
        self.expect_pause_and_resume()
        self.quit()

    def test_in_the_background_it_reads_nothing_and_sleeps(self):
        self.play()
        self.go_to(2, "alt")
        self.expect_no_input_open()
        self.pc.type("ggg;")
        self.expect_shell()
        self.expect_idle()
        self.go_to(1, "alt")
        self.expect_pause_and_resume()
        self.quit()

    def test_paused_it_sleeps(self):
        self.play()
        self.pc.press("esc")
        self.expect_idle()
        self.expect_pause_and_resume()
        self.quit()

    def test_alt_may_stay_down_from_one_switch_to_the_next(self):
        self.play()
        self.pc.hold("alt")
        for vt in 2, 3, 1:
            self.go_to(vt)
        self.pc.release("alt")
        self.expect_pause_and_resume()
        self.quit()

    def test_a_switch_releases_held_keys(self):
        self.play()
        self.pc.hold("right")
        self.expect_change(self.first_view())
        self.pc.run("chvt 2")
        self.pc.release("right")
        self.pc.run("chvt 1")
        self.expect_grab()
        paused = self.expect_still()
        self.pc.press("esc")
        self.expect_change(paused)
        self.expect_still()
        self.quit()

    def test_it_can_be_ended_in_the_background(self):
        for name, status in ("TERM", 0), ("KILL", 137):
            self.play()
            self.go_to(2, "alt")
            self.signal(name)
            self.expect_status(status)
            self.expect_shell()
            self.go_to(1, "alt")
            self.expect_ending(status)

    def test_stopped_or_sent_to_the_background_it_leaves_the_shell_alone(self):
        self.play()
        self.signal("TSTP")
        self.expect_ending(148)
        self.go_to(2, "alt")
        self.go_to(1, "alt")
        self.launch("bg")
        self.expect_ending()
        self.expect_no_input_open()
        self.launch("fg")
        self.expect_pause_and_resume()
        self.quit()

    def test_started_as_a_background_job_it_waits_for_fg(self):
        self.launch(f"{PLAY} & true")
        self.expect_text("type fg to play")
        self.pc.wait_until("grep -q stopped /proc/$(pidof raybreach)/status")
        self.expect_shell()
        self.play("fg")
        self.quit()

    def test_started_on_a_hidden_console_it_waits_to_be_shown(self):
        self.launch(f"chvt 2; {PLAY}")
        self.expect_text("waiting until tty1")
        self.assertNotRegex(self.open_files(), "/dev/(input|dri)")
        self.expect_shell()
        self.go_to(1, "alt")
        self.expect_first_view()
        self.expect_grab()
        self.quit()
