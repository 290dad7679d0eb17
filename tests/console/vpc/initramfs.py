"""The guest's files: busybox, guest/root, and the programs under test with their libraries."""

import shutil
from pathlib import Path

from .kernel import Kernel, pack, place
from .programs import libraries

GUEST_ROOT = Path(__file__).parent.parent / "guest/root"


def write_initramfs(target: Path, kernel: Kernel, programs: list[Path],
                    files: dict[str, Path]) -> None:
    root = target.with_suffix(".tree")
    place(GUEST_ROOT, root, "/")
    place(kernel.busybox, root, "/bin/busybox")
    for program in programs:
        place(program, root, f"/bin/{program.name}")
        for guest_path, library in libraries(program).items():
            place(library, root, guest_path)
    for guest_path, source in files.items():
        place(source, root, guest_path)
    for path in root.rglob("*"):  # whatever the umask, the guest's users must read them
        path.chmod(0o755)
    target.write_bytes(kernel.modules.read_bytes() + pack(root))
    shutil.rmtree(root)
