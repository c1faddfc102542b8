"""From the first byte to a table that plays, and every way that can fail."""

import ast
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.visitor import QUIET_DEAL, open_game, play_a_round, run_python, wait_until_ready
from war.site import CHECKOUT
from war.site.runtime import shipped_package
from war.site.tools import bytecode

MOST_BYTES_BEFORE_READY = 4_350_000
# test_extras.py holds that these come later.
AFTER_READY = r"extras\.|/art/|/css/|stickers|sound"
# Pyodide runs out of JavaScript's stack here, before Python's own limit is reached.
FATAL = "import json; json.loads('[' * 999_999)"
READ_DOWNLOADS = "Promise.all([...warBoot.responses.values()].map((each) => each.clone().blob()))"
# Each browser is the last of its kind below the floor, without the feature that sets it.
OLD_BROWSERS = {
    "safari": "delete window.DecompressionStream",
    "chrome": "CSS.supports = (_, value) => !value.includes('cq')",
    "firefox": "window.Worker = class { terminate() {} }",
}
AN_IPAD = """Object.defineProperties(
  navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } })"""
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""
START_WORKER = """
from pyscript import create_named_worker
worker = await create_named_worker("/extra/worker.py", "trial")
await worker.first_hand(42)
"""
WORKER = """
from war import Game, Rules
def first_hand(seed):
    return " ".join(map(str, Game(Rules(), seed=seed).hands[0]))
__export__ = ["first_hand"]
"""


@pytest.fixture
def page(cold_page):
    return cold_page


def open_with_python_held_back(page, host):
    host.held_back.add("stdlib.")
    page.goto(f"{host.url}war/{QUIET_DEAL}")
    expect(page.locator("#loading-text")).to_have_text(re.compile(r"Loading… [89]\d%"))


def open_changed(page, site_url, change):
    def serve(route):
        route.fulfill(body=change(route.fetch().text()), content_type="text/html")

    page.route(site_url, serve)
    page.goto(site_url)


def expect_trouble(page, cause, advice):
    expect(page.locator("html")).to_have_attribute("data-trouble", cause)
    expect(page.locator("#trouble-text")).to_be_visible()
    expect(page.locator("#trouble-text")).to_contain_text(advice)
    expect(page.locator("#loading")).to_be_hidden()


def test_first_visit_is_within_its_budget_and_plays_a_press_made_while_loading(host, page):
    open_with_python_held_back(page, host)
    assert 0.8 <= page.locator("#loading-bar").evaluate("bar => bar.position") < 1
    page.get_by_role("button", name=re.compile(r"^Flip")).first.click()
    expect(page.locator("html[data-waiting]:not([data-ready])")).to_be_attached()
    expect(page.locator("#loading-text")).to_contain_text("Your press will play")
    host.let_through.set()
    wait_until_ready(page)
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")
    expect(page.locator("html[data-waiting]")).to_have_count(0)

    paths = [download.path for download in host.downloads]
    assert any(path.endswith(".wasm") for path in paths)
    assert len(paths) == len(set(paths))
    size = sum(size for path, size in host.downloads if not re.search(AFTER_READY, path))
    assert size <= MOST_BYTES_BEFORE_READY


@pytest.mark.parametrize(("key", "intent"), [("Space", "flip"), ("Enter", "flip"), ("x", "")])
def test_key_while_loading_is_remembered_once(host, page, key, intent):
    open_with_python_held_back(page, host)
    page.keyboard.press(key)
    assert page.evaluate("warBoot.takePresses()").strip() == intent
    page.keyboard.press(key)
    assert page.evaluate("warBoot.takePresses()").strip() == ""


@pytest.mark.soak
def test_starts_with_storage_blocked_on_a_host_that_mislabels_webassembly(page, site_url):
    def mislabel(route):
        route.fulfill(body=route.fetch().body(), content_type="application/octet-stream")

    page.add_init_script(BLOCK_STORAGE)
    page.route("**/*.wasm", mislabel)
    play_a_round(open_game(page, site_url + QUIET_DEAL))
    expect(page.locator("html")).to_have_attribute("data-offline", "unsupported")


def test_every_import_in_the_game_works_on_the_cut_library(new_page, site_url):
    sources = {name: code for name, code in shipped_package().items() if name.endswith(".py")}
    modules = {name.removesuffix(".py").removesuffix("/__init__") for name in sources}
    modules = {name.replace("/", ".") for name in modules}
    for name, code in sources.items():
        package = ".".join(name.split("/")[:-1])
        imported = (module for module, _ in bytecode.imports(ast.parse(code), package))
        modules.update(module for module in imported if module in sys.stdlib_module_names)
    code = f"""
import random, traceback, warnings
for module in {sorted(modules)}:
    __import__(module)
random.Random("text"), (10**9000) // (10**4500), warnings.formatwarning("", Warning, "", 1)
try:
    random.rnadom
except AttributeError:
    answer = traceback.format_exc()
answer
"""
    assert "Did you mean" in run_python(open_game(new_page(), site_url), code)


