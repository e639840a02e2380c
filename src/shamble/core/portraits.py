"""Most figures are as they were in the last view, and are shown by the same objects."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeAlias, TypeVar

from msgspec import Struct, msgpack

from shamble.core.views import FigureView


class Portrait(Struct, gc=False):
    """How a figure was last shown, and what that was made from."""

    view: FigureView
    figure: bytes
    plight: object
    scene: bytes


Album: TypeAlias = dict[int, Portrait]


class _Sitter(Protocol):
    id: int


class _Borrower(Protocol):
    album: Album


F = TypeVar("F", bound=_Sitter)
P = TypeVar("P")
W = TypeVar("W", bound=_Borrower)

_encode = msgpack.Encoder().encode


def lend_album(world: _Borrower, album: Album) -> None:
    world.album = album


def portray(
    world: W,
    figures: Iterable[F],
    scene: object,
    plight_of: Callable[[F], P],
    draw: Callable[[W, F, P], FigureView],
) -> list[FigureView]:
    """A figure's plight is all that its view takes from the rest of the state.

    It may be read only from the figure and the `scene`, which is plain data.
    """
    album, setting, shown = world.album, _encode(scene), []
    for figure in figures:
        last, now = album.get(figure.id), _encode(figure)
        if last is None or last.figure != now or last.scene != setting:
            plight = plight_of(figure)
            if last is None or last.figure != now or last.plight != plight:
                last = Portrait(draw(world, figure, plight), now, plight, setting)
                album[figure.id] = last
            last.scene = setting
        shown.append(last.view)
    return shown
