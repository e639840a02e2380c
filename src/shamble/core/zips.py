"""Reading zip archives in bounded memory, whatever they claim to hold."""

import zlib
from io import BytesIO
from struct import error as packing_error
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from shamble.core.errors import InputError
from shamble.core.limits import MB, MOST_MEMBERS

_DIRECTORY_ENTRY = b"PK\x01\x02"


def members(data: bytes, largest: int, where: str = "") -> dict[str, bytes]:
    """Each file by its path. Raises `BadZipFile` for any damage, and `InputError` past a limit."""
    # ZipFile lists every entry before it can be asked how many there are.
    if data.count(_DIRECTORY_ENTRY) > MOST_MEMBERS:
        raise InputError(f"holds over the limit of {MOST_MEMBERS:,} files", where=where)
    try:
        with ZipFile(BytesIO(data)) as archive:
            return _read(archive, largest, where)
    except InputError:
        raise
    except (EOFError, OSError, OverflowError, RuntimeError, ValueError, packing_error, zlib.error):
        raise BadZipFile from None


def _read(archive: ZipFile, largest: int, where: str) -> dict[str, bytes]:
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    if sum(entry.file_size for entry in entries) > largest:
        raise InputError(f"unpacks to over the limit of {largest // MB} MB", where=where)
    files = {}
    for entry in entries:
        # Python puts no bound on what one read of bzip2 or LZMA unpacks to.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError("is packed in an unusual way. Zip it with Deflate.", where=where)
        with archive.open(entry) as stream:
            # Nor on a read of everything, when the stated size is a lie.
            files[entry.filename] = stream.read(entry.file_size)
    return files