@pytest.mark.soak
def test_worker_starts_on_the_same_runtime(host, page, tmp_path):
    (tmp_path / "worker.py").write_text(WORKER)
    native = {}
    exec(WORKER, native)
    host.sites["/extra/"] = tmp_path
    open_game(page, f"{host.url}war/")
    assert run_python(page, START_WORKER) == native["first_hand"](42)


@pytest.mark.parametrize(
    "file", [".wasm", "game.", "pyodide.asm.mjs", "core-", "error-", "python."]
)
def test_broken_download_is_explained(host, page, visitors, file):
    visitors.expect_errors(".")
    host.cut_short.add(file)
    page.goto(f"{host.url}war/")
    expect_trouble(page, "download", "Check your connection")


@pytest.mark.soak
def test_try_again_recovers_from_a_missing_file(page, visitors, site_url):
    visitors.expect_errors("404", "could not be read")
    page.route("**/stdlib.*", lambda route: route.fulfill(status=404), times=1)
    page.goto(site_url)
    expect_trouble(page, "download", "try again")
    page.locator("#trouble-retry").click()
    page.wait_for_selector("html[data-ready]", state="attached")


def test_no_webassembly_is_explained(page, site_url):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    expect_trouble(page, "webassembly", "Lockdown Mode")


@pytest.mark.parametrize("browser_name", OLD_BROWSERS)
def test_a_browser_below_the_floor_is_told_the_floor(host, page, browser_name):
    page.add_init_script(OLD_BROWSERS[browser_name])
    page.goto(f"{host.url}war/")
    expect_trouble(page, "browser", "Safari 16.4, Firefox 114, Chrome 105")
    assert not any(download.path.endswith(".wasm") for download in host.downloads)


def test_an_old_ipad_that_reads_no_other_script_or_style_is_told_to_update(page, site_url):
    def keep_the_first_script(text):
        end = text.index("</script>", text.index("warTrouble"))
        return f"{text[:end]}</script>{text[text.index('</head>') :]}"

    page.add_init_script(f"{AN_IPAD}; {OLD_BROWSERS['safari']}")
    open_changed(page, site_url, keep_the_first_script)
    expect_trouble(page, "ios", "Another browser will not help")
    expect(page.locator("#trouble-text")).to_be_in_viewport(ratio=1)


def test_the_first_script_is_in_a_syntax_that_any_browser_reads():
    code = re.sub(
        r'//.*|/\*.*\*/|"[^"\n]*"', "0", (CHECKOUT / "static/trouble.js").read_text("utf-8")
    )
    assert (
        re.findall(r"=>|`|\?[.?]|\.\.\.|catch \{|,\s*\)|\b(?:let|const|class|async|of)\b", code)
        == []
    )


@pytest.mark.parametrize(
    "file", ["stdlib.", pytest.param("pyodide.asm.mjs", marks=pytest.mark.soak)]
)
def test_a_stalled_download_offers_to_try_again_and_may_still_finish(host, page, file):
    page.clock.install()
    host.held_back.add(file)
    page.goto(f"{host.url}war/", wait_until="domcontentloaded")
    expect(page.locator("#loading-text")).to_have_text(re.compile(r"Starting…|[89]\d%"))
    page.wait_for_function(f"warBoot.responses.size === {1 if file == 'stdlib.' else 3}")
    page.evaluate(READ_DOWNLOADS)
    page.clock.fast_forward(20_000)
    expect_trouble(page, "stalled", "try again")
    expect(page.locator("#trouble-retry")).to_be_visible()
    host.let_through.set()
    wait_until_ready(page)
    expect(page.locator("#trouble")).to_be_hidden()
    page.clock.fast_forward(60_000)
    expect(page.locator("html[data-trouble]")).to_have_count(0)


def test_no_javascript_is_explained(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    assert "JavaScript" in page.locator("body").inner_text()


def test_opening_the_file_is_explained(page, visitors, site_folder):
    visitors.expect_errors("file://")
    page.goto((site_folder / "index.html").as_uri())
    expect_trouble(page, "file", "scripts/play.py")


def test_repository_served_without_a_build_is_explained(page):
    with Host({"/war/": CHECKOUT}) as host:
        page.goto(f"{host.url}war/")
        expect_trouble(page, "unbuilt", "war build")
        expect(page.locator('[data-seat="0"]')).to_be_visible()


@pytest.mark.parametrize(
    "code", ["raise RuntimeError('the secret cause')", FATAL], ids=["exception", "fatal"]
)
def test_a_fault_while_starting_is_explained_without_a_traceback(page, visitors, site_url, code):
    visitors.expect_errors("." if code == FATAL else "the secret cause")
    open_changed(page, site_url, lambda text: text.replace("gc.disable()", code))
    expect_trouble(page, "crash", "Try again")
    assert not re.search("Traceback|secret", page.locator("body").inner_text())


def test_python_dying_under_an_open_dialog_shows_a_way_back(new_page, visitors, site_url):
    visitors.expect_errors(".")
    page = open_game(new_page(), site_url)
    page.evaluate("document.querySelector('[data-intent=new-game]').click()")
    run_python(page, f"import js; js.die = lambda: exec({FATAL!r})")
    page.evaluate("void setTimeout(die)")
    expect_trouble(page, "stopped", "last saved")
    page.locator("#trouble-retry").click(trial=True)
