"""Who starts the game, and from where: the choice of output, permissions, and --doctor."""

from case import DEBIAN_VT, PI_VT, PLAY, ConsoleCase


class Origins(ConsoleCase):
    def play_on_pty(self, user="root"):
        pty = self.launch_on_pty(user=user)
        self.expect_first_view()
        self.expect_grab()
        return pty

    def expect_end_elsewhere(self):
        """For a game that was not started from the console that shows."""
        self.expect_status(0)
        self.expect_shell()

    def test_an_ordinary_user_plays_and_switches(self):
        self.pc.run(f"chvt {PI_VT}")
        self.play()
        self.type_leak()
        for vt in 1, PI_VT:
            self.pc.press("ctrl", "alt", f"f{vt}")
            self.expect_vt(vt)
        self.expect_pause_and_resume()
        self.quit()

    def test_without_the_input_group_keys_come_from_the_terminal(self):
        self.pc.run(f"chvt {DEBIAN_VT}")
        self.launch()
        self.expect_first_view()
        self.expect_text("sudo usermod -aG input debian", DEBIAN_VT)
        self.pc.press("ctrl", "s")
        self.pc.press("g")
        self.expect_change(self.first_view())
        self.type_leak()
        for vt in 1, DEBIAN_VT:
            self.pc.press("alt", f"f{vt}")
            self.expect_vt(vt)
        self.quit()

    def test_a_vt_uses_the_display_even_with_a_desktop_variable(self):
        self.play(f"DISPLAY=:0 {PLAY}")
        self.quit()

    def test_a_vt_without_permission_is_told_the_cure(self):
        self.launch(f"su stranger -c '{PLAY}'")
        self.expect_text("usermod -aG video")
        self.expect_ending(1)

    def test_a_held_display_is_not_drawn_on_through_fbdev(self):
        self.hold_display()
        self.launch()
        self.start_daemon(f"{PLAY} --output=fbdev >fbdev-log 2>&1")
        self.expect_refusal(PLAY, "holds the display")
        self.pc.wait_until("grep -q 'holds the display' fbdev-log")
        self.expect_status(1)

    def test_a_service_waits_for_a_boot_splash_to_leave(self):
        self.start_daemon("sh -c 'exec 3<>/dev/dri/card0; >held; "
                          "until grep -qs waiting log; do sleep 0.1; done' >/dev/null")
        self.pc.wait_until("test -e held")
        self.write_script(PLAY)
        self.start_daemon("sh /go >log 2>&1")
        self.expect_first_view()
        self.signal("TERM")
        self.expect_end_elsewhere()

    def test_a_service_plays(self):
        self.write_script(PLAY)
        self.start_daemon("sh /go >log 2>&1")
        self.expect_first_view()
        self.expect_grab()
        self.type_leak()
        self.pc.press("ctrl", "c")
        self.expect_end_elsewhere()

    def test_a_service_without_a_keyboard_is_told_the_cure(self):
        self.expect_refusal(f"su debian -c '{PLAY}'", "sudo usermod -aG input debian")
        self.expect_shell()

    def test_a_desktop_terminal_is_drawn_in_even_by_root(self):
        for variable in "DISPLAY=:0", "WAYLAND_DISPLAY=wayland-0":
            self.launch_on_pty(f"{variable} {PLAY}")
            self.expect_log("because a desktop is running")
            self.expect_picture_in_terminal()

    def test_a_pty_is_drawn_in_when_the_display_is_held(self):
        self.hold_display()
        self.launch_on_pty()
        self.expect_log("because another program holds the display")
        self.expect_picture_in_terminal()

    def test_a_pty_is_drawn_in_when_the_display_is_forbidden(self):
        self.launch_on_pty(user="stranger")
        self.expect_log("because this user may not open the display")
        self.expect_picture_in_terminal()

    def test_a_pty_takes_a_free_display_and_both_keyboards(self):
        pty = self.play_on_pty()
        self.expect_log("playing on Virtual-1 on /dev/dri/card0; use --output=terminal")
        self.pc.run(r"printf '\033' >keys")
        self.expect_pause_and_resume()
        self.type_leak()
        self.pc.run(f"kill {pty}")  # the connection drops
        self.pc.wait_until("! pidof raybreach")
        self.expect_shell()

    def test_a_pty_lets_go_while_another_console_shows(self):
        self.play_on_pty()
        for switch in lambda: self.pc.press("ctrl", "alt", "f2"), lambda: self.pc.run("chvt 2"):
            switch()
            self.expect_vt(2)
            self.expect_no_input_open()
            self.expect_shell()
            self.pc.press("alt", "f1")
            self.expect_pause_and_resume()
        self.pc.run(r"printf '\003' >keys")
        self.expect_end_elsewhere()

    def test_a_pty_user_who_may_not_switch_presses_twice(self):
        self.play_on_pty("pi")
        self.pc.press("ctrl", "alt", "f2")
        self.expect_log("press those keys again")
        self.pc.press("ctrl", "alt", "f2")
        self.expect_vt(2)
        self.expect_shell()
        self.pc.press("alt", "f1")
        self.expect_pause_and_resume()
        self.pc.press("ctrl", "c")
        self.expect_end_elsewhere()

    def doctor(self, user):
        return self.pc.run(f"su {user} -c 'raybreach --doctor'")

    def test_the_doctor_lists_devices_and_changes_nothing(self):
        before = self.expect_still()
        report = self.doctor("pi")
        for line in ("/dev/dri/card0: bochs-drm", "Virtual-1: 640x480", "/dev/fb0:",
                     "keyboard (keyboard)", "there is no sound card", "Problems found: 1"):
            self.assertIn(line, report)
        self.assertEqual(self.pc.screen(), before)
        self.assertEqual(self.pc.run("find /home /tmp -type f"), "")

    def test_the_doctor_gives_cures(self):
        self.assertIn("Cure: sudo usermod -aG input debian", self.doctor("debian"))
        self.assertIn("Cure: sudo usermod -aG video stranger", self.doctor("stranger"))
        self.hold_display()
        self.assertIn("sudo systemctl stop display-manager", self.doctor("pi"))
        self.assertIn("kmscon-launch-gui", self.pc.run("COLORTERM=kmscon raybreach --doctor"))
