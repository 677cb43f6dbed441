"""Starts the game that is named, and plays it as a screen reader would: by roles and names."""

import itertools
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pyatspi
from gi.repository import GLib


def eventually(look: Callable, what: str):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        # Events keep the client's copy of the tree up to date.
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except GLib.Error:
            # A node went away while it was being read.
            pass
        time.sleep(0.1)
    names = [(node.getRoleName(), node.name) for node in descendants(pyatspi.Registry.getDesktop(0))]
    raise TimeoutError(f"{what} never came; there is {names}")


def descendants(node) -> Iterator:
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


def find(role: str, pattern: str):
    def look():
        nodes = descendants(pyatspi.Registry.getDesktop(0))
        return [node for node in nodes if re.search(role, node.getRoleName()) and re.search(pattern, node.name)]

    return eventually(look, f"{role} {pattern!r}")[0]


def press(role: str, pattern: str) -> None:
    find(role, pattern).queryAction().doAction(0)


def wait_for_rest(game: subprocess.Popen) -> None:
    def ticks() -> int:
        fields = Path(f"/proc/{game.pid}/stat").read_text().split()
        return int(fields[13]) + int(fields[14])

    def is_resting() -> bool:
        before = ticks()
        time.sleep(1)
        return ticks() - before <= 3

    eventually(is_resting, "rest")


def switch_reader(is_on: bool) -> None:
    call = "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"
    for name in ["IsEnabled", "ScreenReaderEnabled"]:
        values = ["string:org.a11y.Status", f"string:{name}", f"variant:boolean:{str(is_on).lower()}"]
        subprocess.run(["dbus-send", *call.split(), *values], check=True, capture_output=True)


@contextmanager
def running_game() -> Iterator[subprocess.Popen]:
    with subprocess.Popen(sys.argv[1:]) as game:
        try:
            yield game
        finally:
            game.kill()


def button(pattern: str) -> None:
    press("button$", pattern)


def solve_by_hints() -> None:
    while find("button$", "^(Hint|Replay)$").name == "Hint":
        button("^Hint$")
        button("^Show me")
        for slide in itertools.count(2):
            if find("button$", "^(Next$|Do it)").name != "Next":
                break
            button("^Next$")
            find("label", rf"^{slide} of \d")
        button("^Do it")


def build_a_level() -> None:
    button("^My levels$")
    button("^New level$")
    press("cell", "^Column 4, row 4: mirror, falling")
    press("cell", "^Column 4, row 4: mirror, rising")
    find("label", "^Par 1, one solution$")
    button("^Name, size")
    field = find("entry", "^Name$")
    # There is no window manager to do it.
    subprocess.run(["xdotool", "search", "--name", "Light Box", "windowfocus", "--sync"], check=True)
    field.queryComponent().grabFocus()
    eventually(lambda: field.getState().contains(pyatspi.STATE_FOCUSED), "the focus")
    subprocess.run(["xdotool", "type", "Made by ear"], check=True)
    eventually(lambda: field.queryText().getText(0, -1) == "Made by ear", "the typed name")
    subprocess.run(["xdotool", "key", "Left"], check=True)
    eventually(lambda: field.queryText().caretOffset == len("Made by ea"), "the caret")
    button("^Back$")
    find("heading", "^Made by ear$")


def main() -> None:
    spoken: list[str] = []
    pyatspi.Registry.registerEventListener(lambda event: spoken.append(event.any_data), "object:announcement")
    switch_reader(False)
    with running_game() as game:
        wait_for_rest(game)
        switch_reader(True)
        find("button$", "^Play$")
        wait_for_rest(game)
        button("^Levels$")
        for pack in ["Light Box", "Lumen", "School"]:
            button(f"^[0-9]. {pack},")
            button("^Level 2,")
            find("cell", "laser, facing")
            button("^More$")
            button("^The light in words$")
            find("label", "^From the .*laser at column")
            for name in ["^Share this level$", "^Hint$"]:
                button("^Back$")
                find("button$", name)
            solve_by_hints()
            find("image", "^2 stars$")
            eventually(lambda: any(line.startswith("Solved") for line in spoken), "the spoken win")
            spoken.clear()
            button("^Back$")
            find("heading", f"^{pack}$")
            button("^Back$")
        find("heading", "^Levels$")
        button("^Back$")
        build_a_level()
    with running_game():
        find("label", "^6 of .* stars")


main()
