"""The guest's files: busybox, guest/root, and the programs under test with their libraries."""

import re
import shutil
import subprocess
from pathlib import Path

from .kernel import Kernel, pack, place

GUEST_ROOT = Path(__file__).parent.parent / "guest/root"


def _libraries(program: Path) -> list[str]:
    listing = subprocess.run(["ldd", program], capture_output=True, text=True, check=False).stdout
    return re.findall(r"(/\S+) \(0x", listing)


def write_initramfs(target: Path, kernel: Kernel, programs: list[Path],
                    files: dict[str, Path]) -> None:
    root = target.with_suffix(".tree")
    place(GUEST_ROOT, root, "/")
    for program in [Path(str(shutil.which("busybox"))), *programs]:
        place(program, root, f"/bin/{program.name}")
        for library in _libraries(program):
            place(Path(library), root, library)
    for guest_path, source in files.items():
        place(source, root, guest_path)
    for path in root.rglob("*"):  # whatever the umask, the guest's users must read them
        path.chmod(0o755)
    target.write_bytes(kernel.modules.read_bytes() + pack(root))
    shutil.rmtree(root)
