"""Sends a player to a class's arena, as `dagor-host submit` does."""

from __future__ import annotations

import json
import os
import re
import secrets
import textwrap
import time
from contextlib import suppress
from http.client import HTTPException
from modulefinder import ModuleFinder
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

# Mail programs put a link in brackets, and may escape its `#`.
LINK = re.compile(
    r"""[<"']?(https?://[^\s#?]+?)/?(?:\?[^\s#]*)?(?:#|%23)(?:\S*&)?"""
    r"""token=([0-9a-f]{32})(?:&\S*?)?[>"'.]*"""
)
TOOLS_FOLDERS = {"__pycache__", "__MACOSX", "node_modules", "site-packages"}
TOOLS_MARKS = ("pyvenv.cfg", "conda-meta", "CMakeCache.txt")

Version = dict[str, Any]


def submit(link: str, paths: list[str], wait: bool) -> bool:
    """Prints the verdict, and says whether the player is not known to fail."""
    arena = Arena(link)
    files = _files_in(paths)
    version = arena.upload(files)
    count = f"{len(files)} file" + ("" if len(files) == 1 else "s")
    print(f"The arena has received {count}, as version {version['number']}.")
    said = ""
    while wait and version["status"] in ("queued", "checking"):
        if (progress := _progress_of(version)) != said:
            print(said := progress, flush=True)
        time.sleep(0.5)
        try:
            version = arena.call(f"api/submissions/{version['id']}")
        except ValueError as error:
            kept = "Your upload is kept, and your team's page will show its verdict"
            raise ValueError(f"{error}. {kept}") from None
    if wait:
        for one in version["problems"] + version["remarks"]:
            print("\n" + textwrap.indent(one["message"], "  "))
        print("\n" + _verdict_on(version))
    return bool(version["status"] != "failed")


class Arena:
    """Each call raises a ValueError that says what went wrong."""

    def __init__(self, link: str) -> None:
        parts = LINK.fullmatch(link.strip())
        if parts is None:
            raise ValueError(
                "that is not a team's link. Copy the whole link that staff gave you, in quotes; "
                "it ends with #token= and 32 letters and digits"
            )
        self._url, self._token = parts[1] + "/", parts[2]

    def upload(self, files: dict[str, bytes]) -> Version:
        boundary = secrets.token_hex(16)
        body = bytearray()
        for name, content in files.items():
            quoted = name.translate({ord('"'): "%22", ord("\r"): "%0D", ord("\n"): "%0A"})
            disposition = f'Content-Disposition: form-data; name="file"; filename="{quoted}"'
            body += f"--{boundary}\r\n{disposition}\r\n\r\n".encode(errors="surrogateescape")
            body += content + b"\r\n"
        body += f"--{boundary}--\r\n".encode()
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self.call("api/submissions", bytes(body), headers)

    def call(
        self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None
    ) -> Version:
        request = Request(self._url + path, body, headers or {})
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urlopen(request, timeout=300) as response:
                status, text = response.status, response.read()
        except HTTPError as error:
            status, text = error.code, error.read()
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            advice = "check the link and your network"
            raise ValueError(
                f"the arena at {self._url} did not answer ({cause}); {advice}"
            ) from None
        answer = None
        with suppress(ValueError):
            answer = json.loads(text)
        if not isinstance(answer, dict):
            raise ValueError(
                "the upload is too large; send only the player's own files"
                if status == 413
                else f"{self._url} answered with status {status}, and not as an arena does"
            )
        if status != 200:
            raise ValueError(f"the arena says that {answer.get('message')}")
        return answer


def _files_in(paths: list[str]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for typed in paths:
        path = Path(os.path.abspath(typed))
        if not path.exists():
            raise ValueError(f"there is no file or folder '{typed}'")
        found = _in_folder(path) if path.is_dir() else [path, *_modules_of(path)]
        if not found:
            raise ValueError(f"'{typed}' holds nothing that could be a player")
        for file in found:
            name = file.relative_to(path.parent).as_posix()
            try:
                content = file.read_bytes()
            except OSError as error:
                raise ValueError(f"cannot read '{file}': {error.strerror}") from None
            if files.setdefault(name, content) != content:
                raise ValueError(f"two files are called '{name}'; name the folder that holds them")
    return files


def _in_folder(folder: Path) -> list[Path]:
    """Its files at any depth, but for hidden ones and what a tool has made."""
    files = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in TOOLS_FOLDERS or path.is_symlink():
            continue
        if path.is_file():
            files.append(path)
        elif path.is_dir() and not any((path / mark).exists() for mark in TOOLS_MARKS):
            files += _in_folder(path)
    return files


def _modules_of(file: Path) -> list[Path]:
    """The modules beside a Python file that it imports."""
    finder = ModuleFinder([str(file.parent)], excludes=["dagor"])
    if file.suffix.lower() == ".py":
        with suppress(SyntaxError, ValueError, ImportError, AttributeError):  # The arena says why.
            finder.run_script(str(file))
    sources = (vars(module)["__file__"] for module in finder.modules.values())
    return [Path(source) for source in sources if source]


def _progress_of(version: Version) -> str:
    if version["held_up"]:
        return "The queue is paused, and staff have been told. Your upload is safe."
    if version["place"] is None:
        return "It is being built and checked."
    return f"It is number {version['place']} in the queue."


def _verdict_on(version: Version) -> str:
    if version["status"] == "failed":
        return "It cannot play. Your last good version, if any, still counts."
    if version["counts"] and version["days_late"]:
        return "It plays, and it counts. It is late, so it loses points."
    if version["counts"]:
        return "It plays, and it is the version that counts."
    if version["late"]:
        return "It plays, but it does not count: it came after your deadline."
    if version["days_late"]:
        return (
            "It plays, but it would lose points for being late. "
            "It counts only if you choose it on your team's page."
        )
    return "It plays, but it does not count: another version does. Choose on your team's page."
