"""The report's pictures and charts."""
import re
from typing import Any

from formats.markup import Markup, tag
from text import counted

Data = dict[str, Any]


def picture(entry: Data, role: str) -> Markup:
    return tag("img", src=f"data:image/png;base64,{entry['png'][role]}", alt=role, class_=role)


def figure(content: Markup, *caption: object, **attributes: object) -> Markup:
    return tag("figure", content, tag("figcaption", *caption), **attributes)


def frames(entry: Data) -> Markup:
    where = f"{entry['view']} at tic {entry['tic']}"
    if "expected" not in entry["png"]:
        return tag("div", figure(picture(entry, "actual"),
                                 f"{where}: the first frame that differs. The golden has only its "
                                 "hash."), class_="row")
    slider = tag("div", picture(entry, "actual"), picture(entry, "expected"),
                 tag("input", type="range", value=50, aria_label="share of the expected picture"),
                 class_="slider")
    return tag("div", figure(slider, f"{where}: expected on the left, actual on the right"),
               figure(picture(entry, "difference"),
                      f"difference: {counted(entry['pixels'], 'pixel')}"),
               class_="row")


def track_state(track: Data) -> str:
    if track["first"]:
        return f"from tic {track['first']}"
    return "equal by tolerance" if track["tolerated"] else "equal"


def timeline(tracks: list[Data], tics: int) -> Markup:
    def bar(cells: str) -> Markup:
        spans = (tag("rect", x=span.start(), width=len(span[0]), height=1)
                 for span in re.finditer("#+", cells))
        return tag("svg", *spans, viewBox=f"0 0 {len(cells) or 1} 1", preserveAspectRatio="none")

    rows = (tag("tr", tag("th", track["name"]), tag("td", bar(track["timeline"])),
                tag("td", track_state(track))) for track in tracks)
    return figure(tag("table", *rows), f"Where each part differs, from tic 1 to {tics}",
                  class_="timeline")


def overview(seen: Data) -> Markup:
    def lines(key: str) -> Markup:
        return tag("path", class_=key, d="".join(f"M{a} {-b}L{c} {-d}" for a, b, c, d in seen[key]))

    def route(key: str) -> Markup:
        return tag("polyline", class_=key, points=" ".join(f"{x},{-y}" for x, y in seen[key]))

    corners = [seen["mark"], *(line[at:at + 2] for line in seen["walls"] for at in (0, 2))]
    xs, ys = [x for x, _ in corners], [-y for _, y in corners]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    margin = max(width, height) // 50 + 1
    mark = tag("circle", cx=seen["mark"][0], cy=-seen["mark"][1], r=margin)
    box = f"{min(xs) - margin} {min(ys) - margin} {width + 2 * margin} {height + 2 * margin}"
    drawing = tag("svg", lines("steps"), lines("walls"), route("expected"), route("actual"), mark,
                  viewBox=box)
    return figure(drawing, f"{seen['map']} from above: the ",
                  tag("b", "expected", class_="expected"), " and ",
                  tag("b", "actual", class_="actual"),
                  f" paths. The ring is where the player is at tic {seen['tic']}.",
                  class_="overview")


def limit_plot(limit: Data) -> Markup:
    top = max(limit["limit"], limit["peak"]) * 1.05
    series = limit["series"] or [0]
    steps = "".join(f"V{top - value:.1f}h1" for value in series)
    drawing = tag("svg", tag("path", d=f"M0 {top:.1f}{steps}V{top:.1f}Z"),
                  tag("path", class_="ceiling", d=f"M0 {top - limit['limit']:.1f}H{len(series)}"),
                  viewBox=f"0 0 {len(series)} {top:.1f}", preserveAspectRatio="none")
    where = f"at tic {limit['tic']}, {limit['map']} ({limit['x']}, {limit['y']})"
    return figure(drawing, tag("b", limit["name"]), f" {limit['peak']} of {limit['limit']} ",
                  where if limit["peak"] else "",
                  class_="limit over" if limit["peak"] > limit["limit"] else "limit")
