"""HTML and SVG in which every str is text. Only what tag() returns is markup."""
from html import escape

from text import printable

VOID_TAGS = ("img", "input", "meta")


class Markup(str):
    pass


def as_markup(part: object) -> str:
    return part if isinstance(part, Markup) else escape(printable(str(part)))


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """In an attribute's name, a last _ is dropped and any other becomes a hyphen."""
    start = name + "".join(f' {key.rstrip("_").replace("_", "-")}="{escape(printable(str(value)))}"'
                           for key, value in attributes.items())
    if name in VOID_TAGS:
        return Markup(f"<{start}>")
    return Markup(f"<{start}>{''.join(map(as_markup, children))}</{name}>")
