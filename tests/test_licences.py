import pygame

from tools.release import licences


def test_the_notices_hold_the_gpl_and_name_the_versions(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "PACKAGES", ("PyYAML", "ifaddr"))  # The rest may be only where it is built.
    monkeypatch.setattr(licences, "_pythons_licence", lambda: __file__)
    folder = licences.gather(tmp_path / "licences")
    assert "GNU GENERAL PUBLIC LICENSE" in (folder / "GPL-3.txt").read_text()
    assert f"pygame-ce {pygame.__version__}" in (folder / "versions.txt").read_text()
    assert all(any((folder / name).iterdir()) for name in licences.PACKAGES)
