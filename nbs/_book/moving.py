"""The figures that move on the site, which has no Python behind it.

A chapter asks for one with an empty element, such as <div class="moving" data-figure="tolerance"></div>. When the
site is built, tools/moving_figures.py draws a frame for every setting of its controls. No frame is kept in a notebook.
The papers' figures take the embedded vectors, so their numbers differ a little from the paper's.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from roughsim import rough
from roughsim._models.graded_rough import default_model
from roughsim._relations.vectors import EMBEDDED
from roughsim._views.panels import View, inference_view
from roughsim._views.plots import BLUE, GREY, ORANGE, SKY, Picture, key_to, label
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


def steps(first: float, last: float, step: float) -> list[float]:
    return [round(first + n * step, 2) for n in range(round((last - first) / step) + 1)]


EXAMPLE_WORDS = "boys jumping leaves kids sitting children red shirts playing".split()


EXAMPLE_SENTENCES = ["boys jumping leaves", "kids sitting leaves"]


EXAMPLE_THETA = 0.15


def tolerance_view(theta: float) -> View:
    relation = rough.tolerance(EMBEDDED(EXAMPLE_WORDS), theta)
    alike = np.array(EXAMPLE_WORDS)[relation[EXAMPLE_WORDS.index("kids")]]
    headline = (
        f"Pairs of words that are alike: {np.triu(relation, 1).sum()}. The class of kids: {', '.join(alike)}."
    )
    return View(headline, [rings(EXAMPLE_WORDS, {f"alike at θ = {theta}": relation})])


def approximations_view(alpha: float, beta: float) -> View:
    vectors = EMBEDDED(EXAMPLE_WORDS)
    relation = rough.tolerance(vectors, EXAMPLE_THETA)
    memberships = [
        rough.membership(relation, np.isin(EXAMPLE_WORDS, text.split())) for text in EXAMPLE_SENTENCES
    ]
    lowers = [rough.lower(mu, beta) for mu in memberships]
    uppers = [rough.upper(mu, alpha) for mu in memberships]
    lines = [
        f"{name}: M1 {rough.m1(x, y):.2f}, M2 {rough.m2(x, y):.2f}, M3 {rough.m3(x, y, vectors):.2f}."
        for name, (x, y) in [("Upper", uppers), ("Lower", lowers)]
    ]
    if alpha >= beta:
        lines.append("The paper keeps α below β.")
    return View(
        " ".join(lines), [nested_bars(EXAMPLE_WORDS, dict(zip(EXAMPLE_SENTENCES, zip(lowers, uppers))))]
    )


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


def decisions_view(reject_below: float, accept_from: float) -> View:
    scores = default_model().score(*zip(*(pair.split(" / ") for pair in PAIRS)))
    order = np.argsort(scores)
    accept_from = max(accept_from, reject_below)
    region = np.digitize(scores, [reject_below, accept_from])
    colours = {"reject": ORANGE, "ask": GREY, "accept": BLUE}
    figure = Picture(4.2)
    (axes,) = figure.panels(xlim=(-0.03, 1.03), xlabel="score")
    axes.axvspan(reject_below, accept_from, color=SKY, alpha=0.4)
    axes.scatter(
        scores[order], range(len(PAIRS)), c=np.array(list(colours.values()))[region[order]], zorder=2
    )
    axes.set_yticks(range(len(PAIRS)), [label(PAIRS[n], 44) for n in order], size=8)
    key_to(figure, colours)
    rejected, asked, accepted = np.bincount(region, minlength=3)
    return View(
        f"Rejected: {rejected}. On the boundary, for a person: {asked}. Accepted: {accepted}.", [figure]
    )


MOVING = {
    "tolerance": Moving(
        "Lower θ, and watch the classes grow. This figure uses the package's own vectors.",
        [Control("θ", steps(0, 0.9, 0.05), 0.6)],
        tolerance_view,
    ),
    "approximations": Moving(
        f"Raise α to shrink the upper approximations, and lower β to grow the lower ones. Here θ is {EXAMPLE_THETA}, on the package's own vectors.",
        [Control("α", steps(0, 0.6, 0.1), 0), Control("β", steps(0.2, 1, 0.1), 0.7)],
        approximations_view,
    ),
    "mamdani": Moving(
        "Move the two similarities, and watch the rules fire and the centroid move.",
        [Control("lower", steps(0, 1, 0.1), 0.8), Control("upper", steps(0, 1, 0.1), 0.5)],
        rules_view,
    ),
    "decisions": Moving(
        "Move the two thresholds apart, and watch the boundary widen. The scores are the default model's.",
        [Control("reject below", steps(0, 0.6, 0.1), 0.4), Control("accept from", steps(0.6, 1, 0.1), 0.9)],
        decisions_view,
    ),
    "pairs": Moving(
        "Pick a pair, and see its score explained.", [Control("pair", PAIRS, PAIRS[1])], pair_view
    ),
}
