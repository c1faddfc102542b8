"""The one game that is played on a site before it is published."""

import pytest

from scripts.try_site import faults_in_a_game


@pytest.mark.soak
def test_it_passes_a_sound_site_and_fails_one_with_a_file_cut_short(host, visitors):
    visitors.expect_errors(".")
    address = f"{host.url}war/"
    assert faults_in_a_game(visitors.new_page(reduced_motion="reduce"), address) == []
    host.cut_short.add("runtime/stdlib.")
    assert faults_in_a_game(visitors.new_page(), address)[0] == "The game did not start."
