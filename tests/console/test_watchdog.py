"""A game that stops serving a grabbed keyboard must not keep it. These wait out real seconds."""

import time

from case import PLAY, ConsoleCase


class Watchdog(ConsoleCase):
    def test_a_stalled_loop_ends_but_a_paused_one_does_not(self):
        self.play(f"LD_PRELOAD=/bin/libstall.so {PLAY}")
        self.pc.press("esc")
        self.pc.run("sleep 13")
        self.expect_pause_and_resume()

        start = time.monotonic()
        self.signal("URG")
        self.expect_status(1)
        self.assertGreater(time.monotonic() - start, 5)
        self.expect_text("stalled for 10 s")
        self.expect_ending(1)

    def test_a_game_stopped_by_sigstop_ends(self):
        self.play()
        self.signal("STOP")
        self.pc.wait_until("! is-grabbed /dev/input/event0")
        self.expect_shell()

    def test_it_is_not_armed_without_a_grab(self):
        self.play()
        self.signal("TSTP")
        self.expect_ending(148)
        self.pc.run("sleep 13")
        self.launch("fg")
        self.expect_pause_and_resume()
        self.quit()
