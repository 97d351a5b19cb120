"""The figures that move on the site, which has no Python behind it.

A chapter asks for one with an empty element, such as <div class="moving" data-figure="tolerance"></div>. When the
site is built, tools/moving_figures.py draws a frame for every setting of its controls. No frame is kept in a notebook.
Each figure opens on its chapter's own example, and tools/check_site.py holds it to the numbers that the chapter prints.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from _book.examples import UNIVERSE, stand_in_vectors
from roughsim import rough
from roughsim._models.graded_rough import default_model
from roughsim._views.panels import View, inference_view
from roughsim._views.plots import BLUE, GREY, ORANGE, SKY, Picture
from roughsim._views.sets import nested_bars, rings
from roughsim.mamdani import SYSTEM_1


class Control(NamedTuple):
    name: str
    values: Sequence[Any]  # numbers make a slider, and texts make a menu
    start: Any


class Moving(NamedTuple):
    invitation: str
    controls: list[Control]
    view: Callable[..., View]
    shared: list[str]  # what both its first frame and its chapter must say


def steps(first: float, last: float, step: float) -> list[float]:
    return [round(first + n * step, 2) for n in range(round((last - first) / step) + 1)]


EXAMPLE_SENTENCES = ["boys jumping leaves", "kids jumping leaves"]
EXAMPLE_THETA = 0.6


def tolerance_view(theta: float) -> View:
    relation = rough.tolerance(stand_in_vectors(UNIVERSE), theta)
    alike = np.array(UNIVERSE)[relation[UNIVERSE.index("kids")]]
    headline = (
        f"Pairs of words that are alike: {np.triu(relation, 1).sum()}. The class of kids: {' '.join(alike)}."
    )
    return View(headline, [rings(UNIVERSE, {f"alike at θ = {theta}": relation})])


def approximations_view(alpha: float, beta: float) -> View:
    vectors = stand_in_vectors(UNIVERSE)
    relation = rough.tolerance(vectors, EXAMPLE_THETA)
    memberships = [rough.membership(relation, np.isin(UNIVERSE, text.split())) for text in EXAMPLE_SENTENCES]
    lowers = [rough.lower(mu, beta) for mu in memberships]
    uppers = [rough.upper(mu, alpha) for mu in memberships]
    lines = [
        f"For the {name}: M1 {rough.m1(x, y):.3f}, M2 {rough.m2(x, y):.3f}, M3 {rough.m3(x, y, vectors):.3f}."
        for name, (x, y) in [("upper", uppers), ("lower", lowers)]
    ]
    if alpha >= beta:
        lines.append("The paper keeps α below β.")
    return View(" ".join(lines), [nested_bars(UNIVERSE, dict(zip(EXAMPLE_SENTENCES, zip(lowers, uppers))))])


def rules_view(lower: float, upper: float) -> View:
    view = inference_view(
        {name: getattr(SYSTEM_1, name) for name in ("lower", "upper", "rank")}, lower, upper
    )
    shape, strengths, _ = view.figures
    return view._replace(figures=[strengths, shape])


PAIRS = [
    "Three boys are jumping in the leaves. / Two kids aren't jumping in the grass.",
    "My parcel is late / The package is delayed",
    "The gate is locked / The gate isn't locked",
    "Refund 15 dollars / Refund 50 dollars",
    "Meet at 5pm / Meet at 17:00",
    "The dog bit the man / The man bit the dog",
    "Prices went up / Prices went down",
    "I forgot my pasword / I forgot my password",
    "Sony PS-LX350H turntable / Sony turntable PSLX350H",
    "A woman is slicing an onion / A lady cuts up vegetables",
    "I am broke / I have no money",
    "The train left early / She plays the violin",
]


def pair_view(pair: str) -> View:
    why = default_model().explain(*pair.split(" / "))
    taken = "".join(
        f" The {rule.rule} rule changes it by {rule.effect:+.2f}." for rule in why.rules.itertuples()
    )
    return View(f"The score is {why.score:.2f}.{taken}", [why.plot()])


def decisions_view(wrong: float, asking: float, missed: float = 5) -> View:
    even = wrong / (wrong + missed)
    reject_below, accept_above = min(asking / missed, even), max(1 - asking / wrong, even)
    figure = Picture(3)
    (axes,) = figure.panels(
        xlim=(0, 1), ylim=(0, 6), xlabel="probability that the pair is right", ylabel="average cost"
    )
    axes.plot([0, 1], [0, missed], color=ORANGE, label="reject")
    axes.plot([0, 1], [asking, asking], color=GREY, label="ask")
    axes.plot([0, 1], [wrong, 0], color=BLUE, label="accept")
    axes.axvspan(reject_below, accept_above, color=SKY, alpha=0.3, label="the boundary")
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    return View(f"Reject below {reject_below:.3g}, and accept above {accept_above:.3g}.", [figure])


def with_start(name: str, values: list[float], start: float) -> Control:
    return Control(name, sorted({*values, start}), start)


MOVING = {
    "tolerance": Moving(
        "Lower θ, and watch the classes of the paper's nine words grow.",
        [Control("θ", steps(0, 0.9, 0.05), EXAMPLE_THETA)],
        tolerance_view,
        ["kids: boys kids children"],
    ),
    "approximations": Moving(
        "These are the two sentences above. Raise α to shrink their upper approximations, and lower β to grow the lower ones.",
        [Control("α", steps(0, 0.6, 0.1), 0), Control("β", steps(0.2, 1, 0.1), 0.7)],
        approximations_view,
        ["upper: M1 0.850, M2 0.919", "M3 0.965", "lower: M1 1.000, M2 1.000"],
    ),
    "mamdani": Moving(
        "Move the two similarities, and watch the rules fire and the centroid move.",
        [with_start("lower", steps(0, 1, 0.1), 0.8129), with_start("upper", steps(0, 1, 0.1), 0.8452)],
        rules_view,
        ["0.8129", "0.8452", "4.070"],
    ),
    "decisions": Moving(
        "A missed pair costs 5. Change the other two costs, and watch the boundary move.",
        [
            Control("a wrong pair costs", [2, 5, 10, 20, 50, 100], 20),
            Control("asking costs", [0.5, 1, 2, 3, 4, 5], 1),
        ],
        decisions_view,
        ["0.2,", "0.95"],
    ),
    "pairs": Moving(
        "Pick a pair, and see its score explained.", [Control("pair", PAIRS, PAIRS[0])], pair_view, ["0.44"]
    ),
}
