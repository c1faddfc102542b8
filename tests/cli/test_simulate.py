import csv
import io
import json
import os
import signal
import subprocess
import sys

import pytest

from war import Rules, simulate
from war.cli.main import main
from war.engine.options import OPTIONS


@pytest.fixture
def war(capsys):
    def run(*words):
        status = main(["simulate", "--workers", "1", *words])
        return status, *capsys.readouterr()

    return run


def test_the_report_has_the_results_and_a_histogram_in_plain_ascii(war):
    status, report, errors = war("--games", "300", "--pickup", "winner-first")
    summary = simulate(Rules(pickup="winner-first"), 300)
    assert (status, errors) == (0, "")
    assert report.isascii()
    assert f"Player 1 wins {summary.wins[0] / 300:.1%}" in report
    assert f"seed {summary.longest.seed}: {summary.longest.rounds:,} rounds" in report
    assert "The exact chance is 3 in 51" in " ".join(report.split())
    bins = [line for line in report.splitlines() if "|" in line and "%" not in line]
    assert sum(int(line.split()[-1]) for line in bins) == summary.ended


def test_json_is_the_librarys_answer_on_any_number_of_workers(war):
    flags = ["--rules", "battle", "--peace", "--seed", "9", "-n", "200", "--json"]
    printed = war(*flags)[1]
    found, summary = json.loads(printed), simulate(Rules.preset("battle", peace=True), 200, 9)
    for key in ("games", "draws", "endless", "mean_rounds", "mean_wars"):
        assert found[key] == getattr(summary, key)
    assert tuple(found["wins"]) == summary.wins
    low, high = found["intervals"]["mean_rounds"]
    assert low < found["mean_rounds"] < high
    assert war(*flags, "--workers", "2")[1] == printed


def test_every_rule_is_a_flag(war):
    rules = Rules(3, 2, "2345", True, "low", 1, "last-card", "best", "discard", "seat")
    switches = ("reshuffle", "peace", "automatic", "underdog", "prisoners", "one_pass")
    rules = rules.replace(round_limit=5, **dict.fromkeys(switches, True))
    flags = [
        f"--{name.replace('_', '-')}={option.write(getattr(rules, name))}"
        for name, option in OPTIONS.items()
    ]
    flags = [flag.replace("--hand=", "--hand-size=") for flag in flags]
    assert json.loads(war(*flags, "-n", "2", "--json")[1])["rules"] == rules.options()


def test_hands_and_strategies(war):
    hands = ["--hand", "A K Q", "--hand", "2 3 K", "--hand", "4,5,J", "--shuffle-hands"]
    found = json.loads(war(*hands, "--prisoners", "--strategy", "2", "-n", "50", "--json")[1])
    rules = Rules(players=3, prisoners=True)
    summary = simulate(rules, 50, hands=found["hands"], shuffle_hands=True, strategies=["2"] * 3)
    assert found["mean_rounds"] == summary.mean_rounds


def test_csv(war):
    rows = csv.DictReader(io.StringIO(war("-n", "100", "--csv")[1]))
    wins = [int(row["count"]) for row in rows if row["measure"] == "wins_by_player"]
    assert tuple(wins) == simulate(games=100).wins


def test_one_game_has_no_interval_for_its_length(war):
    report = " ".join(war("-n", "1")[1].split())
    assert "The mean is 150 rounds. It takes more games to give an interval" in report
    found = json.loads(war("-n", "1", "--json")[1])
    assert (found["mean_rounds"], found["intervals"]["mean_rounds"]) == (150, None)
    assert "Classic War,mean_rounds,,,1,150,,\n" in war("-n", "1", "--csv")[1]


def test_when_no_game_ends(war):
    flags = ["--pickup", "seat", "--hand", "A 2", "--hand", "3 K", "-n", "3"]
    assert "Every game was endless" in war(*flags)[1]
    assert json.loads(war(*flags, "--json")[1])["mean_rounds"] is None


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--time-limit 60", "time limit cannot be simulated"),
        ("--games 0", "games must be a whole number from 1"),
        ("--games lots", "not 'lots'"),
        ("--seed 1.5", "seed must be"),
        ("--workers 0", "workers must be"),
        ("--players 9", "players must be a whole number from 2 to 8"),
        ("--rules poker", "classic, battle, bataille"),
        ("--jokers --score sum", "jokers need score to be rank"),
        ("--hand A --hand 15S", "'15S' is not a card"),
        ("--hand A", "once for each player"),
        ("--hand 5", "give --hand-size"),
        ("--shuffle-hands", "needs hands"),
        ("--strategy sharp", "needs --prisoners"),
        ("--prisoners --strategy bold", "'bold' is not a strategy"),
    ],
)
def test_a_mistake_gets_one_line(war, words, message):
    status, printed, errors = war(*words.split())
    assert (status, printed, errors.count("\n")) == (2, "", 1)
    assert message in errors


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_prints_the_games_so_far_and_leaves_no_process(workers):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    flags = ["--games", "100000000", "--workers", workers, "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "war", "simulate", *flags],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A test runner started in the background passes on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as command:
        os.close(terminal)
        shown = b""
        while shown.count(b"games/s") < 2:
            shown += os.read(screen, 1024)
        os.killpg(command.pid, signal.SIGINT)
        found = json.loads(command.stdout.read())
    shown += os.read(screen, 65536)
    os.close(screen)

    assert command.returncode == 130
    assert f"Stopped after {found['games']:,} of".encode() in shown
    assert b"Traceback" not in shown
    assert found["mean_rounds"] == simulate(games=found["games"]).mean_rounds
    with pytest.raises(ProcessLookupError):
        os.killpg(command.pid, 0)
