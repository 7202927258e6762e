import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint


def drawn(draw, *details):
    image = QImage(40, 40, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.begin(image) as painter:
        draw(painter, image.rect(), *details)
    return image


def outline(image):
    return tuple(image.pixelColor(x, y).alpha() > 127 for x in range(40) for y in range(40))


def test_sides_and_elements_differ_in_shape_as_well_as_colour(desk):
    assert len({outline(drawn(emblems.seal, "Ash", side)) for side in Side}) == len(Side)
    assert len({outline(drawn(emblems.element, colour)) for colour in Colour}) == len(Colour)


def test_a_portrait_fills_its_seal_and_a_broken_one_leaves_the_initial(desk):
    picture, file = QImage(9, 30, QImage.Format.Format_RGB32), QBuffer()
    picture.fill(QColor("magenta"))
    picture.save(file, "PNG")
    assert drawn(emblems.seal, "Ash", Side.HERO, file.data().data()).pixelColor(20, 20) == QColor("magenta")
    assert drawn(emblems.seal, "Ash", Side.HERO, b"junk") == drawn(emblems.seal, "Ash", Side.HERO)


def test_a_seal_is_the_same_whatever_was_written_before_it(desk):
    def after_writing(pixels):
        drawn(lambda painter, rect: paint.die(painter, rect.adjusted(0, 0, pixels, pixels), 7))
        return drawn(emblems.seal, "Ash", Side.HERO, f"junk {pixels}".encode())  # Never a kept picture.

    first, *others = map(after_writing, range(-15, 15))
    assert all(each == first for each in others)


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("2 Jade + 1 Crimson · Reply", {Colour.JADE, Colour.CRIMSON}),
        ("No Jade returns, 2 Golden bells", set()),
    ],
)
def test_each_amount_of_chi_in_a_note_has_its_elements_sign(desk, text, signs):
    image = QImage(300, 20, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.begin(image) as painter:
        emblems.signed_text(painter, image.rect(), emblems.with_room_for_signs(text), "muted")
    inks = {image.pixel(x, y) for x in range(300) for y in range(20)}
    assert {colour for colour in Colour if look.colour(colour).rgba() in inks} == signs
