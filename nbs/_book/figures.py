"""The figures that only the chapters draw, in the package's style."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from typing import Any

import numpy as np
from matplotlib.patches import FancyBboxPatch

from roughsim._common.arrays import Array
from roughsim._views.plots import (
    BLUE,
    GREY,
    ORANGE,
    PALE,
    RED,
    SKY,
    WIDTH,
    Picture,
    key_to,
    label,
    word_box,
)
from roughsim._views.sets import (
    REGIONS,
    region_colour,
)


def curves(
    x: Any, panels: Mapping[str, Mapping[str, Any]], xlabel: str, ylabel: str, marker: str = ""
) -> Picture:
    """A panel for each title, and in it a curve for each name."""
    figure = Picture(2.9)
    row = figure.panels(len(panels), sharey=True, xlabel=xlabel)
    for axes, (title, lines) in zip(row, panels.items()):
        for name, y in lines.items():
            axes.plot(x, y, label=name, marker=marker, ms=4)
        axes.set_title(title, size=10)
    row[0].set_ylabel(ylabel)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    return figure


def scatter(gold: Any, scores: Any) -> Picture:
    """Scores against gold values, with the diagonal on which they would be equal."""
    figure = Picture(3)
    (axes,) = figure.panels(xlabel="gold", ylabel="score")
    ends = [np.min(gold), np.max(gold)]
    axes.plot(ends, ends, "--", color=GREY, lw=1)
    many = len(gold) > 50
    axes.scatter(gold, scores, s=10 if many else 40, alpha=0.4 if many else 1, color=BLUE, lw=0)
    return figure


def heatmap(values: Any, rows: Sequence[str], columns: Sequence[str], quantity: str) -> Picture:
    """A grid of numbers from 0 to 1. The shading stops short of dark, so that black figures stay legible."""
    figure = Picture(1.1 + 0.3 * len(rows), max(WIDTH, 1 + 0.42 * len(columns)))
    (axes,) = figure.panels()
    axes.imshow(values, cmap="Blues", vmin=0, vmax=1.7, aspect="auto")
    slant: dict[str, Any] = {"rotation": 40, "ha": "right"} if len(columns) > 5 else {}
    axes.set_xticks(range(len(columns)), map(label, columns), parse_math=False, **slant)
    axes.set_yticks(range(len(rows)), map(label, rows), parse_math=False)
    axes.set_title(quantity, size=10)
    for (i, j), value in np.ndenumerate(values):
        axes.text(j, i, f"{value:z.2f}", ha="center", va="center")
    return figure


def word_strip(kinds: Mapping[str, str], colours: Mapping[str, str]) -> Picture:
    """Words in lines, coloured by kind."""
    per_line = 4
    lines = max(1, math.ceil(len(kinds) / per_line))
    figure = Picture(0.5 + 0.35 * lines)
    (axes,) = figure.panels(xlim=(-0.5, per_line - 0.5), ylim=(lines - 0.5, -0.5))
    axes.set_axis_off()
    for place, (word, kind) in enumerate(kinds.items()):
        line, column = divmod(place, per_line)
        word_box(axes, column, line, word, colours[kind])
    key_to(figure, colours)
    return figure


def classes_figure(
    texts: list[str], relation: Array, theme: Array, membership: Array, least: float
) -> Picture:
    order = np.lexsort((-membership, np.where(theme < 0, len(theme), theme)))
    height = np.zeros(len(texts))
    height[order] = np.arange(len(texts)) + 0.7 * np.cumsum(
        np.diff(theme[order], prepend=theme[order[0]]) != 0
    )
    figure = Picture(0.3 * height.max() + 1.1)
    axes = figure.add_subplot(xlim=(-0.25, 1), ylim=(height.max() + 0.6, -0.6))
    axes.set_axis_off()
    turn = np.linspace(0, np.pi, 30)
    for i, j in zip(*np.nonzero(np.triu(relation, 1))):
        middle, radius = (height[i] + height[j]) / 2, abs(height[i] - height[j]) / 2
        colour = GREY if theme[i] == theme[j] else ORANGE
        axes.plot(
            -0.48 * radius / height.max() * np.sin(turn),
            middle + radius * np.cos(turn),
            color=colour,
            lw=2 * relation[i, j],
        )
    for n, text in enumerate(texts):
        colour = "white" if theme[n] < 0 else BLUE if membership[n] >= least else SKY
        axes.plot(0, height[n], "o", ms=10, color=colour, mec=GREY)
        axes.text(0.04, height[n], label(text, 42), va="center", parse_math=False)
        axes.text(
            1, height[n], "" if theme[n] < 0 else f"{membership[n]:.2f}", va="center", ha="right", color=GREY
        )
    key_to(figure, {"core": BLUE, "boundary": SKY, "a neighbour in another theme": ORANGE})
    return figure


def boxes(
    looks: Mapping[str, Any], members: Set[str], certain: Set[str], possible: Set[str], name: str
) -> Picture:
    """A box for each class of objects that look the same. The set's own members are ringed."""
    classes = defaultdict(list)
    for x, look in looks.items():
        classes[look].append(x)
    widest = max(map(len, classes.values()))
    figure = Picture(0.8 + 0.5 * len(classes))
    (axes,) = figure.panels(xlim=(-0.7, widest - 0.3), ylim=(len(classes) - 0.5, -0.5), xticks=[])
    for y, objects in enumerate(classes.values()):
        colour = region_colour(objects[0] in certain, objects[0] in possible)
        axes.add_patch(
            FancyBboxPatch((-0.4, y - 0.35), len(objects) - 0.2, 0.7, "round,pad=0.05", fc=colour, ec=GREY)
        )
        for place, x in enumerate(objects):
            disc = {"boxstyle": "circle", "fc": ORANGE if x in members else "white", "ec": GREY}
            axes.text(place, y, x, ha="center", va="center", bbox=disc, parse_math=False)
    axes.set_yticks(range(len(classes)), [", ".join(map(str, look)) for look in classes], parse_math=False)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.set_title(f"orange: {name}", size=10)
    key_to(figure, REGIONS)
    return figure


