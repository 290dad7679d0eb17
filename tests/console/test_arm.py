"""An ARM build on an ARM kernel. Only a cross build runs this, and nothing else of the suite."""

import re
import subprocess

from case import ConsoleCase
from vpc.pc import wait_for


def functions_of(source, program):
    """The address ranges of a source file's static functions, which follow its name."""
    symbols = subprocess.check_output(["readelf", "--syms", "--wide", program], text=True)
    own = symbols.split(f" ABS {source}\n")[1].split(" FILE ")[0]
    return [range(int(start, 16), int(start, 16) + int(size, 0))
            for start, size in re.findall(r": (\w+) +(\w+) FUNC +LOCAL", own)]


class Arm(ConsoleCase):
    MACHINE = "arm"

    def program_counter(self):
        registers = self.pc.qmp("human-monitor-command", **{"command-line": "info registers"})
        return int(re.search(r"\b(?:PC|R15)=(\w+)", registers)[1], 16)

    def expect_cpu_in(self, source):
        """Asks the emulator where its CPU is, rather than taking the game's word."""
        functions = functions_of(source, self.game)
        mapping = self.pc.run("set -- $(pidof raybreach); grep -m1 /bin/raybreach /proc/$1/maps")
        base = int(mapping.partition("-")[0], 16)

        def is_inside():
            address = self.program_counter() - base
            return any(address in function for function in functions)
        wait_for(f"the CPU to be in {source}", lambda: any(is_inside() for _ in range(20)))

    def test_neon_draws_the_screenshot_on_the_monitor_and_keys_move_the_player(self):
        self.play()
        self.assertIn("/dev/dri/card0", self.open_files())
        self.pc.hold("w")
        self.expect_change(self.first_view())
        self.pc.release("w")
        self.expect_still()
        self.pc.hold("right")
        self.expect_cpu_in("neon.c")
        self.pc.release("right")
        self.type_leak()
        self.quit()

    def test_another_console_can_be_used_and_sigkill_gives_this_one_back(self):
        self.play()
        self.pc.press("alt", "f2")
        self.expect_vt(2)
        self.expect_shell()
        self.pc.press("alt", "f1")
        self.expect_pause_and_resume()
        self.type_leak()
        self.signal("KILL")
        self.expect_ending(137)
