"""Programs and the command use the lab with none of the page's libraries installed."""

import subprocess
import sys

PROGRAM = """
import sys
sys.modules["htpy"] = sys.modules["markupsafe"] = None
import war
from war.cli.main import main
rules = war.Rules(round_limit=3)
war.chances(war.Game(rules), 5)
war.compare(rules, rules.replace(peace=True), games=40)._repr_html_()
sys.exit(main(["simulate", "--round-limit=3", "--games=20", "--workers=1"]))
"""


def test_the_lab_needs_no_htpy():
    assert b"Who wins" in subprocess.check_output([sys.executable, "-c", PROGRAM])
