"""The modules that ship with the start. They can play an ordinary game, or Little ones, to its end.

Every other module is in the extras, and may be imported from these only inside a function, once
the page has waited for it: see `Action.needs_extras` and `Opening.needs_extras`.
"""

from collections.abc import Iterable
from fnmatch import fnmatchcase

# In each package, the modules that go. The package's own __init__.py goes with them.
WITH_THE_START = {
    "war": "",
    "war.text": "*",
    "war.engine": "*",
    "war.link": "*",
    "war.maths": "facts work",
    "war.saves": (
        "buffered ledger missed_facts profiles saved_game slots statistics stickers storage store "
        "tally values"
    ),
    "war.ui": "*",
    "war.markup": "blocks cards controls faces",
    "war.table": "",
    "war.table.hand": "days",
    "war.table.play": "*",
    "war.table.view": "*",
    "war.table.words": "*",
    "war.table.rulebook": "rule_labels",
    "war.table.screens": "ending first_paint frame lead_chart middle seats track",
    "war.family": "album growth household prize score settings switch",
    "war.together": "shared_games",
    "war.app": "app arrival branches dialogs next_game notices panels routing session tab",
    "war.web": "app dialogs dom extras loading pacer patching presses screen",
    "war.web.felt": "*",
    "war.web.devices": "address awake browser language notation offline sound speech storage",
}


def with_the_start(modules: Iterable[str]) -> set[str]:
    def is_listed(module: str) -> bool:
        package, _, name = module.rpartition(".")
        patterns = WITH_THE_START.get(package, "").split()
        return module in WITH_THE_START or any(fnmatchcase(name, each) for each in patterns)

    return set(filter(is_listed, modules))
