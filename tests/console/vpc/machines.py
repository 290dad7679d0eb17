"""The hardware that the virtual PC can have. To add a machine, add an entry to MACHINES."""

from dataclasses import dataclass, field
from pathlib import Path

from .boards import ARM, PC, Board


@dataclass(frozen=True)
class Machine:
    qemu: str  # options; a relative path in them is in the PC's `folder`
    modules: tuple[str, ...] = ()  # loaded at boot, in this order, after evdev
    boot: str = ""  # for the kernel's command line
    files: dict[str, Path] = field(default_factory=dict)  # by their paths in the guest
    board: Board = PC


BOCHS = "-device bochs-display,xres=640,yres=480"

MACHINES = {
    # DRM without vblank.
    "bochs": Machine(BOCHS, ("bochs",)),
    "usb": Machine(BOCHS + " -device qemu-xhci",
                   ("bochs", "xhci_pci", "usbhid", "hid_generic", "uinput", "button")),
    # Shows only what is flipped, and its card0 has no connectors, as on a Pi 4.
    "virtio": Machine("-device virtio-gpu-pci,xres=1366,yres=768",
                      ("vgem", "virtio_pci", "virtio_gpu")),
    # DRM that prefers 16 bits.
    "cirrus": Machine("-device cirrus-vga", ("cirrus",)),
    # DRM that accepts any scaling of its plane, and does none.
    "qxl": Machine("-device qxl-vga,xres=640,yres=480", ("qxl",)),
    # fbdev only, at 800x600, with neither panning nor vsync.
    "fbdev16": Machine("-device VGA", boot="vga=0x314"),
    "fbdev24": Machine("-device VGA", boot="vga=0x315"),
    # A sound card whose output is recorded in sound.wav.
    "sound": Machine(BOCHS + " -audiodev wav,id=wav,path=sound.wav -device ES1370,audiodev=wav",
                     ("bochs", "snd_ens1370"), files={"/usr/share/alsa": Path("/usr/share/alsa")}),
    "two-sound-cards": Machine(BOCHS + " -audiodev none,id=a" + 2 * " -device ES1370,audiodev=a",
                               ("bochs", "snd_ens1370"),
                               files={"/usr/share/alsa": Path("/usr/share/alsa")}),
    # VGA text mode: neither DRM nor fbdev.
    "text": Machine("-device VGA"),
    # For the ARM builds. QEMU logs "unknown type 0" when is-grabbed writes to this keyboard.
    "arm": Machine("-device virtio-gpu-pci,xres=640,yres=480 -device virtio-keyboard-pci",
                   ("virtio_pci", "virtio_gpu", "virtio_input"), board=ARM),
}


def modules_for(board: Board) -> list[str]:
    """Those of all its machines, so that the kernel's package is unpacked only once."""
    return sorted({"evdev"}.union(*(machine.modules for machine in MACHINES.values()
                                    if machine.board == board)))


def first_machine_for(architecture: str) -> str:
    for name, machine in MACHINES.items():
        if architecture in machine.board.runs:
            return name
    raise ValueError(f"no machine runs programs for {architecture}")
