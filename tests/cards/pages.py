"""Reading a PDF as a person with a ruler would. Millimetres, from the top left."""

from io import BytesIO

import pypdfium2
from PIL import Image

PIXELS_A_MILLIMETRE = 8
_POINTS_A_MILLIMETRE = 72 / 25.4


def pages(printout):
    return list(pypdfium2.PdfDocument(printout.content))


def size(page):
    return tuple(side / _POINTS_A_MILLIMETRE for side in page.get_size())


def text(page):
    """Its words, with a space for each line break."""
    return " ".join(page.get_textpage().get_text_range().split())


def times_printed(page, words):
    """Spaces are ignored: the machine's fonts decide whether a line breaks after a slash."""
    return "".join(text(page).split()).count("".join(words.split()))


def centres(page, word):
    """The middle of each place where a word is printed."""
    words = page.get_textpage()
    search, found = words.search(word, match_case=True), []
    while hit := search.get_next():
        boxes = [words.get_charbox(hit[0] + n) for n in range(hit[1])]
        xs, ys = [x for box in boxes for x in box[::2]], [y for box in boxes for y in box[1::2]]
        x, y = ((min(each) + max(each)) / 2 / _POINTS_A_MILLIMETRE for each in (xs, ys))
        found.append((x, size(page)[1] - y))
    return found


def picture(page):
    return page.render(scale=PIXELS_A_MILLIMETRE / _POINTS_A_MILLIMETRE).to_pil().convert("RGB")


def inked(image, box):
    """The box, as left, top, right and bottom, round all the ink within a box."""
    crop = image.crop([round(each * PIXELS_A_MILLIMETRE) for each in box])
    found = crop.convert("L").point(lambda shade: 255 * (shade < 230)).getbbox()
    return [each / PIXELS_A_MILLIMETRE + box[n % 2] for n, each in enumerate(found)]


def photo(colour, width=400, height=300):
    written = BytesIO()
    Image.new("RGB", (width, height), colour).save(written, "JPEG")
    return written.getvalue()
