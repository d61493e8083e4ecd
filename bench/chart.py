"""Draws the launch times as bars, in SVG."""

from __future__ import annotations

from html import escape

from .measure import US

_WIDTH, _LABELS, _LONGEST_BAR, _ROW = 680, 160, 440, 26


def draw(results: dict[str, dict[str, float]]) -> str:
    scale = _LONGEST_BAR / max(value for times in results.values() for value in times.values())
    shapes, y = [], 0
    for title, times in results.items():
        y += _ROW + 6
        shapes.append(
            f'<text x="12" y="{y}" font-weight="bold">µs per launch: {escape(title)}</text>'
        )
        for name, value in sorted(times.items(), key=lambda item: item[1]):
            y += _ROW
            colour, length = "#1f6feb" if name == US else "#afb8c1", round(value * scale)
            shapes += [
                f'<text x="{_LABELS - 8}" y="{y}" text-anchor="end">{name}</text>',
                f'<rect x="{_LABELS}" y="{y - 14}" width="{length}" height="18" fill="{colour}"/>',
                f'<text x="{_LABELS + length + 6}" y="{y}">{value:.2f}</text>',
            ]
    size = f'width="{_WIDTH}" height="{y + 18}"'
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14">'
    )
    return "\n".join([opening, f'<rect {size} fill="white"/>', *shapes, "</svg>", ""])
