"""Fetches Debian's newest packages with apt, in a state of its own, and installs nothing."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Iterable

from .download import say
from .pins import ToolchainError

KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")

# Each of these changes the machine, or lets an unsigned package in.
_UNWANTED_SETTINGS = (
    "APT::Update::Pre-Invoke",
    "APT::Update::Post-Invoke",
    "APT::Update::Post-Invoke-Success",
    "APT::Get::AllowUnauthenticated",
    "Acquire::AllowInsecureRepositories",
    "Acquire::AllowWeakRepositories",
    "Acquire::AllowDowngradeToInsecureRepositories",
)


def configured_mirror(os_release: Path = Path("/etc/os-release")) -> str:
    """The address from which this machine takes Debian itself."""
    needs = "this needs Debian's apt-get, dpkg-deb and debian-archive-keyring, and a Debian mirror"
    advice = "Run it on Debian, or in a debian:stable container."
    text = os_release.read_text() if os_release.exists() else ""
    system = dict(re.findall(r'(?m)^(\w+)="?(.*?)"?$', text))
    missing = [name for name in ("apt-get", "dpkg-deb") if not shutil.which(name)]
    missing += [] if KEYRING.exists() else [str(KEYRING)]
    if system.get("ID") != "debian":
        raise ToolchainError(f"{needs}, but this is {system.get('NAME', 'not Debian')}. {advice}")
    if missing:
        raise ToolchainError(f"{needs}, but this machine lacks {' and '.join(missing)}. {advice}")

    suites = {system.get("VERSION_CODENAME"), "oldstable", "stable", "testing", "unstable", "sid"}
    listing = ("indextargets", "--no-release-info", "--format=$(RELEASE) $(REPO_URI)")
    sources = [line.split() for line in apt("apt-get", *listing, "Component: main").splitlines()]
    # Other vendors name their suites after Debian's, but seldom their folder.
    mirrors = [address for suite, address in sources if suite in suites]
    if not mirrors:
        raise ToolchainError(f"{needs}, but apt's sources name none for this release. {advice}")
    return max(mirrors, key=lambda address: "debian" in address.split("/")[-2])


class PrivateApt:
    """apt as on an empty machine that follows `experimental`. The proxy settings still hold."""

    def __init__(
        self, folder: Path, mirror: str, suites: Iterable[str] = ("unstable", "experimental")
    ) -> None:
        self.archives = folder / "archives"
        for name in ("lists/partial", "archives/partial", "empty"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / "status").touch()
        sources = folder / "sources.list"
        sources.touch(mode=0o600)  # the address may hold a password
        sources.write_text(
            "".join(
                f"deb [arch=amd64 signed-by={KEYRING}] {mirror} {suite} main\n" for suite in suites
            )
        )
        settings = {
            "Dir::State": folder,
            "Dir::State::lists": folder / "lists",
            "Dir::State::status": folder / "status",
            "Dir::Cache": folder,
            "Dir::Cache::archives": self.archives,
            "Dir::Log": folder,
            "Dir::Etc::sourcelist": sources,
            "Dir::Etc::sourceparts": folder / "empty",
            "Dir::Etc::preferences": folder / "empty/none",
            "Dir::Etc::preferencesparts": folder / "empty",
            "APT::Default-Release": "experimental",
            "APT::Install-Recommends": "false",
            "APT::Install-Suggests": "false",
            "APT::Update::Error-Mode": "any",  # or old lists would pass for new ones
            "APT::Sandbox::User": "root",  # its own user cannot write in our folder
            "Acquire::Languages": "none",
        }
        self.configuration = folder / "apt.conf"
        self.configuration.write_text(
            "".join(f"#clear {name};\n" for name in _UNWANTED_SETTINGS)
            + "".join(f'{name} "{value}";\n' for name, value in settings.items())
        )

    def resolve(self, *packages: str) -> dict[str, str]:
        """The newest versions of these packages, and of all that they depend on."""
        self._run("update")
        plan = self._run("install", "--simulate", *packages)
        return dict(re.findall(r"(?m)^Inst (\S+) \((\S+)", plan))

    def describe(self, *packages: str) -> list[dict[str, str]]:
        """The fields that Debian's signed lists give for each `name=version`."""
        self._run("update")
        texts = [self._run("show", package, program="apt-cache") for package in packages]
        return [dict(re.findall(r"(?m)^(\w+): (.*)", text)) for text in texts]

    def unpack(self, versions: dict[str, str], root: Path) -> None:
        say(f"Unpacking {len(versions)} Debian packages into {root}")
        self._run("clean")
        wanted = [f"{name}={version}" for name, version in versions.items()]
        self._run("install", "--download-only", "--yes", *wanted)
        for package in self.archives.glob("*.deb"):
            if subprocess.run(["dpkg-deb", "--extract", package, root], check=False).returncode:
                raise ToolchainError(f"cannot unpack {package}")
        self._run("clean")

    def _run(self, *arguments: str, program: str = "apt-get") -> str:
        return apt(program, f"--config-file={self.configuration}", *arguments)


def apt(*command: str) -> str:
    environment = {**os.environ, "LC_ALL": "C"}  # we read what it prints
    process = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if process.returncode:
        raise ToolchainError(f"failed: {' '.join(command)}\n{process.stdout}{process.stderr}")
    return process.stdout
