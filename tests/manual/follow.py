"""Follows a page of the manual word for word, in the current folder.

Usage: follow.py PAGE

It runs each command of each `sh` block, which has to succeed. It saves any other block that the
paragraph before it says to save. A server keeps running until the page ends.
"""

import csv
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

BLOCK = re.compile(r"(.*?)```(\w+)\n(.*?)```\n", re.DOTALL)
SAVE = re.compile(
    r"(?:Save\sthis\sas|Replace|Put\syour\sclass\sin|Guarda\sesto\scomo|Reemplaza)\s`(\w[\w./]+)`"
)
SERVER = re.compile(r"dagor-host (serve .*|arena \w+)")
# A person tries every cell of a grid, and every move of Nim, until the game ends.
TYPED = "".join(f"{cell:02}\n" for cell in range(100)) * 50 + "a1\nb1\nc1\n" * 50


def wait_for(look, what):
    for _ in range(1200):
        if found := look():
            return found
        time.sleep(0.1)
    sys.exit(f"{what} never came")


def link_of_owls():
    with open("course/links.csv", encoding="utf-8-sig") as file:
        return next((row["link"] for row in csv.DictReader(file) if row["team"] == "Owls"), None)


def start(command, cleanups):
    output = Path(cleanups.enter_context(tempfile.TemporaryDirectory())) / "output"
    with output.open("w") as file:
        server = subprocess.Popen(["bash", "-c", f"exec {command}"], stdout=file, stderr=file)

    def stop():
        if server.poll() is not None:
            sys.exit(f"this stopped by itself: {command}\n{output.read_text()}")
        server.send_signal(signal.SIGINT)
        server.wait()

    cleanups.callback(stop)
    wait_for(
        lambda: "http://" in output.read_text() or server.poll() is not None,
        f"The address of `{command}`",
    )


def run(command):
    if '"LINK"' in command:
        command = command.replace("LINK", wait_for(link_of_owls, "The team's link"))
    done = subprocess.run(
        ["bash", "-c", command],
        input=TYPED.encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode != 0:
        said = done.stdout.decode(errors="replace")[-3000:]
        sys.exit(f"this ended with status {done.returncode}: {command}\n{said}")


def follow(page):
    ran = 0
    with ExitStack() as cleanups:
        for before, kind, body in BLOCK.findall(page.read_text("utf-8")):
            if kind != "sh":
                for name in SAVE.findall(before.strip().split("\n\n")[-1]):
                    Path(name).write_text(body, "utf-8")
                continue
            for command in body.splitlines():
                ran += 1
                if command.startswith("cd "):
                    os.chdir(command[3:])
                elif SERVER.fullmatch(command):
                    start(command, cleanups)
                else:
                    run(command)
    if ran == 0:
        sys.exit(f"{page} has no commands")
    print(f"{page.parent.name}/{page.name}: {ran} commands ran")


follow(Path(sys.argv[1]).resolve())
