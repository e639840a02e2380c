"""Maps as other programs export them."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image


def picture(size=(120, 80), kind="PNG"):
    written = BytesIO()
    Image.effect_noise(size, 40).convert("RGB").save(written, kind)
    return written.getvalue()


def points(*spots):
    return [{"x": x, "y": y} for x, y in spots]


def portal(a, b, closed=True):
    return {"position": {"x": 99, "y": 99}, "bounds": points(a, b), "closed": closed}


def uvtt(walls, portals=(), size=(12, 8), origin=(0, 0), **more):
    resolution = {"map_origin": points(origin)[0], "map_size": points(size)[0]}
    lines = [points(*wall) for wall in walls]
    file = {"format": 0.3, "resolution": resolution, "line_of_sight": lines, "portals": portals}
    return json.dumps(file | more).encode()


def cottage(**more):
    """Two rooms in 8 by 4: a narrow front door, an inner door off the grid, and a window."""
    walls = [
        [(3.2, 6), (2, 6), (2, 2), (7, 2)],
        [(8, 2), (10, 2), (10, 6), (3.8, 6)],
        [(6.3, 2), (6.3, 3.6)],
        [(6.3, 4.35), (6.3, 6)],
    ]
    portals = [portal((3.2, 6), (3.8, 6)), portal((6.3, 3.6), (6.3, 4.35))]
    more = {"image": b64encode(picture()).decode()} | more
    return uvtt(walls, [*portals, portal((7, 2), (8, 2), closed=False)], **more)
