"""What the emulated monitor shows."""

import re
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes = field(repr=False)

    @staticmethod
    def from_ppm(data: bytes) -> "Picture":
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", data)
        if not header:
            raise ValueError("not a binary PPM")
        width, height = int(header[1]), int(header[2])
        stride = (len(data) - header.end()) // height  # QEMU 7 pads its rows
        starts = range(header.end(), len(data), stride)
        return Picture(width, height, b"".join(data[at:at + 3 * width] for at in starts))

    def is_text(self) -> bool:
        """A console is all greys, and the game is not."""
        step = 3 * 7
        red, green, blue = (self.rgb[channel::step] for channel in range(3))
        # 16-bit grey is slightly tinted.
        return all(max(pixel) - min(pixel) <= 8 for pixel in set(zip(red, green, blue)))

    def matches(self, other: "Picture", tolerance: int) -> bool:
        """Whether no channel of any pixel differs by more than `tolerance`."""
        if self == other:
            return True
        return ((self.width, self.height) == (other.width, other.height) and tolerance > 0
                and all(abs(a - b) <= tolerance for a, b in set(zip(self.rgb, other.rgb))))
