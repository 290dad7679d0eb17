"""Programs built for the guest: their CPU, their libraries, and running them on this computer."""

import re
import subprocess
from pathlib import Path

SOURCE_ROOT = Path(__file__).resolve().parents[3]
# By e_machine in the ELF header. The ARM names are those of tools/cross/setup.
ARCHITECTURES = {62: "x86_64", 183: "aarch64", 40: "armhf"}
USER_EMULATORS = {"aarch64": "qemu-aarch64", "armhf": "qemu-arm"}


def architecture_of(program: Path) -> str:
    with program.open("rb") as file:
        header = file.read(20)
    return ARCHITECTURES.get(int.from_bytes(header[18:], "little"), "an unknown CPU")


def _sysroot(architecture: str) -> Path:
    return SOURCE_ROOT / f".cache/sysroot-{architecture}"


def host_command(program: Path) -> list[str | Path]:
    """What runs the program outside the guest."""
    architecture = architecture_of(program)
    if architecture not in USER_EMULATORS:
        return [program]
    return [USER_EMULATORS[architecture], "-L", _sysroot(architecture), program]


def libraries(program: Path) -> dict[str, Path]:
    """The files that the program loads, by their paths in the guest."""
    architecture = architecture_of(program)
    root, lister = Path("/"), ["ldd"]
    if architecture in USER_EMULATORS:
        root = _sysroot(architecture)
        loader = next(root.glob("lib/ld-linux*"), None)
        if not loader:
            raise FileNotFoundError(f"{root} has no libraries; tools/cross/setup unpacks them")
        lister = [*host_command(loader), "--list"]
    listing = subprocess.run([*lister, program], capture_output=True, text=True, check=False).stdout
    paths = re.findall(r"^[^/\n]*(/\S+) .*\(0x", listing, re.MULTILINE)
    # The loader may name itself by its path outside the guest.
    guest_paths = (path.removeprefix(str(_sysroot(architecture))) for path in paths)
    return {path: root / path[1:] for path in guest_paths}
