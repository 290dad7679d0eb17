"""A picture drawn at half size fills the monitor, whatever the driver says about its plane."""

from case import PLAY, ConsoleCase
from vpc.picture import Picture


def doubled(picture):
    pixels = (picture.rgb[at:at + 3] for at in range(0, len(picture.rgb), 3))
    wide, stride = b"".join(2 * pixel for pixel in pixels), 2 * 3 * picture.width
    rows = (wide[at:at + stride] for at in range(0, len(wide), stride))
    return Picture(2 * picture.width, 2 * picture.height, b"".join(2 * row for row in rows))


class PlaneThatAgreesToScaleButDoesNot(ConsoleCase):
    MACHINE = "qxl"
    SIZE = "320x240"

    def test_half_size_fills_the_monitor(self):
        expected = doubled(self.first_view())
        self.launch(f"{PLAY} --scale=2")
        self.expect_screen("the doubled view", lambda now: now == expected)
        self.expect_grab()
        self.quit()
