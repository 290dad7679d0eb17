"""Usage: run.py MODULE GAME PNG-TO-PPM [GUEST-PROGRAM...]

Runs one module of the console suite. The status is 77 where the virtual PC cannot run."""

import sys
import unittest
from pathlib import Path

from case import ConsoleCase
from vpc.kernel import Unavailable, fetch_kernel
from vpc.machines import MACHINES, first_machine_for
from vpc.programs import architecture_of

ConsoleCase.game, ConsoleCase.png_to_ppm, *ConsoleCase.tools = (
    Path(path).absolute() for path in sys.argv[2:])
board = MACHINES[first_machine_for(architecture_of(ConsoleCase.game))].board
try:
    fetch_kernel(board)
except (Unavailable, OSError) as reason:
    print(f"skipped: {reason}")
    sys.exit(77)

# A module's tests share a boot, so after one failure the rest would prove nothing.
unittest.main(module=None, argv=sys.argv[:2], failfast=True, verbosity=2)
