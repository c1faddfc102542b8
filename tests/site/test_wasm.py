"""Trimming a WebAssembly module keeps all the code that can still be reached."""

from war.site.runtime.wasm import with_only_exports

TRAP = b"\0\0\x0b"
CALL, REFER = 0x10, 0xD2


def sized(content):
    return bytes([len(content)]) + content


def listed(items):
    return bytes([len(items)]) + b"".join(items)


def body(*code):
    return bytes([0, *code, 0x0B])


def module(exports, bodies):
    """Function 0 is imported, and so is the address of "own". Function 1 is in the table."""
    sections = {
        2: listed([b"\3env\3log\0\0", b"\3GOT\3own\3\x7f\1"]),
        7: listed([sized(name.encode()) + bytes([0, index]) for name, index in exports.items()]),
        9: listed([b"\0\x41\0\x0b" + listed([b"\1"])]),
        10: listed([sized(each) for each in bodies]),
    }
    return b"\0asm\1\0\0\0" + b"".join(bytes([k]) + sized(v) for k, v in sections.items())


def test_code_goes_only_if_no_export_call_reference_or_table_leads_to_it():
    # The call to function 3 is padded to two bytes, as a linker leaves it.
    reached = [body(1), body(CALL, 0x83, 0), body(REFER, 4), body(CALL, 0), body(1, 1)]
    before = module({"main": 2, "own": 5, "spare": 6}, [*reached, body(CALL, 7), body(CALL, 6)])
    after = module({"main": 2, "own": 5}, [*reached, TRAP, TRAP])
    assert with_only_exports(before, {"main"}) == after
