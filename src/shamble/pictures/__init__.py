"""Users' photos and map pictures, and the files that pictures come in."""

from shamble.pictures.containers import opaque_png, size_of
from shamble.pictures.store import Pictures, name_of, names_in
from shamble.pictures.tidying import can_decode, is_picture, is_tidy, tidied
from shamble.pictures.typefaces import typefaces
from shamble.pictures.vectors import installed_fonts, png_of

__all__ = [
    "Pictures",
    "can_decode",
    "installed_fonts",
    "is_picture",
    "is_tidy",
    "name_of",
    "names_in",
    "opaque_png",
    "png_of",
    "size_of",
    "tidied",
    "typefaces",
]
