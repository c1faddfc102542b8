"""From the first byte to a table that plays, and every way that can fail."""

import ast
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.visitor import QUIET_DEAL, open_game, play_a_round, wait_until_ready
from tests.checkout import append, build, copy_checkout
from war.site import CHECKOUT
from war.site.runtime import shipped_package
from war.site.tools import bytecode

MOST_BYTES_BEFORE_READY = 5_500_000
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""
ADD_PYTHON = """(text) => {
  const script = Object.assign(document.createElement("script"), { type: "py", text });
  script.addEventListener("py:done", () => (window.isDone = true));
  document.body.append(script);
}"""
START_WORKER = """
import js
from pyscript import create_named_worker
worker = await create_named_worker("/extra/worker.py", "trial")
js.answer = await worker.first_hand(42)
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


def answer_from_python(page, code):
    page.evaluate(ADD_PYTHON, code)
    page.wait_for_function("window.isDone")
    return page.evaluate("window.answer")


def expect_trouble(page, cause, advice):
    expect(page.locator("html")).to_have_attribute("data-trouble", cause)
    expect(page.locator("#trouble-text")).to_be_visible()
    expect(page.locator("#trouble-text")).to_contain_text(advice)
    expect(page.locator("#loading")).to_be_hidden()


def test_first_visit_is_within_its_budget_and_fetches_nothing_twice(host, page):
    open_game(page, f"{host.url}war/")
    paths = [download.path for download in host.downloads]
    assert any(path.endswith(".wasm") for path in paths)
    assert len(paths) == len(set(paths))
    assert sum(download.size for download in host.downloads) <= MOST_BYTES_BEFORE_READY


def test_press_while_loading_is_played_when_ready(host, page):
    open_with_python_held_back(page, host)
    assert 0.8 <= page.locator("#loading-bar").evaluate("bar => bar.position") < 1
    page.get_by_role("button", name=re.compile(r"^Flip")).first.click()
    expect(page.locator("html[data-waiting]:not([data-ready])")).to_be_attached()
    host.let_through.set()
    wait_until_ready(page)
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")
    expect(page.locator("html[data-waiting]")).to_have_count(0)


@pytest.mark.parametrize(("key", "intent"), [("Space", "flip"), ("Enter", "flip"), ("x", "")])
def test_key_while_loading_is_remembered_once(host, page, key, intent):
    open_with_python_held_back(page, host)
    page.keyboard.press(key)
    assert page.evaluate("warBoot.takePress()") == intent
    page.keyboard.press(key)
    assert page.evaluate("warBoot.takePress()") == ""


def test_starts_with_storage_blocked_on_a_host_that_mislabels_webassembly(page, site_url):
    def mislabel(route):
        route.fulfill(body=route.fetch().body(), content_type="application/octet-stream")

    page.add_init_script(BLOCK_STORAGE)
    page.route("**/*.wasm", mislabel)
    play_a_round(open_game(page, site_url + QUIET_DEAL))
    expect(page.locator("html")).to_have_attribute("data-offline", "unsupported")


def test_every_import_in_the_game_works_on_the_cut_library(page, site_url):
    sources = {name: code for name, code in shipped_package().items() if name.endswith(".py")}
    modules = {name.removesuffix(".py").removesuffix("/__init__") for name in sources}
    modules = {name.replace("/", ".") for name in modules}
    for name, code in sources.items():
        package = ".".join(name.split("/")[:-1])
        imported = (module for module, _ in bytecode.imports(ast.parse(code), package))
        modules.update(module for module in imported if module in sys.stdlib_module_names)
    code = f"""
import js, random, traceback, warnings
for module in {sorted(modules)}:
    __import__(module)
random.Random("text"), (10**9000) // (10**4500), warnings.formatwarning("", Warning, "", 1)
try:
    random.rnadom
except AttributeError:
    js.answer = traceback.format_exc()
"""
    assert "Did you mean" in answer_from_python(open_game(page, site_url), code)


def test_worker_starts_on_the_same_runtime(host, page, tmp_path):
    (tmp_path / "worker.py").write_text(WORKER)
    native = {}
    exec(WORKER, native)
    host.sites["/extra/"] = tmp_path
    open_game(page, f"{host.url}war/")
    assert answer_from_python(page, START_WORKER) == native["first_hand"](42)


@pytest.mark.parametrize(
    "file", [".wasm", "game.", "pyodide.asm.mjs", "core-", "error-", "python."]
)
def test_broken_download_is_explained(host, page, visitors, file):
    visitors.expect_errors(".")
    host.cut_short.add(file)
    page.goto(f"{host.url}war/")
    expect_trouble(page, "download", "Check your connection")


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
    expect_trouble(page, "browser", "WebAssembly")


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


def test_exception_while_starting_is_explained_without_a_traceback(page, visitors, tmp_path):
    visitors.expect_errors("the secret cause")
    checkout = copy_checkout(tmp_path)
    append(checkout / "war/web/app.py", "\nraise RuntimeError('the secret cause')\n")
    with Host({"/": build(checkout)}) as host:
        page.goto(host.url)
        expect_trouble(page, "crash", "Try again")
    assert not re.search("Traceback|secret", page.locator("body").inner_text())
