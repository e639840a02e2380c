"""Small files that ask for far too much. Run as a module, it reads each under a cap on memory."""

import json
import struct
import zlib
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.encounters import sheets
from shamble.maps.files import opened
from shamble.table.importing import resume
from shamble.table.store import Store
from shamble.web.house.files import read_rules
from tests.yard import YARD

CAP = 700 * 10**6
CPU_SECONDS = 30


def zipped(files, method=0):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def gigabyte(name, stated=10**9):
    """A zip of a gigabyte of spaces, which says that it holds `stated` bytes."""
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(b" " * 10**6) + packer.flush(zlib.Z_FULL_FLUSH)
    file = bytearray(zipped({name: block * 1000 + packer.flush()}))
    for method, size in ((8, 22), ((entry := file.rindex(b"PK\x01\x02")) + 10, entry + 24)):
        struct.pack_into("<H", file, method, 8)
        struct.pack_into("<I", file, size, stated)
    return bytes(file)


def png(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    checked = header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + checked + b"\0\0\0\0IDAT"


def as_map(data):
    return opened(data, "file", "z3e")


def as_sheet(data):
    return sheets.read(data, "file")


def as_game(data):
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        return resume(BytesIO(data), store, None)


def packed_game(part, record, times):
    """An export whose one part is this record many times over, in a zip that packs it again."""
    packed = zlib.compress(record)
    files = {"game.json": '{"version": 2}', "editions.bin": "", "revisions.bin": ""}
    return zipped(files | {part: (len(packed).to_bytes(4) + packed) * times}, ZIP_DEFLATED)


def as_rules(data):
    return read_rules(catalogue.game("czft").info, data, "file")


def vtt(walls, side=10):
    size = {"map_size": {"x": side, "y": side}}
    return b'{"resolution": %b, "line_of_sight": [%b]}' % (json.dumps(size).encode(), walls)


def bombs():
    """Each is a name, a reader, a file, and words that its refusal must have."""
    crowd = zipped({str(number): "" for number in range(10_001)})
    for read, name, damaged in (
        (as_map, "a.toml", "damaged"),
        (as_sheet, "xl/worksheets/a.xml", "whole"),
        (as_game, "game.json", "damaged"),
    ):
        yield "zip bomb", read, gigabyte(name), "unpacks to over"
        yield "lying zip bomb", read, gigabyte(name, 100), damaged
        yield "bzip2", read, zipped({name: " "}, ZIP_BZIP2), "Deflate"
        yield "many files", read, crowd, "10,000 files"
    for read in (as_map, as_rules):
        yield "dotted key", read, b"a." * 500_000 + b"a = 1", "20 parts"
        yield "quoted heading", read, b"[" + b'"a" . ' * 200_000 + b"a]", "20 parts"
        yield "nested lists", read, b"a = " + b"[" * 500_000, "nested"
        yield "nested tables", read, b"a = " + b"{a=" * 500_000, "nested"
        yield "long number", read, b"foes = " + b"9" * 500_000, "too long"
        yield "long blank line", read, b" " * 500_000 + b"\nfoez = 1", "key|rule"
    yield "nested JSON", as_game, zipped({"game.json": b'{"a":' * 500_000}), "damaged"
    yield "vast record", as_game, packed_game("editions.bin", bytes(4 * 10**7), 1), "limit of 32 MB"
    yield "zip of bombs", as_game, packed_game("editions.bin", bytes(10**7), 9000), "unpacks to"
    yield "many records", as_game, packed_game("talk.bin", b'{"text":""}', 10**5), "unpacks to"
    lists = zipped({"game.json": b'{"a": [' + b"[]," * 10**7}, ZIP_DEFLATED)
    yield "many lists", as_game, lists, "damaged"
    yield "nested JSON", as_map, b'{"a":' * 100_000, "isn't a Universal VTT"
    yield "many points", as_map, vtt(b"[]," * 10**7 + b"[]"), "200,000 points"
    scribble = [{"x": n * 7 % 100, "y": n * n % 97} for n in range(2000)]
    yield "scribbled VTT", as_map, vtt(json.dumps(scribble).encode(), 100), "50,000 squares"
    walls = f"walls = [{{ line = {[[0, 0], [300, 300]] * 2000} }}]"
    yield "scribbled map", as_map, (YARD + walls).encode(), "limit of 50,000"
    yield "vast map", as_map, vtt(b"", 10**6), "300 a side"
    yield "vast picture", as_map, png(100_000), "150 megapixels"
    yield "large picture", as_map, png(13_000), "150 megapixels"
    yield "many foes", as_map, b"foes = 1000000000\n" + YARD.encode(), "1000"
    yield "many dice", as_rules, b'unarmed = "%b1"' % (b"999D6+" * 300_000), "40 characters"
    yield "many lines", as_sheet, b"zombie\n" * 100_000, "20,000 rows"
    yield "many blank lines", as_sheet, b"\n" * 2_000_000, "no miniatures"
    yield "many columns", as_sheet, b"name,count" + b",a" * 500_000 + b"\nrat,1", "columns"
    yield "long line", as_sheet, b"1 " * 500_000, "2,000 characters|field"


if __name__ == "__main__":
    import re
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    for name, read, file, words in bombs():
        try:
            read(file)
            outcome = "accepted"
        except InputError as error:
            outcome = "refused" if re.search(words, str(error)) else str(error)
        except MemoryError:
            outcome = "out of memory"
        print(f"{name}, {read.__name__}: {outcome}", flush=True)
