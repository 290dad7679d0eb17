"""What comes out of the emulated sound card."""

import re
from array import array

from case import ConsoleCase
from vpc.pc import wait_for

STREAM = "/proc/asound/card0/pcm0p/sub0"
DRIVER = "/sys/bus/pci/drivers/snd_ens1370"
WAV_HEADER_BYTES = 44
LOUD = 12000  # of 32768: a shot reaches this, and the music at its usual volume does not
AUDIBLE = 1000


class Sound(ConsoleCase):
    MACHINE = "sound"

    def listen(self):
        """Returns a function that gives the samples recorded since now."""
        recording = self.pc.folder / "sound.wav"
        start = max(WAV_HEADER_BYTES, recording.stat().st_size // 2 * 2)

        def samples():
            data = recording.read_bytes()[start:]
            return array("h", data[:len(data) // 2 * 2])
        return samples

    def expect_level(self, level, samples=None):
        samples = samples or self.listen()
        wait_for(f"a level of {level}", lambda: max(map(abs, samples()), default=0) >= level)

    def expect_silence(self):
        def is_silent():
            samples = self.listen()
            self.pc.run("sleep 0.4")
            return not any(samples())
        wait_for("silence", is_silent)

    def expect_shot(self):
        samples = self.listen()
        self.pc.hold("x")  # a tap would do nothing while the last shot's recoil lasts
        self.expect_level(LOUD, samples)
        self.pc.release("x")

    def expect_state(self, state):
        self.pc.wait_until(f"grep -q {state} {STREAM}/status")

    def test_a_shot_is_heard_and_a_paused_or_absent_game_is_silent(self):
        self.play()
        samples = self.listen()
        self.expect_level(AUDIBLE)
        self.assertLess(max(map(abs, samples())), LOUD)
        self.expect_shot()

        self.pc.press("esc")
        self.expect_silence()
        self.expect_idle()
        samples = self.listen()
        self.pc.press("down")
        self.expect_level(AUDIBLE, samples)
        self.pc.press("esc")

        self.pc.run("chvt 2")
        self.expect_state("closed")
        self.expect_silence()
        self.pc.run("chvt 1")
        self.expect_pause_and_resume()
        self.expect_level(AUDIBLE)
        self.expect_shot()
        self.quit()

    def test_it_keeps_a_short_buffer_through_an_underrun_and_an_unplugging(self):
        # Without dmix in between, the kernel shows the game's own stream.
        self.pc.run("echo 'pcm.!default \"plughw:0\"' >/etc/asound.conf")
        self.addCleanup(self.pc.run, "rm /etc/asound.conf")
        self.play()
        self.expect_state("RUNNING")
        stream = dict(re.findall(r"(\w+): (\d+)", self.pc.run(f"cat {STREAM}/hw_params")))
        self.assertLess(int(stream["buffer_size"]) / int(stream["rate"]), 0.045)

        # Unlike SIGSTOP and SIGCONT, freezing is not noticed, and so does not pause the game.
        self.pc.run("mkdir groups; mount -t cgroup2 none groups; mkdir groups/game; "
                    "pidof raybreach >groups/game/cgroup.procs; "
                    "echo 1 >groups/game/cgroup.freeze")
        self.addCleanup(self.pc.run, "umount groups")
        self.expect_state("XRUN")
        self.pc.run("echo 0 >groups/game/cgroup.freeze")
        self.expect_state("RUNNING")
        self.expect_level(AUDIBLE)

        address = self.pc.run(f"cd {DRIVER}; echo 0000:*")
        self.pc.run(f"echo {address} >{DRIVER}/unbind")  # returns once the game has let go
        self.expect_turn()
        self.pc.run(f"echo {address} >{DRIVER}/bind")
        self.expect_state("RUNNING")
        self.expect_level(AUDIBLE)
        self.quit()
        self.assertNotIn("ALSA", self.pc.text(1))
