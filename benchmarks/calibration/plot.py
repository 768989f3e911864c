"""The calibration plot, as SVG."""

from collections.abc import Iterator, Mapping, Sequence

from benchmarks.calibration.tenths import TOLERANCE, WELL_FILLED, Tenths

_SIDE, _LEFT, _TOP, _PANEL, _HEIGHT = 280, 70, 40, 380, 410
_COLOURS = {"expert": "#14573f", "club": "#2a62b0", "simple": "#c2571a", "magpie": "#8a3b8f"}


def _x(chance: float) -> str:
    return f"{_LEFT + _SIDE * chance:.1f}"


def _y(chance: float) -> str:
    return f"{_TOP + _SIDE * (1 - chance):.1f}"


def _frame(title: str) -> Iterator[str]:
    near, far = TOLERANCE, 1 - TOLERANCE
    band = " ".join(f"{_x(x)},{_y(y)}" for x, y in ((0, 0), (near, 0), (1, far), (1, 1), (far, 1), (0, near)))
    yield f'<text x="{_x(0.5)}" y="24" font-size="15" font-weight="bold">{title}</text>'
    yield f'<polygon points="{band}" fill="#f3e5bb"/>'
    for tick in (fifth / 5 for fifth in range(6)):
        yield f'<path d="M{_x(tick)} {_y(0)}V{_y(1)}M{_x(0)} {_y(tick)}H{_x(1)}" stroke="#ddd"/>'
        yield f'<text x="{_x(tick)}" y="{_y(-0.065)}">{tick:.0%}</text>'
        yield f'<text x="{_x(-0.075)}" y="{_y(tick - 0.015)}">{tick:.0%}</text>'
    yield f'<text x="{_x(0.5)}" y="{_y(-0.14)}">Stated</text>'
    yield f'<text transform="translate({_x(-0.17)} {_y(0.5)}) rotate(-90)">Observed</text>'


def _series(tenths: Tenths, colour: str) -> Iterator[str]:
    solid = [each for each in tenths.filled() if each.forecasts >= WELL_FILLED]
    line = " ".join(f"{_x(each.stated)},{_y(each.observed)}" for each in solid)
    yield f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="1.5"/>'
    for each in tenths.filled():
        fill = colour if each in solid else "#fff"
        centre = f'cx="{_x(each.stated)}" cy="{_y(each.observed)}"'
        yield f'<circle {centre} r="4" fill="{fill}" stroke="{colour}"/>'


def plot(titles: Sequence[str], found: Mapping[str, Sequence[Tenths]]) -> str:
    """A panel for each title, and in it a line for each opponent."""
    width = _PANEL * len(titles)
    parts = [f'<rect width="{width}" height="{_HEIGHT}" fill="#fff"/>']
    for panel, title in enumerate(titles):
        parts += [f'<g transform="translate({_PANEL * panel})">', *_frame(title)]
        for opponent, tenths in found.items():
            parts += _series(tenths[panel], _COLOURS[opponent])
        parts.append("</g>")
    keys = "".join(f'<tspan fill="{_COLOURS[name]}">● {name} </tspan>' for name in found)
    rest = f"○ Under {WELL_FILLED} forecasts. The band is {100 * TOLERANCE:.0f} points either way."
    parts.append(f'<text x="{width // 2}" y="{_HEIGHT - 18}">{keys}{rest}</text>')
    style = 'font-family="sans-serif" font-size="13" text-anchor="middle" fill="#1d2420"'
    root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {_HEIGHT}" width="{width}" {style}>'
    return "\n".join([root, *parts, "</svg>\n"])
