"""What comes out of the emulated sound card."""

import re
from array import array

from case import PLAY, ConsoleCase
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


class TwoCards(ConsoleCase):
    """Card 0 is the default, as a Pi's headphone jack is. Card 1 leads to the monitor."""

    MACHINE = "two-sound-cards"
    JACK, MONITOR = 0, 1

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.pc.run("fake-eld /dev/snd/controlC1 </sys/class/drm/card0-Virtual-1/edid")

    def state(self, card):
        return f"/proc/asound/card{card}/pcm0p/sub0/status"

    def expect_sound_on(self, card):
        self.pc.wait_until(f"grep -q RUNNING {self.state(card)} && "
                           f"grep -q closed {self.state(1 - card)}")

    def write(self, path, text):
        self.pc.run(f"mkdir -p $(dirname {path}); echo '{text}' >{path}")
        self.addCleanup(self.pc.run, f"rm -f {path}")

    def doctor(self, environment="", options=""):
        report = self.pc.run(f"{environment} raybreach --doctor {options}")
        return re.search(r"(\S+): the game would play here", report)[1]

    def test_the_monitor_has_the_sound_and_never_loses_the_stream(self):
        self.play()
        self.expect_sound_on(self.MONITOR)
        self.pc.press("esc")
        self.expect_still()
        self.pc.run("sleep 1")
        self.assertIn("RUNNING", self.pc.run(f"cat {self.state(self.MONITOR)}"))
        self.quit()

    def test_a_choice_in_the_menu_is_heard_at_once_and_kept(self):
        self.play()
        self.expect_sound_on(self.MONITOR)
        for key in "esc down down down ret up ret down down ret".split():
            self.pc.press(key)
        self.expect_sound_on(self.JACK)
        self.quit()
        self.assertEqual(self.doctor("HOME=/home/root"), "sysdefault:CARD=AudioPCI")

    def test_a_name_that_will_not_open_is_reported_and_passed_over(self):
        self.play(f"{PLAY} --sound-device=plughw:7")
        self.expect_sound_on(self.MONITOR)
        self.quit()
        self.expect_text("sound device 'plughw:7'")

    def test_the_users_own_choices_come_before_the_monitor(self):
        monitor = "plughw:CARD=AudioPCI_1,DEV=0"
        self.write("/etc/asound.conf", "# pcm.!default, some day")
        self.assertEqual(self.doctor(), monitor)
        self.assertEqual(self.doctor(options="--sound-device=plughw:0"), "plughw:0")
        self.assertEqual(self.doctor("ALSA_CARD=0"), "sysdefault")
        self.write("/tmp/.asoundrc", "defaults.pcm.card 0")
        self.assertEqual(self.doctor("HOME=/tmp"), "default")
        self.write("/etc/asound.conf", 'pcm.!default "plughw:0"')
        self.assertEqual(self.doctor(), "default")

    def test_with_the_monitor_busy_and_no_server_to_be_reached_a_card_still_plays(self):
        self.write("/etc/alsa/conf.d/99-pipewire-default.conf", "pcm.!default { type pipewire }")
        pid = self.start_daemon("sleep 1000 3>/dev/snd/pcmC1D0p >/dev/null")
        self.pc.wait_until(f"test -e /proc/{pid}/fd/3")
        self.play()
        self.pc.wait_until(f"grep -q RUNNING {self.state(self.JACK)}")
        self.pc.run(f"kill {pid}")
        self.pc.wait_until(f"grep -q closed {self.state(self.MONITOR)}")
        self.pc.press("esc")
        self.expect_sound_on(self.MONITOR)
        self.quit()
