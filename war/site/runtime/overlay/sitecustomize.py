"""Runs in the browser before Pyodide's own imports, to make them and the game's quicker."""

import gc
import marshal
import sys
from _struct import Struct
from importlib.machinery import ModuleSpec
from types import ModuleType

# A zip entry's mark, its size, and the length of its name.
ENTRY_HEADER = Struct("<4s18xIH2x")
ENTRY_MARK = b"PK\3\4"
PYC_HEADER_SIZE = 16


class BytecodeImporter:
    """Imports from the build's archives, which are uncompressed and hold only current bytecode.

    Unlike Python's own importer, it lets a package's modules lie in several archives.
    """

    def __init__(self) -> None:
        self._modules: dict[str, tuple[str, memoryview]] = {}

    def add(self, path: str) -> None:
        with open(path, "rb") as file:  # noqa: PTH123 - pathlib is never loaded
            archive = memoryview(file.read())
        end = 0
        while True:
            mark, size, name_length = ENTRY_HEADER.unpack_from(archive, end)
            if mark != ENTRY_MARK:
                return
            start = end + ENTRY_HEADER.size + name_length
            entry, end = str(archive[start - name_length : start], "utf-8"), start + size
            name = entry.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            self._modules[name] = f"{path}/{entry}", archive[start + PYC_HEADER_SIZE : end]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        file = self._modules[name][0]
        is_package = file.endswith("/__init__.pyc")
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        """Leaves Python to make an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        name = vars(module)["__spec__"].name
        module.__file__, bytecode = self._modules[name]
        exec(marshal.loads(bytecode), vars(module))


# python.js adds the game's archives.
importer = BytecodeImporter()
importer.add(next(path for path in sys.path if path.endswith(".zip")))
# After the modules that are built in, and before the search of the path.
sys.meta_path.insert(-1, importer)

# Starting makes next to no garbage. python.js turns the collector on again.
gc.disable()
