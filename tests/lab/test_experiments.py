"""What the page runs and says, without the page."""

import csv
import io
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.lab.helpers import results
from tests.strategies import play_out, rule_sets, seeds
from war import Game, Rules
from war.lab.data.export import COLUMNS, as_csv
from war.lab.questions.catalogue import QUESTIONS
from war.lab.questions.conclusions import conclude
from war.lab.questions.experiment import Experiment, table_link
from war.lab.questions.findings import TOPICS
from war.lab.questions.links import read_experiment, write_experiment
from war.lab.questions.unusual import HowUnusual
from war.link import LinkError, read_link
from war.link.keys import LAB

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
BATTLE = Rules.preset("battle")

# Released links. They must open these experiments for ever.
VERSION_1 = {
    "v=1&lab=length&rules=battle&games=5000&seed=0": Experiment("length", BATTLE, games=5000),
    "v=1&lab=own&rules=classic&vs_rules=battle&vs_peace=1&hands=a,kh,10/rest&shuffle_hands=1"
    "&games=100&seed=7": Experiment(
        "own", Rules(), BATTLE.replace(peace=True), ("A KH 10", "the rest"), True, 100, 7
    ),
}


def test_every_question_has_a_link():
    assert tuple(QUESTIONS) == LAB.values


@pytest.mark.parametrize("link", VERSION_1)
def test_released_links(link):
    assert read_experiment(f"#{link}") == VERSION_1[link]
    assert write_experiment(VERSION_1[link]) == link


@pytest.mark.parametrize(
    ("link", "experiment"),
    [
        ("", None),
        ("#lab", None),
        ("#v=1&lab=", None),
        ("#lab=Four_Aces", Experiment.asking("four-aces")),
        ("#lab=endless&players=3", Experiment("endless", Rules(players=3, pickup="seat"))),
        ("#lab=endless&rules=battle", Experiment("endless", BATTLE)),
        ("?s=09&mode=dark&games=200#lab=wars", Experiment("wars", Rules(), games=200)),
        ("#lab=own&hands=R,D,V/14,1", Experiment("own", Rules(), hands=("K Q J", "A A"))),
        ("#lab=pickup", Experiment.asking("pickup")),
        ("#lab=pickup&vs_rules=battle", Experiment("own", Rules(), BATTLE)),
        (
            "#lab=own&rules=battle&vs4_rules=classic&vs2_peace",
            Experiment("own", BATTLE, BATTLE.replace(peace=True), more=(Rules(),)),
        ),
        ("#lab&games=1,000", Experiment("own", Rules(), games=1000)),
        (
            "(https://example.org/war/?utm_source=x#LAB=Wars&amp;Rules=Battle&VS-PEACE=yes).",
            Experiment("wars", BATTLE, BATTLE.replace(peace=True)),
        ),
        (
            "#lab=own&hands=A%E2%99%A0+K,2h3h,the%20rest",
            Experiment("own", Rules(players=3), hands=("AS K", "2H 3H", "the rest")),
        ),
    ],
)
def test_typed_links(link, experiment):
    assert read_experiment(link) == experiment


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("lab=length&colour=red", "unknown setting, 'colour'"),
        ("lab=length&sead=500", "'sead'. Did you mean seed"),
        ("lab=length&vs_seed=1", "unknown setting, 'vs_seed'"),
        ("lab=length&round=4", "'round', which is for a game"),
        ("lab=luck", "lab must be fair, length, wars"),
        ("lab=length&games=99", "games must be a whole number from 100 to 1,000,000"),
        ("lab=length&games=1000001", "games must be"),
        ("lab=length&seed=999999999999", "would pass the last seed"),
        ("lab=length&time_limit=60", "time limit cannot be simulated"),
        ("lab=length&vs6_peace=1", "unknown setting, 'vs6_peace'"),
        ("lab=length&vs_players=9", "players must be"),
        ("lab=length&vspeace=1&vs_peace=0", "'vs_peace' twice"),
        ("lab=prisoners&rules=classic", "with prisoners on"),
        ("lab=own&hands=a,15/k", "'15' is not a card"),
        ("lab=own&hands=as", "2 to 8 players"),
        ("lab=own&shuffle_hands=1", "needs hands"),
        ("v=2&lab=length", "newer version"),
    ],
)
def test_refused_links(link, message):
    with pytest.raises(LinkError, match=message):
        read_experiment(link)


@quick
@given(rule_sets(), rule_sets(), seeds.filter(lambda seed: seed < 10**11))
def test_any_experiment_survives_its_link_in_either_case(rules, versus, seed):
    more = (rules, BATTLE, versus, rules)[: seed % 5]
    experiment = Experiment("aces", rules, versus, games=250, seed=seed, more=more)
    assert read_experiment(write_experiment(experiment).upper()) == experiment


def test_a_damaged_link_reads_or_is_refused():
    chance, refused = random.Random(0), 0
    for _ in range(1_000):
        link = list(chance.choice(list(VERSION_1)))
        for _ in range(chance.randint(1, 3)):
            link[chance.randrange(len(link))] = chance.choice(["", *"&=/,%9a_ ♠"])
        try:
            read_experiment("".join(link))
        except LinkError:
            refused += 1
    assert 0 < refused < 1_000


