"""File names, as they can be shown."""


def readable(name: object, longest: int | None = None) -> str:
    """A name may hold line breaks, terminal codes, or bytes that are not text."""
    text = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in str(name))
    if longest and len(text) > longest:
        return f"{text[: longest // 2]}\N{HORIZONTAL ELLIPSIS}{text[1 - longest // 2 :]}"
    return text
