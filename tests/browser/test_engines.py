"""The runtime keeps away from the features that crash real browsers."""

import json
import shutil

import pytest

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import QUIET_DEAL, Visitors, open_game, play_a_round, run_python

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
DEVICES = {
    "iphone": (f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI} Mobile", "iPhone"),
    "ipad": (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605", "MacIntel"),
    "other": ("Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0", "Linux x86_64"),
}
# Runs ahead of Pyodide, in the page and in each worker. As on a real device, only the page can
# see that there is a touch screen.
SPY = """
Object.defineProperty(navigator, "platform", { value: PLATFORM });
if (globalThis.document) Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
globalThis.compiled = [];
for (const name of ["Module", "compile", "instantiate"]) {
  const note = ([code]) => code.byteLength && compiled.push([...new Uint8Array(code)]);
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (real, self, values) => (note(values), Reflect.apply(real, self, values)),
    construct: (real, values) => (note(values), new real(...values)),
  });
}
"""
START_LAB_WORKER = """
from pyscript import create_named_worker
await create_named_worker("static/lab_worker.py", "trial");
"""
TYPES, CODE, FUNCTION_TYPE, GC_INSTRUCTION = 1, 10, 0x60, 0xFB
# What one launch in a hundred does unasked, but sampling far more often.
HEAP_PROFILER = (
    "--enable-features=HeapProfilerReporting:stable-probability/1.0/nonstable-probability/1.0"
    "/renderer-sampling-rate-bytes/10000"
)


def number_at(code, at):
    """A LEB128 number, and where it ends."""
    end = next(i for i in range(at, len(code)) if code[i] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * i for i, byte in enumerate(code[at:end])), end


def sections_of(module):
    sections, at = {}, 8
    while at < len(module):
        size, start = number_at(module, at + 1)
        sections[module[at]], at = module[start : start + size], start + size
    return sections


def has_gc_types(module):
    types = sections_of(module).get(TYPES, b"\0")
    count, at = number_at(types, 0)
    for _ in range(count):
        if types[at] != FUNCTION_TYPE:
            return True
        parameters, at = number_at(types, at + 1)
        results, at = number_at(types, at + parameters)
        at += results
    return False


def uses_gc(module):
    """For the small modules that Pyodide makes as it starts, in which no other byte is 0xFB."""
    return has_gc_types(module) or GC_INSTRUCTION in sections_of(module).get(CODE, b"")


def test_the_interpreter_itself_has_no_wasm_gc_types(site_folder):
    (interpreter,) = site_folder.glob("runtime/*/*.wasm")
    assert not has_gc_types(interpreter.read_bytes())


@pytest.mark.soak
@pytest.mark.parametrize("device", DEVICES)
def test_only_ios_is_kept_from_wasm_gc_in_page_and_worker(new_page, site_folder, tmp_path, device):
    agent, platform = DEVICES[device]
    site = shutil.copytree(site_folder, tmp_path / "site")
    (script,) = site.glob("runtime/python.*.js")
    script.write_bytes(SPY.replace("PLATFORM", json.dumps(platform)).encode() + script.read_bytes())
    page = new_page(user_agent=agent)
    with Host({"/": site}) as host:
        run_python(open_game(page, host.url), START_LAB_WORKER)
        modules = [each.evaluate("compiled") for each in (page, *page.workers)]
        page.close()
    found = [any(uses_gc(bytes(module)) for module in each) for each in modules]
    assert found == [device == "other"] * 2


@pytest.mark.parametrize("starts", [1, pytest.param(30, marks=pytest.mark.soak)])
def test_the_tab_survives_chromiums_heap_profiler(playwright, site_url, starts):
    with chromium.launch(playwright, HEAP_PROFILER) as browser:
        visitors = Visitors(browser)
        for _ in range(starts):
            page = open_game(visitors.new_page(), site_url + QUIET_DEAL)
            play_a_round(page)
            # The crash is a matter of chance, and this is not.
            assert not run_python(page, "import pyodide.ffi; pyodide.ffi.can_run_sync()")
            assert not visitors.close()


@pytest.mark.soak
def test_sharp_chooses_the_same_cards_in_the_page(new_page, site_url):
    code = """
from war import Game, Rules
from war.players import STRATEGIES, play_out
games = [Game(Rules.preset("tactics", one_pass=ends, round_limit=8), 1) for ends in (True, False)]
for game in games:
    play_out(game, [STRATEGIES["sharp"]] * 2)
chosen = " ".join(game.record.choices.hex() for game in games)
"""
    native = {}
    exec(code, native)
    assert run_python(open_game(new_page(), site_url), f"{code}chosen") == native["chosen"]
