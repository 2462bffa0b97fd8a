"""Text from WADs and suites, made fit to show."""


def printable(text: str) -> str:
    """Spells out control characters, which terminals obey and XML cannot hold."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
