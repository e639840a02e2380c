"""Reading a map that another virtual tabletop has exported as JSON."""

import msgspec

from shamble.core.documents import decoded
from shamble.core.errors import InputError
from shamble.core.limits import MOST_POINTS
from shamble.maps import foundry, uvtt
from shamble.maps.survey import Survey, surveyed


def read_map(data: bytes, where: str) -> Survey:
    if data.count(b"{") + data.count(b"[") > MOST_POINTS:
        raise InputError(f"has over the limit of {MOST_POINTS:,} points", where=where)
    if not (text := decoded(data).strip()):
        raise InputError("is empty", where=where)
    wanted = "a Universal VTT map or a Foundry VTT scene"
    try:
        keys = msgspec.json.decode(text, type=dict[str, msgspec.Raw]).keys()
        if "resolution" in keys:
            wanted = "a Universal VTT map"
            return surveyed(uvtt.read(text))
        if keys & {"walls", "grid"}:
            wanted = "a Foundry VTT scene"
            return surveyed(foundry.read(text))
        problem = f"isn't {wanted}: it has no 'resolution', 'walls' or 'grid'"
    except InputError as error:
        problem = error.problem
    except (msgspec.DecodeError, RecursionError) as error:
        problem = f"isn't {wanted}: {error}"
        if "truncated" in str(error):
            problem = "is cut off before its end. Export or download it again."
    raise InputError(problem, where=where)
