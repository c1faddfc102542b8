import pytest

from war.site import BuildError
from war.site.files import read_tree
from war.site.folder import RECEIPT, write_site


def test_rebuild_removes_its_old_files_and_keeps_everybody_elses(tmp_path):
    write_site(tmp_path, {"index.html": b"one", "old/game.bin": b"one"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"two"})
    assert read_tree(tmp_path) == {"CNAME": b"mine", "index.html": b"two"}
    assert not (tmp_path / "old").exists()


def test_rebuild_will_not_replace_a_file_that_was_added(tmp_path):
    write_site(tmp_path, {"index.html": b"one"})
    (tmp_path / "preview.png").write_bytes(b"mine")
    with pytest.raises(BuildError, match=r"preview\.png"):
        write_site(tmp_path, {"index.html": b"two", "preview.png": b"ours"})
    assert read_tree(tmp_path) == {"index.html": b"one", "preview.png": b"mine"}


def test_a_folder_counts_as_empty_with_only_what_git_or_a_file_manager_leaves(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".DS_Store").touch()
    (tmp_path / "essay.txt").touch()
    with pytest.raises(BuildError, match=r"holds essay\.txt"):
        write_site(tmp_path, {"index.html": b"one"})
    (tmp_path / "essay.txt").unlink()
    write_site(tmp_path, {"index.html": b"one"})
    assert {path.name for path in tmp_path.iterdir()} == {
        ".git",
        ".DS_Store",
        RECEIPT,
        "index.html",
    }


def test_damaged_receipt_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "neighbour").write_bytes(b"mine")
    write_site(tmp_path / "site", {"index.html": b"one"})
    (tmp_path / "site" / RECEIPT).write_text("index.html\n\n../neighbour\n")
    write_site(tmp_path / "site", {"index.html": b"two"})
    assert (tmp_path / "neighbour").exists()
