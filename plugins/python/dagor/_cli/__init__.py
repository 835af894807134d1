"""The commands of `python -m dagor`. Their options and exit statuses are those of dagor-host."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from io import TextIOWrapper

from .._game import Game, load
from .._local import match
from .check import check_player
from .entrant import Entrant, Fault
from .submit import submit
from .watchdog import Watchdog

FAILED, REFUSED, INTERRUPTED = 1, 2, 130


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # A Windows pipe lacks most characters.
            stream.reconfigure(errors="backslashreplace")
    options = _parser().parse_args()
    try:
        if options.command == "submit":
            return 0 if submit(options.link, options.files, not options.no_wait) else FAILED
        return _check(options) if options.command == "check" else _match(options)
    except Fault as fault:
        print(fault)
        return FAILED
    except ValueError as error:
        print(f"dagor: {error}", file=sys.stderr)
        return REFUSED
    except (KeyboardInterrupt, EOFError):
        print("\nStopped.", file=sys.stderr)
        return INTERRUPTED


def _program() -> str:
    """How the user runs this."""
    is_package = os.path.basename(sys.argv[0]) == "__main__.py"
    python = "py" if sys.platform == "win32" else "python3"
    return f"{python} -m dagor" if is_package else f"{python} {_quoted(sys.argv[0])}"


def _quoted(word: str) -> str:
    """As every shell takes it."""
    return f'"{word}"' if any(letter in word for letter in " ,()&;") else word


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"'{text}' is not a whole number of 0 or more")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise ArgumentTypeError(f"'{text}' is not a number of seconds, such as 0.5")
    return float(text)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(_program(), description="Try your player on this computer.")
    commands = parser.add_subparsers(dest="command", required=True)
    check = commands.add_parser("check", help="look for mistakes before you hand a player in")
    play = commands.add_parser("match", help="play the games that dagor-host would")
    send = commands.add_parser("submit", help="send a player to your class's arena")
    send.add_argument("link", help="your team's link, in quotes")
    send.add_argument("files", nargs="+", metavar="FILE", help="the player's file or folder")
    send.add_argument("--no-wait", action="store_true", help="end once the arena has received it")
    player = "a .py file, and then perhaps :KEY=VALUE,..."
    check.add_argument("player", help=player)
    play.add_argument("--p1", required=True, metavar="PLAYER", help=f"random, human or {player}")
    play.add_argument("--p2", default="random", metavar="PLAYER", help="by default, random")
    play.add_argument("--games", "--veces", type=_count, default=1, metavar="N", help="default 1")
    for command in (check, play):
        add = command.add_argument
        add("--game", required=command is play, help="d10, supergato, orugas or caballos")
        add("--size", metavar="RxC", help="rows and columns, as in 5x8")
        add("--seed", type=_count, metavar="N", help="the same seed gives the same games")
        time_help = "CPU time for a move; default 2, and 0 is no limit"
        add("--move-time", "--delta-max", type=_seconds, default=2.0, metavar="S", help=time_help)
    return parser


def _game_of(options: Namespace) -> Game:
    return load(options.game, **({"size": options.size} if options.size else {}))


def _seed_of(options: Namespace) -> int:
    return int.from_bytes(os.urandom(3), "big") if options.seed is None else int(options.seed)


def _match(options: Namespace) -> int:
    game, seed, seconds = _game_of(options), _seed_of(options), options.move_time
    print(f"{game.name}, with --seed {seed}\n")
    with Watchdog(seconds) as watchdog:
        first, second = (Entrant(text, watchdog) for text in (options.p1, options.p2))
        players = first.for_game(game), second.for_game(game)
        show = options.games == 1 or first.is_human or second.is_human
        try:
            result = match(
                game, *players, games=options.games, seed=seed, move_time=seconds, show=show
            )
        except TimeoutError as error:
            raise Fault(str(error)) from None
    print(result)
    return 0


def _check(options: Namespace) -> int:
    if options.size and not options.game:
        raise ValueError("--size needs --game")
    game = _game_of(options) if options.game else None
    seed, seconds = _seed_of(options), options.move_time
    findings = check_player(options.player, game, not options.size, seed, seconds)
    print(findings.problem or "\n".join(findings.facts))
    if findings.failed_match:
        words = f"{findings.failed_match} --seed {seed} --move-time {seconds:g}"
        print(f"To play it again:\n  {_program()} match --p1 {_quoted(options.player)} {words}")
    for warning in findings.warnings:
        print(f"\nWarning: {warning}")
    verdict = "is not fit to hand in" if findings.problem else "passes this check"
    print(f"\n{options.player} {verdict}.")
    return FAILED if findings.problem else 0
