"""Starts the game that is named, and plays it as a screen reader would: by roles and names."""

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
        return [node for node in nodes if node.getRoleName() == role and re.search(pattern, node.name)]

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


def main() -> None:
    switch_reader(False)
    with running_game() as game:
        wait_for_rest(game)
        switch_reader(True)
        find("push button", "^Play$")
        wait_for_rest(game)
        press("push button", "^Play$")
        wait_for_rest(game)
        for _ in range(2):
            press("push button", "^(Board|Column)")
            wait_for_rest(game)
        find("label", "^Solved")
    with running_game():
        find("label", "^3 of .* stars")


main()