@pytest.mark.parametrize(
    ("question", "games", "answer"),
    [
        ("fair", 5_000, "All seats are alike"),
        ("length", 1_000, "150 to 399"),
        ("wars", 3_000, "About 1 time in 17"),
        ("aces", 4_000, "Most of the time"),
        ("four-aces", 500, "More than half the time"),
        ("endless", 200, "Quite a lot"),
        ("prisoners", 200, "Only the very best"),
        ("pickup", 100, "More than twice as long"),
        ("shortest", 300, "Automatic: a 2 starts a war"),
    ],
)
def test_each_question_has_one_right_guess(question, games, answer):
    asked, series = QUESTIONS[question], results(Experiment.asking(question), games)
    for place, guess in enumerate(asked.guesses):
        ending = "That is right!" if guess.label == answer else f"The games say “{answer}”."
        assert asked.verdict(place, series).endswith(ending)


@quick
@given(rule_sets(round_limit=20), rule_sets(round_limit=1))
def test_any_rules_give_every_finding(rules, versus):
    for experiment in (
        Experiment("endless", rules, versus),
        Experiment("fair", rules, versus),
        *(Experiment(question, rules) for question in ("own", "wars", "aces", "endless")),
        Experiment("prisoners", rules.replace(prisoners=True, round_limit=3)),
    ):
        for _, _, answer, _, table in conclude(experiment, results(experiment, 2)):
            assert answer.sentence.endswith(".")
            assert {len(row) for row in table.rows} <= {len(table.headings)}


def test_findings_when_no_game_ends():
    experiment = Experiment("length", Rules(pickup="seat"), hands=("A 2", "3 K"))
    series = results(experiment, 5)
    figures = {topic: find(series[0]).answer.figure for topic, find in TOPICS.items()}
    assert figures["length"] == figures["chains"] == "No game ended"
    assert QUESTIONS["length"].verdict(0, series) == "You guessed “Under 50”."


def test_heavier_rules_get_fewer_games_by_default():
    counts = [
        Experiment("own", rules).start().games
        for rules in (Rules(), Rules(players=4), Rules(score="sum", decks=4))
    ]
    assert counts[0] > counts[1] > counts[2] >= 100


@pytest.mark.parametrize(
    "experiment",
    [
        Experiment("own", BATTLE),
        Experiment("own", BATTLE.replace(prisoners=True)),
        Experiment.asking("four-aces"),
    ],
    ids=["dealt", "with choices", "typed hands"],
)
def test_a_notable_game_opens_as_the_game_that_was_counted(experiment):
    [(_, trial, summary)] = results(experiment, 10)
    game = Game.from_record(read_link(table_link(trial, summary.longest.seed)).record)
    while game.outcome is None:
        game.play_round()
    assert (game.seed, game.rounds, game.wars) == summary.longest


def test_the_csv_adds_up_and_holds_nothing_as_typed():
    experiment = Experiment("own", Rules(), BATTLE, ("-A, -K", "the rest"), True)
    series = results(experiment, 60)
    reader = csv.DictReader(io.StringIO(as_csv(series, 0)))
    rows = list(reader)
    assert tuple(reader.fieldnames) == COLUMNS
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    lengths = {
        int(row["of"]): int(row["count"])
        for row in rows
        if (row["series"], row["measure"]) == ("B: Battle War", "games_by_rounds")
    }
    assert lengths == series[1].summary.lengths


class TestHowUnusual:
    def answer(self, game):
        comparison = HowUnusual(game)
        finding = comparison.finding(*results(comparison.experiment, 200))
        return *finding.answer[:2], [marker for marker in finding.chart.markers if marker.is_yours]

    def test_long_short_and_usual_games(self):
        games = sorted((play_out(Game(Rules(), s)) for s in range(21)), key=lambda g: g.rounds)
        figures = [self.answer(games[place])[0] for place in (0, 10, 20)]
        assert [figure.split()[-1] for figure in figures] == ["short", "usual", "long"]
        _, sentence, [marker] = self.answer(games[20])
        assert f"Your game took {games[20].rounds:,} rounds, longer than" in sentence
        assert marker.value == games[20].rounds

    def test_a_game_that_ran_to_its_limit_is_like_most(self):
        figure, sentence, _ = self.answer(play_out(Game(Rules(round_limit=20), 0)))
        assert (figure, "20 rounds, just like" in sentence) == ("Quite usual", True)

    def test_a_game_that_the_clock_stopped(self):
        game = play_out(Game(Rules(time_limit=60), 1), rounds=5)
        game.call_time()
        assert "stopped after 5 rounds" in self.answer(game)[1]

    def test_an_endless_game_has_no_place_on_the_histogram(self):
        game = play_out(Game(Rules(pickup="seat"), hands=[["AS", "2S"], ["3H", "KH"]]))
        _, sentence, markers = self.answer(game)
        assert sentence.startswith("Your game would never have ended")
        assert markers == []

    def test_after_a_reload_the_link_runs_with_its_game_still_marked(self):
        game = play_out(Game(Rules(time_limit=60), hands=[["TS", "AS"], ["XX"]]))
        marked = HowUnusual(game)
        linked = read_experiment(write_experiment(replace(marked.experiment, seed=500)))
        assert marked.suits(linked)
        assert not marked.suits(replace(linked, rules=BATTLE))

    def test_a_game_in_play_is_refused(self):
        with pytest.raises(ValueError, match="not over"):
            HowUnusual(Game())
