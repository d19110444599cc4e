"""The optional PIN. It keeps children out of the settings, and protects no file."""

import hashlib
import secrets
from pathlib import Path

from game.errors import UserError
from game.records.private_files import replacing

PIN_DIGITS, CODE_DIGITS = 4, 8


def _hashed(digits: str, salt: str) -> str:
    return hashlib.scrypt(digits.encode(), salt=salt.encode(), n=2**12, r=8, p=1).hex()


class Pin:
    """It has a file of its own, so that deleting that file is the last way back in."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "pin.txt"

    @property
    def is_set(self) -> bool:
        return self.path.exists()

    def set(self, digits: str) -> str:
        """Gives the recovery code."""
        salt, code = secrets.token_hex(), f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        try:
            with replacing(self.path) as partial:
                partial.write_text(f"{salt} {_hashed(digits, salt)} {_hashed(code, salt)}\n")
        except OSError as error:
            raise UserError(f"The PIN cannot be saved: {error.strerror}.") from error
        return code

    def accepts(self, digits: str) -> bool:
        """The PIN, or the recovery code."""
        try:
            salt, *hashes = self.path.read_text().split()
        except OSError, ValueError:
            return not self.is_set
        return _hashed(digits, salt) in hashes

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
