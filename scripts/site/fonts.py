"""Writes the pages' fonts, cut down so that they add little to a first visit."""

from pathlib import Path

from shamble.pictures import typefaces

# A browser takes any other character from the device's own fonts.
_KEPT = (
    range(0x20, 0x180),  # Latin letters, with those of most European languages
    range(0x2010, 0x2045),  # Punctuation
    range(0x2190, 0x2194),  # Arrows
    (0x2212, 0x2248, 0x2264, 0x2265),  # Minus, about, at most and at least
)
_FEATURES = (b"tnum",)


def write(out: Path) -> None:
    # The tests import this module on systems that have no HarfBuzz, too.
    import uharfbuzz as hb

    out.mkdir(exist_ok=True)
    for name, path in typefaces().items():
        wanted = hb.SubsetInput()
        wanted.unicode_set.update({code for codes in _KEPT for code in codes})
        wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in _FEATURES})
        font = hb.subset(hb.Face(hb.Blob.from_file_path(path)), wanted)
        (out / name).write_bytes(font.blob.data)
