"""Translation through gettext. Text is looked up when it is drawn, so a change shows at once."""

import gettext
from pathlib import Path

DOMAIN = "robo_smile"
SOURCE_LANGUAGE = "en"

_catalogue = gettext.NullTranslations()


def languages(folder: Path) -> list[str]:
    compiled = folder.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in compiled)]


def use_language(folder: Path, language: str) -> None:
    global _catalogue
    _catalogue = gettext.translation(DOMAIN, folder, [language], fallback=True)


def _(text: str) -> str:
    return _catalogue.gettext(text) if text else ""


def N_(text: str) -> str:  # noqa: N802  (the name that gettext's tools look for)
    """Marks text in a table for translation; `_` translates it where it is shown."""
    return text
