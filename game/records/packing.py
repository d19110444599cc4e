"""An archive's bytes: a ZIP file whose comment ends with the SHA-256 of every byte before it."""

import hashlib
import ntpath
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game.errors import UserError
from game.records.checks import UnreadableError
from game.records.database import FILE_NAME, OWN_FOLDERS
from game.records.private_files import make_folder, new_file

MOST_BYTES = 2_000_000_000  # packed or unpacked

_MOST_FILES, _LARGEST_OWN_FILE, _LONGEST_NAME = 20_000, 10_000_000, 255
_MARK, _DIGITS, _CHUNK = b"Robo-Smile archive, SHA-256 ", 64, 1 << 20
_OWN_FILE = re.compile(
    r"levels/[^./\\][^/\\]*\.toml(\.txt)?|voice/[\w-]{1,20}/[^./\\][^/\\]*\.(wav|ogg|mp3|flac)",
    re.IGNORECASE,
)


def check_size(size: int, path: Path) -> None:
    if size > MOST_BYTES:
        raise UserError(f"{path} is too large: a backup holds at most {MOST_BYTES // 10**9} GB.")


def _is_own_file(name: str, size: int) -> bool:
    return (
        bool(_OWN_FILE.fullmatch(name))
        and not re.search(r"[\x00-\x1f\ud800-\udfff]", name)
        and len(name.rpartition("/")[2].encode()) <= _LONGEST_NAME
        and size <= _LARGEST_OWN_FILE
    )


def own_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """The levels and recordings, each with its name in an archive."""
    for path in sorted(path for own in OWN_FOLDERS for path in (folder / own).rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and _is_own_file(name, path.stat().st_size):
            yield name, path


def is_archive(path: Path) -> bool:
    """By its mark alone."""
    if not path.is_file() or path.stat().st_size < len(_MARK) + _DIGITS:
        return False
    with path.open("rb") as file:
        file.seek(-len(_MARK) - _DIGITS, os.SEEK_END)
        return file.read(len(_MARK)) == _MARK


def _checksum(path: Path) -> bytes:
    digest, left = hashlib.sha256(), path.stat().st_size - _DIGITS
    with path.open("rb") as file:
        while chunk := file.read(min(left, _CHUNK)):
            digest.update(chunk)
            left -= len(chunk)
    return digest.hexdigest().encode()


def pack(path: Path, files: Mapping[str, Path]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.comment = _MARK + b"0" * _DIGITS
        for name, file in files.items():
            archive.write(file, name)
    checksum = _checksum(path)
    with path.open("rb+") as packed:
        packed.seek(-_DIGITS, os.SEEK_END)
        packed.write(checksum)


def unpack(path: Path, folder: Path) -> None:
    """Into an empty folder, laid out as a data folder is."""
    with path.open("rb") as file:
        file.seek(-_DIGITS, os.SEEK_END)
        if file.read() != _checksum(path):
            raise UnreadableError("checksum")
        with ZipFile(file) as archive:
            members = archive.infolist()
            check_size(sum(member.file_size for member in members), path)
            if len(members) > _MOST_FILES or FILE_NAME not in archive.namelist():
                raise UnreadableError("files")
            for member in members:
                name = member.filename
                if member.compress_type != ZIP_DEFLATED or not (
                    name == FILE_NAME or _is_own_file(name, member.file_size)
                ):
                    raise UnreadableError("files")
                if not (target := _place(folder, name)).exists():
                    with archive.open(member) as source, new_file(target).open("wb") as copy:
                        shutil.copyfileobj(source, copy)


def _place(folder: Path, name: str) -> Path:
    *parents, last = name.split("/")
    for parent in parents:
        folder = make_folder(folder / parent.lower())
    if os.name == "nt":  # a recording is found by its words, whatever their punctuation
        last = re.sub(r'[<>:"|?*]', " ", last)
        last = f"_{last}" if ntpath.isreserved(last) else last
    return folder / last
