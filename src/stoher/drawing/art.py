"""SVG shapes, measured in the columns and rows of a canvas."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from stoher.drawing.palette import INK

Place: TypeAlias = tuple[float, float]

COLUMN, ROW = 10, 20  # In pixels.


def box(x: float, y: float, width: float, height: float, colour: str, rounding: float = 0) -> str:
    edges = f'rx="{rounding}"' if rounding else 'shape-rendering="crispEdges"'
    return (
        f'<rect x="{x * COLUMN:g}" y="{y * ROW:g}" width="{width * COLUMN:g}" height="{height * ROW:g}" '
        f'fill="{colour}" {edges}/>'
    )


def disc(centre: Place, radius: float, colour: str, rim: str = INK) -> str:
    """The radius is in columns."""
    x, y = centre
    return (
        f'<circle cx="{x * COLUMN:g}" cy="{y * ROW:g}" r="{radius * COLUMN:g}" '
        f'fill="{colour}" stroke="{rim}"/>'
    )


def line(places: Iterable[Place], colour: str, pixels: float, opacity: float = 1) -> str:
    return (
        f'<polyline points="{_points(places)}" fill="none" stroke="{colour}" stroke-width="{pixels:g}" '
        f'stroke-linecap="round" stroke-linejoin="round" opacity="{opacity:g}"/>'
    )


def polygon(places: Iterable[Place], colour: str) -> str:
    return f'<polygon points="{_points(places)}" fill="{colour}"/>'


def words(centre: Place, text: str, colour: str, *, pixels: float = 16, bold: bool = False) -> str:
    x, y = centre
    return (
        f'<text x="{x * COLUMN:g}" y="{y * ROW + 0.35 * pixels:g}" fill="{colour}" font-size="{pixels:g}" '
        f'font-weight="{700 if bold else 400}" text-anchor="middle">{escape(text)}</text>'
    )


def moved(shapes: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x * COLUMN:g} {y * ROW:g}) scale({scale:g})">{shapes}</g>'


def _points(places: Iterable[Place]) -> str:
    return " ".join(f"{x * COLUMN:g},{y * ROW:g}" for x, y in places)
