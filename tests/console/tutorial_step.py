"""The tutorial's last step. These tests are mixed into a ConsoleCase, to share its boot."""

import subprocess

from vpc.picture import Picture

WIDTH, HEIGHT = 640, 360
BMP_HEADER = 54


class TutorialStep:
    def step_1_on_the_monitor(self):
        """tests/tutorial compares step 1 with the game. The monitor is as wide, but higher."""
        step_1 = next(tool for tool in self.tools if tool.name == "tutorial-1")
        subprocess.run([step_1], cwd=self.pc.folder, check=True)
        pixels = (self.pc.folder / "picture.bmp").read_bytes()[BMP_HEADER:]
        rgb = bytearray(3 * WIDTH * HEIGHT)
        rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        height = self.pc.screen().height
        starts = (row * HEIGHT // height * 3 * WIDTH for row in range(height))
        return Picture(WIDTH, height, b"".join(rgb[at:at + 3 * WIDTH] for at in starts))

    def start_step_7(self):
        expected = self.step_1_on_the_monitor()
        self.launch("tutorial-7")
        self.expect_screen("step 1's picture", lambda now: now == expected)
        self.type_leak()

    def test_the_tutorial_draws_turns_and_quits(self):
        self.start_step_7()
        self.expect_turn()
        self.pc.press("esc")
        self.expect_ending()

    def test_the_tutorial_survives_sigkill_with_the_card_open_elsewhere(self):
        self.start_step_7()
        self.open_cards()
        self.pc.run("kill -9 $(grep -lx tutorial-7 /proc/[0-9]*/comm | cut -d/ -f3)")
        self.expect_ending(137)

    def test_the_tutorial_survives_sigkill_of_its_guardian(self):
        self.start_step_7()
        self.pc.run("kill -9 $(pidof guardian)")
        self.expect_ending(141)  # SIGPIPE, after which only the kernel is left to tidy up
