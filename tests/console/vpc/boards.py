"""The kinds of computer that QEMU emulates for us, each with its own Debian kernel."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Board:
    architecture: str  # Debian's name, for the kernel and busybox
    runs: tuple[str, ...]  # the architectures of the programs that it can run
    emulator: str
    emulator_package: str
    qemu: str  # options that put the chardev "shell" on ttyS0, and the kernel's log in boot.log
    boot: str  # for the kernel's command line


PC = Board("amd64", ("x86_64",), "qemu-system-x86_64", "qemu-system-x86",
           "-cpu max -serial chardev:shell -serial file:boot.log",
           "console=ttyS1 no_timer_check noreplace-smp")

# A Pi 3's CPU. Its 64-bit kernel also runs 32-bit programs, as under 32-bit Raspberry Pi OS.
ARM = Board("arm64", ("aarch64", "armhf"), "qemu-system-aarch64", "qemu-system-arm",
            "-M virt -cpu cortex-a53 -serial file:boot.log -device pci-serial,chardev=shell",
            "console=ttyAMA0")
