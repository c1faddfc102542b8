"""Just enough of WebAssembly's binary format to drop exports, and the code that only they reach."""

import re
from collections.abc import Collection, Iterator

from war.site import BuildError

_HEADER_SIZE = 8
_IMPORTS, _GLOBALS, _EXPORTS, _START, _ELEMENTS, _CODE = 2, 6, 7, 8, 9, 10
_FUNCTION, _GLOBAL = 0, 3
_NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
# call, return_call and ref.func. Other bytes may look like these, which only keeps more.
_REFERENCE = re.compile(rb"[\x10\x12\xd2](?=(" + _NUMBER + rb"))")
_BODY_THAT_TRAPS = b"\x00\x00\x0b"


def with_only_exports(wasm: bytes, wanted: Collection[str]) -> bytes:
    """Drops all other exports, but for those that the module also imports.

    Every function keeps its number, even if it loses its body.
    """
    sections = list(_sections(wasm))
    section = dict(sections)
    imports = list(_imports(section[_IMPORTS]))
    imported = {name for name, _ in imports}
    exports = [
        (name, kind, index)
        for name, kind, index in _exports(section[_EXPORTS])
        if name.decode() in wanted or name in imported
    ]
    first = sum(kind == _FUNCTION for _, kind in imports)
    bodies = dict(enumerate(_bodies(section[_CODE]), first))

    waiting = [index for _, kind, index in exports if kind == _FUNCTION]
    waiting += _references(section.get(_GLOBALS, b""))
    for listing in (section.get(_START, b""), section.get(_ELEMENTS, b"")):
        waiting += (_number(each, 0)[0] for each in re.findall(_NUMBER, listing))
    unreached = set(bodies)
    while waiting:
        if (index := waiting.pop()) in unreached:
            unreached.remove(index)
            waiting += _references(bodies[index])
    bodies |= dict.fromkeys(unreached, _BODY_THAT_TRAPS)

    listed = (_sized(name) + bytes([kind]) + _written(index) for name, kind, index in exports)
    changed = {
        _EXPORTS: _written(len(exports)) + b"".join(listed),
        _CODE: _written(len(bodies)) + b"".join(map(_sized, bodies.values())),
    }
    parts = (bytes([kind]) + _sized(changed.get(kind, content)) for kind, content in sections)
    return wasm[:_HEADER_SIZE] + b"".join(parts)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER_SIZE
    while at < len(wasm):
        kind, (content, at) = wasm[at], _bytes(wasm, at + 1)
        yield kind, content


def _imports(section: bytes) -> Iterator[tuple[bytes, int]]:
    count, at = _number(section, 0)
    for _ in range(count):
        _module, at = _bytes(section, at)
        name, at = _bytes(section, at)
        kind, (_type, at) = section[at], _number(section, at + 1)
        if kind not in (_FUNCTION, _GLOBAL):
            raise BuildError(f"war/site/runtime/wasm.py cannot read the import of {name.decode()}")
        at += kind == _GLOBAL  # whether it can be changed
        yield name, kind


def _exports(section: bytes) -> Iterator[tuple[bytes, int, int]]:
    count, at = _number(section, 0)
    for _ in range(count):
        name, at = _bytes(section, at)
        kind, (index, at) = section[at], _number(section, at + 1)
        yield name, kind, index


def _bodies(section: bytes) -> Iterator[bytes]:
    count, at = _number(section, 0)
    for _ in range(count):
        body, at = _bytes(section, at)
        yield body


def _references(code: bytes) -> list[int]:
    return [_number(each, 0)[0] for each in set(_REFERENCE.findall(code))]


def _number(data: bytes, at: int) -> tuple[int, int]:
    """A number in LEB128, seven bits to a byte, and the place after it."""
    more, low = divmod(data[at], 128)
    high, end = _number(data, at + 1) if more else (0, at + 1)
    return high * 128 + low, end


def _bytes(data: bytes, at: int) -> tuple[bytes, int]:
    size, start = _number(data, at)
    return data[start : start + size], start + size


def _written(number: int) -> bytes:
    high, low = divmod(number, 128)
    return bytes([low + 128]) + _written(high) if high else bytes([low])


def _sized(content: bytes) -> bytes:
    return _written(len(content)) + content
