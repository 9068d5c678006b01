"""The download for macOS: the app in a disk image, signed, and notarised if we are told how."""

import json
import os
import platform
from pathlib import Path

from installers.bundle_details import signing_identity
from installers.freeze import freeze
from installers.product import BUILD, NAME, download
from installers.tools import Tool
from installers.work import expect, fresh, replacing, run, say

TOOLS = tuple(
    Tool(name, advice="run 'xcode-select --install'")
    for name in ("codesign", "ditto", "hdiutil", "install_name_tool", "lipo", "xcrun")
)

APP = f"{NAME}.app"
IMAGE = download(f"macos-{platform.machine()}", ".dmg")

_NOTARY = {
    "MACOS_NOTARY_APPLE_ID": "--apple-id",
    "MACOS_NOTARY_TEAM_ID": "--team-id",
    "MACOS_NOTARY_PASSWORD": "--password",
}


def build() -> list[Path]:
    credentials = notary_credentials()
    work = fresh(BUILD / "macos")
    app = freeze(work).with_name(APP)
    with replacing(IMAGE) as image:
        pack(app, work, image, credentials)
    return [IMAGE]


def notary_credentials() -> list[str]:
    """Arguments for notarytool, or none. Half a set is a mistake, not a wish to do without."""
    if not any(map(os.environ.get, _NOTARY)):
        return []
    missing = [name for name in ("MACOS_SIGNING_IDENTITY", *_NOTARY) if not os.environ.get(name)]
    expect(not missing, f"notarising also needs {', '.join(missing)}")
    return [word for name, flag in _NOTARY.items() for word in (flag, os.environ[name])]


def pack(app: Path, work: Path, image: Path, credentials: list[str]) -> None:
    run("codesign", "--verify", "--deep", "--strict", app)  # PyInstaller only warns if it failed
    if credentials:  # the app gets a ticket of its own, so that it first starts without a network
        run("ditto", "-c", "-k", "--keepParent", app, work / "app.zip")
        _notarise(work / "app.zip", credentials)
        run("xcrun", "stapler", "staple", app)
    say(f"Packing {image.name}.")
    volume = fresh(work / "volume")
    run("ditto", app, volume / APP)
    (volume / "Applications").symlink_to("/Applications")
    form = ("-volname", NAME, "-fs", "HFS+", "-format", "ULMO")
    run("hdiutil", "create", *form, "-srcfolder", volume, image)
    if identity := signing_identity():
        run("codesign", "--sign", identity, "--timestamp", image)
    if credentials:
        _notarise(image, credentials)
        run("xcrun", "stapler", "staple", image)


def _notarise(file: Path, credentials: list[str]) -> None:
    say(f"Waiting for Apple to notarise {file.name}.")
    submit = ("xcrun", "notarytool", "submit", file, "--wait", "--output-format", "json")
    answer = json.loads(run(*submit, *credentials))
    expect(  # notarytool succeeds even when the answer is no
        answer["status"] == "Accepted",
        f"Apple refused {file.name}: 'xcrun notarytool log {answer['id']}' says why",
    )
