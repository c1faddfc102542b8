"""Plays batches of games in a worker. Only text and numbers cross over, so no proxy can leak."""

import json
from functools import lru_cache
from time import perf_counter

from war.lab.questions.links import read_experiment
from war.lab.run.batches import Batch, Run
from war.lab.screens.listing import piece_of_file


def play(link: str, trial: int, start: int, stop: int, wanted: str = "summary") -> str:
    """Plays a batch. Returns JSON of its summary and seconds, or rows for "csv" or "xlsx"."""
    run, names = _run_of(link)
    if wanted != "summary":
        return piece_of_file(run, Batch(trial, range(start, stop)), names[trial], wanted)
    started = perf_counter()
    summary = run.play(Batch(trial, range(start, stop)))
    return json.dumps([summary.pack(), perf_counter() - started])


@lru_cache(maxsize=1)
def _run_of(link: str) -> tuple[Run, list[str]]:
    experiment = read_experiment(link)
    if experiment is None:
        raise ValueError(f"{link} is not an experiment.")
    return experiment.start(), experiment.names
