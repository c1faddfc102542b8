"""Plays an experiment's first games, or a whole visit's work, in this process."""

from tests.visit import Visit
from war.lab.questions.conclusions import conclude
from war.lab.questions.links import read_experiment


def results(experiment, games):
    trials = experiment.trials.values()
    return experiment.series([trial.play(experiment.seed, range(games)) for trial in trials])


def findings(link, games=100):
    experiment = read_experiment(link)
    return conclude(experiment, results(experiment, games))


def worked(visit, **how_long):
    """The visit, or one to that link, once its workers have nothing more to do."""
    visit = Visit(visit) if isinstance(visit, str) else visit
    visit.app.panels.parts(visit.view)
    visit.device.workers.run(**how_long)
    return visit.refresh()
