import threading
from http.client import HTTPConnection

import pytest

from war.site.server import SiteServer


@pytest.fixture
def get(tmp_path):
    site = tmp_path / "site"
    (site / "art").mkdir(parents=True)
    for name in ("index.html", "a.mjs", "a.wasm", "../private.txt"):
        (site / name).write_text(name)
    with SiteServer(site) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        connection = HTTPConnection("127.0.0.1", server.port)

        def request(path, headers=()):
            connection.request("GET", path, headers=dict(headers))
            response = connection.getresponse()
            return response.status, response.headers, response.read()

        yield request
        connection.close()
        server.shutdown()


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/?seed=1", "text/html"), ("/a.mjs", "text/javascript"), ("/a.wasm", "application/wasm")],
)
def test_sends_the_types_that_browsers_insist_on(get, path, kind):
    _, headers, _ = get(path)
    assert headers.get_content_type() == kind


def test_sends_a_file_again_only_when_it_has_changed(get, tmp_path):
    _, headers, _ = get("/")
    known = {"If-None-Match": headers["ETag"]}
    assert get("/", known)[::2] == (304, b"")
    (tmp_path / "site/index.html").write_text("newer")
    assert get("/", known)[::2] == (200, b"newer")


@pytest.mark.parametrize(
    "path", ["/nothing", "/art", "/../private.txt", "/%2e%2e/private.txt", "/%00"]
)
def test_serves_only_the_sites_files(get, path):
    assert get(path)[0] == 404
