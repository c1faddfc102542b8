"""Puts the finished site into the wheel, so that an installed `war` needs no Node or network.

Without Node.js the wheel has the rules, the lab and their commands, and no site.
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # An editable install builds from the checkout, afresh each time.
            return
        sys.path.insert(0, self.root)
        from war.site import CHECKOUT, BuildError, NoNodeError
        from war.site.build import FINISHED_SITE, assemble
        from war.site.files import write_tree

        self._scratch = tempfile.TemporaryDirectory(prefix="war-wheel-")
        try:
            folder = Path(self._scratch.name)
            write_tree(folder, assemble(folder))
        except NoNodeError:
            self.app.display_warning("With no Node.js 20, War is installed without its page.")
            return
        except BuildError as error:
            sys.exit(f"war: {error}")
        place_in_wheel = FINISHED_SITE.relative_to(CHECKOUT).as_posix()
        build_data["force_include"][self._scratch.name] = place_in_wheel

    def finalize(self, *_: Any, **__: Any) -> None:
        if self._scratch:
            self._scratch.cleanup()