def nested_regions(
    title: str, certain: Sequence[str], boundary: Sequence[str], outside: Sequence[str]
) -> Picture:
    """Some texts in the three regions of a rough set."""
    texts = {"certain": certain, "boundary": boundary, "outside": outside}
    lines = sum(map(len, texts.values()))
    figure = Picture(1 + 0.42 * lines)
    axes = figure.add_subplot(xlim=(0, 1), ylim=(lines + 1.2, 0))
    axes.set_axis_off()
    axes.set_title(f"duplicates of “{label(title, 34)}”", size=10, parse_math=False)
    y = 0.45
    for depth, (region, own) in zip((2, 1, 0), texts.items()):
        for text in own:
            ink = "white" if region == "certain" else "black"
            axes.text(0.5, y + 0.5, label(text, 40), ha="center", va="center", color=ink, parse_math=False)
            y += 1
        y += 0.2
        top = 0.05 + 0.2 * depth
        axes.bar(0.5, y - top, 0.98 - 0.1 * depth, top, color=REGIONS[region], ec=GREY, zorder=depth / 2)
    key_to(figure, {"certain": BLUE, "possible": SKY, "apart": "white"})
    return figure


def deciding_object(names: Sequence[str], both: Mapping[str, Array], approximation: str) -> Picture:
    """The two numbers that each object brings to a min/max approximation, and the object that decides it."""
    is_upper = approximation == "upper"
    inner, outer = ("min", "max") if is_upper else ("max", "min")
    combined = np.minimum(*both.values()) if is_upper else np.maximum(*both.values())
    decider = combined.argmax() if is_upper else combined.argmin()
    figure = Picture(2.7)
    (axes,) = figure.panels(xlabel="y", ylim=(0, 1.08))
    places = np.arange(len(names))
    for shift, colour, (name, values) in zip([-0.17, 0.17], [PALE, ORANGE], both.items()):
        axes.bar(places + shift, values, 0.32, color=colour, label=name)
    axes.hlines(
        combined, places - 0.36, places + 0.36, color=BLUE, lw=3, label=f"their {inner}", clip_on=False
    )
    axes.plot(decider, combined[decider], "o", color=RED, ms=10, clip_on=False)
    axes.set_xticks(places, names)
    axes.set_title(f"the {outer} of the blue lines is {combined[decider]:.2f}", size=10)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    return figure


def tree(parent: Mapping[str, str], way_x: list[str], way_y: list[str]) -> Picture:
    """A tree, with two ways up it: light until they meet, and dark from there."""
    places: dict[str, tuple[float, int]] = {}
    leaves: list[str] = []

    def place(name: str, depth: int) -> float:
        below = [place(child, depth + 1) for child in parent if parent[child] == name]
        if not below:
            leaves.append(name)
        places[name] = float(np.mean(below or [len(leaves)])), depth
        return places[name][0]

    for top in dict.fromkeys(name for name in parent.values() if name not in parent):
        place(top, 1)
    deepest = max(depth for _, depth in places.values())
    figure = Picture(0.4 + 0.48 * deepest)
    (axes,) = figure.panels(
        xlim=(0.4, len(leaves) + 0.6), ylim=(deepest + 0.4, 0.6), xticks=[], ylabel="depth"
    )
    axes.set_yticks(range(1, deepest + 1))
    axes.spines["bottom"].set_visible(False)
    for name, (x, depth) in places.items():
        if name in parent:
            axes.plot(*zip(places[name], places[parent[name]]), "-", color=GREY, lw=1)
        word_box(axes, x, depth, name, region_colour(name in way_x and name in way_y, name in way_x + way_y))
    key_to(figure, {"shared: d": BLUE, "steps up: m and n": SKY})
    return figure


def surface_figure(inputs: Array, ranks: Any) -> Picture:
    """The rank for each upper similarity (a row) and lower (a column); white where there is none."""
    figure = Picture(3.6)
    (axes,) = figure.panels(xlabel="lower similarity", ylabel="upper similarity")
    figure.colorbar(axes.pcolormesh(inputs, inputs, ranks, cmap="cividis"), label="rank")
    return figure
