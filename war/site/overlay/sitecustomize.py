"""Runs in the browser before Pyodide's own imports, to make them and the game's quicker."""

import gc
import marshal
import sys
import zipimport
from types import CodeType
from typing import Any

ZIP_ENTRY_HEADER_SIZE = 30
PYC_HEADER_SIZE = 16


class BytecodeImporter(zipimport.zipimporter):
    """Imports from the build's archives, which are uncompressed and hold only current bytecode.

    Python's own importer opens the archive and decodes the module twice for every import.
    """

    def get_filename(self, fullname: str) -> str:
        return f"{self.archive}/{self._entry_name(fullname)}"

    def get_code(self, fullname: str) -> CodeType:
        if self.archive not in _archives:
            with open(self.archive, "rb") as file:  # noqa: PTH123 - pathlib is not loaded yet
                _archives[self.archive] = memoryview(file.read())
        name = self._entry_name(fullname)
        offset = _directories[self.archive][name][4]
        start = offset + ZIP_ENTRY_HEADER_SIZE + len(name.encode()) + PYC_HEADER_SIZE
        code: CodeType = marshal.loads(_archives[self.archive][start:])
        return code

    def _entry_name(self, fullname: str) -> str:
        suffix = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return self.prefix + fullname.rpartition(".")[2] + suffix


_archives: dict[str, memoryview] = {}
_directories: dict[str, Any] = vars(zipimport)["_zip_directory_cache"]

sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()

# Starting makes next to no garbage. python.js turns the collector on again.
gc.disable()
