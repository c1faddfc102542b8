import json

from tests.checkout import run_python
from war.site import CHECKOUT


def test_play_script_simulates_where_workers_are_spawned(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import multiprocessing\nmultiprocessing.set_start_method('spawn', force=True)"
    )
    command = ["simulate", "--games", "2000", "--workers", "2", "--json"]
    done = run_python(tmp_path, CHECKOUT / "scripts/play.py", *command, PYTHONPATH=str(tmp_path))
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["games"] == 2000
