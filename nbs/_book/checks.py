"""The few tools that the chapters' tests and experiments share.

Property tests use Hypothesis, seeded so that every run tries the same cases. A notebook that you open runs its
experiments whole. The test commands set IN_TEST, and the same cells then run on small samples.
"""

import inspect
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np
from hypothesis import HealthCheck, settings

T = TypeVar("T")


settings.register_profile(
    "book",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("book")


def close(x: Any, y: Any, tolerance: float = 1e-5) -> bool:
    """Whether two numbers or arrays agree."""
    return bool(np.allclose(x, y, rtol=0, atol=tolerance, equal_nan=True))


@contextmanager
def raises(kind: type[BaseException], saying: str) -> Iterator[None]:
    """Insist that the block raises this kind of error, with these words in its message."""
    try:
        yield
    except kind as error:
        if saying not in str(error):
            raise AssertionError(f"The message lacks {saying!r}: {error}") from error
    else:
        raise AssertionError(f"No {kind.__name__} was raised.")


def in_new_process(code: str, cwd: Any = None, **variables: str) -> str:
    """What a script prints. It must end well, and within ten minutes."""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    command = [sys.executable, "-c", inspect.cleandoc(code)]
    done = subprocess.run(command, cwd=cwd, env=environment | variables, capture_output=True, timeout=600)
    assert done.returncode == 0, done.stderr.decode()[-3000:]
    return done.stdout.decode().strip()


QUICK = bool(os.environ.get("IN_TEST"))


def size(whole: T, quick: T) -> T:
    """The first, or the second in a quick run."""
    return quick if QUICK else whole


def pairs_of(name: str, split: str, quick: int = 100) -> Any:
    """A benchmark's split, or a sample of it in a quick run."""
    from roughsim._files.benchmarks import load_benchmark

    pairs = load_benchmark(name, split)
    return pairs.sample(quick, random_state=0).reset_index(drop=True) if QUICK else pairs


def timed(job: Callable[..., T], *arguments: Any) -> tuple[float, T]:
    """The seconds that a call takes, and its result."""
    start = time.perf_counter()
    result = job(*arguments)
    return time.perf_counter() - start, result


def forget_words() -> None:
    """Models share the words that they have met, which would flatter the second of two timings."""
    from roughsim._models.graded_rough import default_scorer

    default_scorer().words_met = None


def with_peak(job: Callable[..., T], *arguments: Any, whole: bool = False) -> tuple[float, T]:
    """The most gigabytes that a call adds to the process, or the whole process's peak, and the call's result."""
    import psutil

    process = psutil.Process()
    before = peak = process.memory_info().rss
    with ThreadPoolExecutor(1) as worker:
        running = worker.submit(job, *arguments)
        while wait([running], timeout=0.02).not_done:
            peak = max(peak, process.memory_info().rss)
    return (peak if whole else peak - before) / 1e9, running.result()


def with_typo(text: str, random: np.random.Generator) -> str:
    """The text with one letter dropped, doubled, replaced or swapped, in a word of four letters or more."""
    parts = text.split()
    if long := [i for i, part in enumerate(parts) if len(part) >= 4 and part.isalpha()]:
        i = random.choice(long)
        word = parts[i]
        at = random.integers(len(word) - 1)
        x, y = word[at : at + 2]
        slips: Sequence[str] = [x, x + x + y, x + chr(random.integers(97, 123)), y + x]
        parts[i] = word[:at] + slips[int(random.integers(4))] + word[at + 2 :]
    return " ".join(parts)
