"""Takes the place of pyodide._package_loader, with only what Pyodide's start asks of it.

The site installs no packages, and the real one imports zipfile, shutil and every compressor.
"""

import site
from pathlib import Path

SITE_PACKAGES = Path(site.getsitepackages()[0])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """Does nothing, since the site loads no packages."""
