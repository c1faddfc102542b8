"""Offline play and updates, with real builds and a server that really stops."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import QUIET_DEAL, open_game, play_a_round, wait_until_ready
from tests.checkout import append, build, copy_checkout
from war.site.files import read_tree, write_tree
from war.site.release import seal

# A file that both releases have, that differs between them, and that no page loads by itself.
LATE_FILE = "licences.txt"
NEWS = "A line that only the second release has."
IPHONE = """
Object.defineProperty(navigator, "standalone", { value: false });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    checkout = copy_checkout(tmp_path_factory.mktemp("next"))
    append(checkout / "war/engine/game.py", f"\nNEWS = {NEWS!r}\n")
    append(checkout / "LICENSE", NEWS)
    return build(checkout)


@pytest.fixture
def page(host, new_page):
    """Depends on the host so as to close before it."""
    return new_page(service_workers="allow")


def with_extras_renamed(site_folder, folder):
    """The next release after a change to a dialog, made without a build."""
    old, new = "runtime/extras.", "runtime/extras.next."
    site = {
        name.replace(old, new): content.replace(old.encode(), new.encode())
        for name, content in read_tree(site_folder).items()
    }
    [script] = (name for name in site if name.startswith("runtime/python."))
    renamed = script.replace("python.", "python.next.")
    site[renamed] = site.pop(script)
    site["index.html"] = site["index.html"].replace(script.encode(), renamed.encode())
    write_tree(folder, seal(site))
    return folder


def wait_until_saved(page, state="ready"):
    expect(page.locator("html")).to_have_attribute("data-offline", state)
    return page


def visit(page, host, address="war/"):
    return wait_until_saved(open_game(page, host.url + address))


def release_of(page):
    return page.locator("meta[name=war-release]").get_attribute("content")


def has_news(page):
    return NEWS in page.evaluate("async (file) => (await fetch(file)).text()", LATE_FILE)


def cached_releases(page):
    return [name for name in page.evaluate("caches.keys()") if not name.endswith(":pages")]


def come_back(page):
    """What a page hears when the network returns. It then looks for a new release."""
    page.evaluate("dispatchEvent(new Event('online'))")


def wait_for_update(page):
    page.wait_for_function("warOffline.updateReady", polling=50)


def apply_update(page):
    with page.expect_event("load"):
        page.evaluate("void warOffline.applyUpdate()")
    wait_until_saved(wait_until_ready(page))


@pytest.mark.parametrize(
    "like_pages",
    [True, pytest.param(False, marks=pytest.mark.soak)],
    ids=["github-pages", "war-command"],
)
def test_one_visit_saves_everything_and_downloads_nothing_twice(page, site_folder, like_pages):
    with Host({"/war/": site_folder}, like_pages=like_pages) as host:
        visit(page, host)
        times = Counter(download.path.removeprefix("/war/") for download in host.downloads)
    times["index.html"] = times.pop("")
    assert times == dict.fromkeys(read_tree(site_folder).keys() - {"preview.png"}, 1)


def test_link_never_opened_before_plays_with_the_server_stopped(page, host, site_folder):
    visit(page, host)
    host.stop()
    tab = page.context.new_page()
    page.close()
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    play_a_round(visit(tab, host, f"war/index.html?utm_source=chat{QUIET_DEAL}"))
    files = sorted(read_tree(site_folder).keys() - {"preview.png", "sw.js"})
    assert tab.evaluate(
        "(files) => Promise.all(files.map(async (file) => (await fetch(file)).ok))", files
    ) == [True] * len(files)


@pytest.mark.soak
def test_an_update_is_offered_only_between_games(page, host, next_release):
    old = release_of(visit(page, host, f"war/{QUIET_DEAL}"))
    play_a_round(page)
    host.sites["/war/"] = next_release
    come_back(page)
    wait_for_update(page)
    offer = page.get_by_role("button", name="Update")
    expect(offer).to_be_hidden()
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Finish now").click()
    with page.expect_event("load"):
        offer.click()
    assert release_of(wait_until_ready(page)) != old
    expect(page.locator("[data-outcome]")).to_be_attached()


def test_update_fetches_only_changes_and_each_tab_keeps_its_release(
    page, host, site_folder, next_release
):
    old = release_of(visit(page, host))
    other_tab = visit(page.context.new_page(), host)
    host.sites["/war/"] = next_release
    host.downloads.clear()
    come_back(page)
    wait_for_update(page)

    before, after = read_tree(site_folder), read_tree(next_release)
    changed = sorted(name for name in after if after[name] != before.get(name))
    fetched = sorted(path.removeprefix("/war/") or "index.html" for path, _ in host.downloads)
    assert fetched == changed
    assert not has_news(page)

    host.stop()
    apply_update(page)
    assert release_of(page) != old
    assert has_news(page)
    assert not page.evaluate("warOffline.updateReady")

    # The browser may stop an idle service worker at any time, and with it all that it remembers.
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    (old_game,) = (name for name in before if name.startswith("runtime/game."))
    assert not has_news(other_tab)
    assert other_tab.evaluate("async (file) => (await fetch(file)).ok", old_game)

    wait_for_update(other_tab)
    apply_update(other_tab)
    assert cached_releases(page) == [f"war:/war/:{release_of(page)}"]


@pytest.mark.soak
def test_interrupted_update_leaves_the_old_release_working_and_is_taken_up_again(
    page, host, next_release
):
    old = release_of(visit(page, host))
    host.sites["/war/"] = next_release
    host.cut_short.add("runtime/game.")
    page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }""")
    page.reload()
    wait_until_saved(wait_until_ready(page))
    assert (release_of(page), has_news(page)) == (old, False)
    assert not page.evaluate("warOffline.updateReady")

    host.cut_short.clear()
    come_back(page)
    wait_for_update(page)


@pytest.mark.soak
def test_ready_is_judged_from_the_cache_at_each_start_and_each_return(page, host, visitors):
    visit(page, host)
    (cache,) = cached_releases(page)
    page.evaluate("async ([c, file]) => (await caches.open(c)).delete(file)", [cache, LATE_FILE])
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.cut_short.add(LATE_FILE)
    page.reload()
    wait_until_saved(wait_until_ready(page), "failed")
    host.cut_short.clear()
    come_back(page)
    wait_until_saved(page)

    # Any page on this host can do this.
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    visitors.expect_errors("fetching the script")
    page.evaluate("dispatchEvent(new Event('focus'))")
    wait_until_saved(page, "failed")


@pytest.mark.soak
def test_at_the_top_of_a_host_other_projects_are_left_alone(page, host, site_folder, tmp_path):
    host.sites |= {"/": site_folder, "/other/": tmp_path}
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    visit(page, host, "").goto(f"{host.url}other/")
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    for version in ("old", "new"):
        (tmp_path / "their.wasm").write_text(version)
        with page.expect_response("**/their.wasm") as answered:
            text = page.evaluate("fetch('their.wasm', { cache: 'no-cache' }).then((r) => r.text())")
        assert (text, answered.value.from_service_worker) == (version, False)


@pytest.mark.parametrize(("browser_name", "asks"), [("Chrome/140", 1), ("Firefox/140", 0)])
def test_lasting_storage_is_asked_for_after_a_press_and_never_of_a_child(
    new_page, site_url, browser_name, asks
):
    page = new_page(user_agent=browser_name)
    page.add_init_script("window.asks = 0; navigator.storage.persist = async () => ++asks")
    page.route("**/runtime/**", lambda route: None)
    page.goto(site_url, wait_until="domcontentloaded")
    page.keyboard.press("x")
    page.evaluate("document.documentElement.toggleAttribute('data-ready')")
    wait_until_saved(page, "unsupported")
    assert page.evaluate("asks") == 0
    page.keyboard.press("x")
    page.mouse.click(1, 1)
    assert page.evaluate("asks") == asks


@pytest.mark.soak
def test_two_copies_on_one_host_keep_apart_and_a_lost_slash_is_mended(page, host, next_release):
    host.sites["/war/next/"] = next_release
    visit(page, host)
    inner = visit(page.context.new_page(), host, "war/next/")
    host.stop()
    page.reload()
    wait_until_saved(wait_until_ready(page))
    # Only the outer copy's worker hears of an address that has lost its last slash.
    visit(inner, host, f"war/next{QUIET_DEAL}")
    assert inner.url == f"{host.url}war/next/{QUIET_DEAL}"
    assert (has_news(page), has_news(inner)) == (False, True)


def test_chromium_finds_it_installable(playwright, site_url, tmp_path):
    # Nothing can be installed from a private window, which is what other tests use.
    options = {"executable_path": chromium.program(playwright)}
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as profile:
        page = profile.new_page()
        page.route("**/runtime/**", lambda route: route.abort())
        page.goto(site_url)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == site_url


def test_install_offer_and_home_screen_hint_exist_before_python(page, host):
    page.add_init_script(IPHONE)
    host.held_back.add("stdlib.")
    page.goto(f"{host.url}war/")
    assert page.evaluate("""() => {
      const seen = [warOffline.needsHomeScreenHint];
      addEventListener("war-offline", () => seen.push(warOffline.canInstall));
      const prompt = () => seen.push("prompted");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
      warOffline.install();
      return seen;
    }""") == [True, True, "prompted", False]


@pytest.mark.parametrize(
    "service_workers", ["allow", pytest.param("block", marks=pytest.mark.soak)]
)
def test_a_first_visit_whose_extras_were_replaced_goes_on_in_the_new_release(
    host, new_page, visitors, site_folder, tmp_path, service_workers
):
    visitors.expect_errors("Failed to load resource")
    page = new_page(service_workers=service_workers)
    held = []
    page.route("**/runtime/extras.*", lambda route, _: held.append(route), times=1)
    page.goto(f"{host.url}war/{QUIET_DEAL}", wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached")
    play_a_round(page)
    first = release_of(page)
    host.sites["/war/"] = with_extras_renamed(site_folder, tmp_path)
    held[0].continue_()
    expect(page.locator("html[data-ready][data-extras=failed]")).to_be_attached()

    page.get_by_role("button", name="New game").first.click()
    expect(page.locator("dialog#new-game")).to_be_visible()
    assert release_of(page) != first
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")
