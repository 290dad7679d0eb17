"""A game that stops serving a grabbed keyboard must not keep it. These wait out real seconds."""

import time

from case import PLAIN, PLAY, ROOM, ConsoleCase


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

    def test_a_slow_reload_is_not_a_stall(self):
        self.pc.run(f"cp {ROOM} mine.level")
        self.play(f"LD_PRELOAD=/bin/libslow-file.so raybreach {PLAIN} mine.level")
        self.pc.run(f"touch hold; cp {ROOM} mine.level")
        self.pc.wait_until("test -e held")
        self.type_leak()
        self.pc.run("sleep 13")
        self.expect_grab()
        self.pc.press("alt", "f2")
        self.expect_vt(2)
        self.pc.run("rm hold; chvt 1")
        self.expect_grab()
        self.quit()

    def test_a_game_stopped_by_sigstop_ends(self):
        self.play()
        self.open_cards()
        self.signal("STOP")
        self.pc.wait_until("! is-grabbed /dev/input/event0")
        self.expect_shell()

    def test_a_slow_suspend_is_not_a_stall(self):
        self.pc.run("echo 11 >/sys/module/suspend/parameters/pm_test_delay; "
                    "echo freezer >/sys/power/pm_test")
        self.play()
        self.pc.run("echo freeze >/sys/power/state")
        self.expect_turn()
        self.quit()

    def test_it_is_not_armed_without_a_grab_and_waits_for_a_slow_disk(self):
        """Two games share the wait."""
        self.play()
        self.signal("TSTP")
        self.expect_ending(148)

        self.play(f"LD_PRELOAD=/bin/libslow-sync.so {PLAY}")
        self.pc.run("touch hold")
        self.pc.press("f5")
        self.pc.wait_until("test -e held")
        self.pc.run("sleep 13; rm hold")
        self.pc.wait_until("find /home -name '*.save' | grep .")
        self.quit()

        self.launch("fg")
        self.expect_pause_and_resume()
        self.quit()
