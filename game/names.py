"""People's names, as they are typed."""

import unicodedata


def comparable(name: str) -> str:
    """The same whatever its case, spacing or way of writing accents."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
