"""The built site, for every test that needs it."""

import os
from pathlib import Path

import pytest

from war.site.build import build_site


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory) -> Path:
    """The site, built once. WAR_SITE names a folder that is already built. Never change it."""
    if built := os.environ.get("WAR_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder
