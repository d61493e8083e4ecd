"""Fetching from Debian by pin, and with a private apt. The mirrors here are folders."""

import hashlib
import os

import pytest
from support import run

from toolchain import PinUnavailableError, ToolchainError, debian
from toolchain.debian_pins import MIRROR, unpack_headers
from toolchain.pins import Pin

PACKAGES = "Package: a\nVersion: 1\nArchitecture: amd64\nFilename: a.deb\nSize: 1\n"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The folder that stands for /etc/apt."""
    folder = tmp_path / "etc"
    (folder / "apt.conf.d").mkdir(parents=True)
    (folder / "first.conf").write_text(f'Dir::Etc "{folder}";\n')
    monkeypatch.setenv("APT_CONFIG", str(folder / "first.conf"))
    return folder


def os_release(folder, text='ID=debian\nVERSION_CODENAME="trixie"\n'):
    (folder / "os-release").write_text(text)
    return folder / "os-release"


def test_another_system_is_told_what_it_needs(tmp_path):
    with pytest.raises(ToolchainError, match=r"needs Debian's apt-get.* this is Ubuntu.*container"):
        debian.configured_mirror(os_release(tmp_path, 'NAME="Ubuntu"\nID=ubuntu\nID_LIKE=debian\n'))


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ToolchainError, match="lacks apt-get and dpkg-deb"):
        debian.configured_mirror(os_release(tmp_path))


@pytest.mark.newest_rocm
def test_the_mirror_is_the_machines_own(machine):
    sources = machine / "sources.list"
    sources.write_text("deb file:/mirrors/debian-security trixie-security main\n")
    with pytest.raises(ToolchainError, match="sources name none"):
        debian.configured_mirror(os_release(machine))
    sources.write_text(
        sources.read_text()
        + "deb file:/a-vendor/apt stable main\n"
        + "deb file:/a-vendor/debian trixie stable\n"
        + "deb file:/mirrors/debian trixie main contrib\n"
    )
    assert debian.configured_mirror(os_release(machine)) == "file:/mirrors/debian/"


@pytest.mark.newest_rocm
def test_an_unsigned_mirror_is_refused_even_if_the_machine_would_take_it(machine, tmp_path):
    for suite in ("unstable", "experimental"):
        folder = tmp_path / "mirror/dists" / suite
        (folder / "main/binary-amd64").mkdir(parents=True)
        (folder / "main/binary-amd64/Packages").write_text(PACKAGES)
        digest = hashlib.sha256(PACKAGES.encode()).hexdigest()
        (folder / "Release").write_text(
            f"Suite: {suite}\nSHA256:\n {digest} {len(PACKAGES)} main/binary-amd64/Packages\n"
        )
    (machine / "apt.conf.d/lax").write_text(
        'Acquire::AllowInsecureRepositories "true";\n'
        f'APT::Update::Pre-Invoke {{ "touch {machine}/hook-ran"; }};\n'
    )
    before = sorted(os.listdir(machine))
    apt = debian.PrivateApt(tmp_path / "state", f"file:{tmp_path}/mirror")
    with pytest.raises(ToolchainError, match="is not signed"):
        apt.resolve("a")
    assert sorted(os.listdir(machine)) == before


@pytest.fixture
def pinned(tmp_path, monkeypatch):
    """A small package in an archive of snapshots, and its pin."""
    monkeypatch.setenv("GPUCTYPES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv(MIRROR, f"{tmp_path.as_uri()}/{{date}}/")
    for name in ("usr/include/a/a.h", "usr/lib/liba.so"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(name)
    (tmp_path / "debian-binary").write_text("odd")  # `ar` pads it
    file = "pool/liba-dev_1+ds~exp1_amd64.deb"
    (package := tmp_path / "20260101T000000Z" / file).parent.mkdir(parents=True)
    run("tar", "-cJf", "data.tar.xz", "./usr", cwd=tmp_path)
    run("ar", "r", package, "debian-binary", "data.tar.xz", cwd=tmp_path)
    return Pin("debian@20260101T000000Z", file, hashlib.sha256(package.read_bytes()).hexdigest())


def test_an_old_package_is_found_by_its_date_and_only_its_headers_are_unpacked(pinned, tmp_path):
    unpack_headers(pinned, folder := tmp_path / "unpacked")
    files = {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.*")}
    assert files == {"usr/include/a/a.h": "usr/include/a/a.h"}


def test_a_package_that_is_gone_is_told_from_one_that_was_changed(pinned, tmp_path):
    with pytest.raises(PinUnavailableError, match=rf"(?s)liba-dev_1.*{MIRROR}.*move the pin"):
        unpack_headers(pinned._replace(source="debian@20270101T000000Z"), tmp_path)
    with pytest.raises(ToolchainError, match="wrong checksum") as caught:
        unpack_headers(pinned._replace(sha256="0" * 64), tmp_path)
    assert caught.type is ToolchainError


def test_a_machine_with_no_mirror_is_told_to_name_one(pinned, tmp_path, monkeypatch):
    monkeypatch.delenv(MIRROR)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PinUnavailableError, match=f"(?s)needs Debian's apt-get.*Set {MIRROR}"):
        unpack_headers(pinned, tmp_path)
