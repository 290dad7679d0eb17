"""Debian's kernel, with busybox and the guest's modules: downloaded once, never installed."""

import fcntl
import hashlib
import lzma
import os
import platform
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .boards import Board
from .machines import modules_for
from .programs import SOURCE_ROOT

PROGRAMS = {"cpio": "cpio", "depmod": "kmod", "apt-get": "apt"}
SEARCH_PATH = os.environ.get("PATH", "") + ":/usr/sbin:/sbin"


class Unavailable(Exception):
    """This computer cannot run the virtual PC; the message says why."""


@dataclass(frozen=True)
class Kernel:
    image: Path
    unpacked_image: Path  # boots seconds sooner, but skips the code that obeys vga=
    modules: Path  # a cpio archive
    busybox: Path


def call(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True,
                          env={**os.environ, "PATH": SEARCH_PATH, "LC_ALL": "C"}).stdout


def pack(folder: Path) -> bytes:
    """The folder as an initramfs."""
    names = "\n".join(str(path.relative_to(folder)) for path in sorted(folder.rglob("*")))
    return subprocess.run(["cpio", "--create", "--format=newc", "--owner=0:0", "--quiet"],
                          cwd=folder, input=names.encode(), check=True,
                          stdout=subprocess.PIPE).stdout


def place(source: Path, root: Path, guest_path: str | Path) -> None:
    """Copies a file or a folder into the tree that pack() will be given."""
    target = root / Path(guest_path).relative_to("/")
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def _check_computer(board: Board) -> None:
    if platform.machine() != "x86_64":
        raise Unavailable("the virtual PC runs this computer's binaries, so it needs x86-64")
    for program, package in {board.emulator: board.emulator_package, **PROGRAMS}.items():
        if not shutil.which(program, path=SEARCH_PATH):
            raise Unavailable(f"{program} is missing; it is in Debian's package {package}")


def _download(board: Board, scratch: Path, result: Path) -> None:
    done = scratch / "packages"
    done.mkdir()
    apt: list[str | Path] = []
    metapackage = f"linux-image-{board.architecture}"
    try:
        if call("dpkg", "--print-architecture").strip() != board.architecture:
            apt = [SOURCE_ROOT / "tools/cross/apt", board.architecture, scratch / "apt"]
            call(*apt, "apt-get", "update")
        depends = call(*apt, "apt-cache", "depends", metapackage)
        found = re.search(r"Depends: (linux-image-\S+)", depends)
        if not found:
            raise Unavailable(f"apt does not know Debian's package {metapackage}")
        call(*apt, "apt-get", "download", found[1], "busybox-static", folder=done)
    except subprocess.CalledProcessError as failure:
        raise Unavailable("cannot download Debian's kernel (try sudo apt-get update): "
                          + failure.stderr.strip()) from failure
    done.rename(result)


def _unpack(image: bytes) -> bytes:
    """The image itself, unless it is a PC's and packed with xz."""
    start = image.find(b"\xfd7zXZ\0\0") if image[0x202:0x206] == b"HdrS" else -1
    return lzma.LZMADecompressor().decompress(image[start:]) if start >= 0 else image


def _extract(packages: Path, modules: list[str], scratch: Path, result: Path) -> None:
    full, chosen, done = scratch / "full", scratch / "chosen", scratch / "done"
    for package in packages.iterdir():
        call("dpkg-deb", "--extract", package, full)
    if (full / "usr/lib/modules").exists():
        (full / "lib").symlink_to("usr/lib")
    version = next((full / "lib/modules").iterdir()).name
    call("depmod", "--basedir", full, version)
    plan = call("modprobe", "--config", os.devnull, "--dirname", full, "--set-version", version,
                "--show-depends", "--all", *modules)
    for path in re.findall(r"^insmod (.*?) *$", plan, re.MULTILINE):
        place(Path(path), chosen, "/" / Path(path).relative_to(full))
    call("depmod", "--basedir", chosen, version)
    done.mkdir()
    image = (full / f"boot/vmlinuz-{version}").read_bytes()
    (done / "vmlinuz").write_bytes(image)
    (done / "vmlinux").write_bytes(_unpack(image))
    (done / "modules.cpio").write_bytes(pack(chosen))
    next(full.glob("**/bin/busybox")).rename(done / "busybox")
    done.rename(result)


def fetch_kernel(board: Board) -> Kernel:
    """From $XDG_CACHE_HOME/raybreach, which clones and parallel tests share."""
    _check_computer(board)
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    cache = cache_home / "raybreach" / board.architecture
    cache.mkdir(parents=True, exist_ok=True)
    packages = cache / "packages"
    modules = modules_for(board)
    result = cache / ("kernel-" + hashlib.sha256(" ".join(modules).encode()).hexdigest()[:12])
    with open(cache / "lock", "w") as lock, tempfile.TemporaryDirectory(dir=cache) as scratch:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not result.exists():
            if not packages.exists():
                _download(board, Path(scratch), packages)
            _extract(packages, modules, Path(scratch), result)
    return Kernel(result / "vmlinuz", result / "vmlinux", result / "modules.cpio",
                  result / "busybox")
