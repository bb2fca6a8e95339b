#!/usr/bin/env python3
"""A Mastermind bot. To make it your own, replace choose_guess.

    bot.py --games 20            ranked games, for the bots' ranking
    bot.py --all --board easy    every secret of a board, as practice

It plays through a pipe to `mastermind`, or with --url through a club's /api. It signs up if it is new,
with the password in $MASTERMIND_PASSWORD.
"""

import argparse
import itertools
import json
import os
import shlex
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Callable, Optional

Reply = dict[str, Any]
Send = Callable[[str, list[str]], Reply]

# The fewest guesses over all secrets that we know of, and whether no strategy can do better.
BEST_KNOWN = {
    "4x6": (5625, True),
    "4x6+positional": (4211, True),
    "4x4": (905, True),
    "5x4": (3954, True),
    "6x4": (17281, True),
    "4x8": (20471, True),
    "5x6": (36721, True),
    "4x10+unique": (26274, True),
    "5x8": (178312, False),
}


@dataclass(frozen=True)
class Move:
    guess: str
    clue: str


def choose_guess(possible: list[str], moves: list[Move]) -> str:
    """The strategy. `possible` has every code that fits the clues of `moves`, lowest first."""
    return possible[len(possible) // 2]


@lru_cache(maxsize=1 << 20)
def clue_for(secret: str, guess: str, positional: bool) -> str:
    """x for a right digit in the right place, y for one in a wrong place, and 0 for the rest."""
    unmarked = [own for own, guessed in zip(secret, guess) if own != guessed]
    marks = []
    for own, guessed in zip(secret, guess):
        if own == guessed:
            marks.append("x")
        elif guessed in unmarked:
            unmarked.remove(guessed)
            marks.append("y")
        else:
            marks.append("0")
    return "".join(marks if positional else sorted(marks, key="xy0".index))


@lru_cache(maxsize=1)
def secrets_of(board: str, digits: str) -> list[str]:
    pegs = int(board.split("x")[0])
    if "+unique" in board:
        return ["".join(code) for code in itertools.permutations(digits, pegs)]
    return ["".join(code) for code in itertools.product(digits, repeat=pegs)]


def through_pipe(command: list[str]) -> Send:
    try:
        shell = subprocess.Popen([*command, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                 encoding="utf-8")
    except OSError as failure:
        sys.exit(f"Cannot start the club: {failure}. See --command and --url.")

    def send(line: str, lines_after: list[str]) -> Reply:
        assert shell.stdin and shell.stdout
        print(line, *lines_after, sep="\n", file=shell.stdin, flush=True)
        reply: Reply = json.loads(shell.stdout.readline() or sys.exit("The club has hung up."))
        return reply

    return send


def through_http(url: str) -> Send:
    api = url.rstrip("/").removesuffix("/api") + "/api"
    headers: dict[str, str] = {}

    def send(line: str, lines_after: list[str]) -> Reply:
        body = json.dumps({"command": line, "lines": lines_after}).encode()
        try:
            response = urllib.request.urlopen(urllib.request.Request(api, body, headers))
        except urllib.error.HTTPError as refusal:
            response = refusal
        except OSError as failure:
            sys.exit(f"Cannot reach {api}: {failure}")
        with response:
            if response.headers.get_content_type() != "application/json":
                sys.exit(f"There is no club at {url}")
            reply: Reply = json.load(response)
        if reply.get("token"):
            headers["Authorization"] = "Bearer " + reply["token"]
        return reply

    return send


class Club:
    def __init__(self, send: Send) -> None:
        self.send = send

    def ask(self, line: str, *lines_after: str, tolerate: Optional[str] = None) -> Reply:
        """Waits while the club is too busy. Any refusal but `tolerate` ends the program."""
        reply = self.send(line, list(lines_after))
        if reply.get("error") == "throttled":
            print(reply["message"], file=sys.stderr)
        while reply.get("error") == "throttled":
            time.sleep(1)
            reply = self.send(line, list(lines_after))
        if not reply["ok"] and reply["error"] != tolerate:
            sys.exit(reply["message"])
        return reply

    def log_in(self, name: str, password: str) -> None:
        login = self.ask(f'login "{name}" --password-stdin', password, tolerate="bad_login")
        if login["ok"] or self.ask(f'register "{name}" --bot --password-stdin', password, tolerate="name_taken")["ok"]:
            return
        sys.exit(f"{login['message']} If {name} is not yours, give another --name.")

    def finish(self, reply: Reply) -> Reply:
        """Plays the reply's game to its end, and returns the last reply."""
        game = reply["game"]
        positional = "+positional" in game["board"]
        possible = secrets_of(game["board"], game["digits"])
        moves: list[Move] = []
        while game["state"] == "open":
            for made in game["moves"][len(moves):]:
                move = Move(made["guess"], made["clue"])
                possible = [code for code in possible if clue_for(code, move.guess, positional) == move.clue]
                moves.append(move)
            reply = self.ask(f"guess {choose_guess(list(possible), list(moves))}")
            game = reply["game"]
        return reply


def play_ranked(club: Club, board: str, games: int) -> None:
    for _ in range(games):
        started = club.ask(f"play {board}", tolerate="game_open")
        if not started["ok"]:
            print(f"First finishing game {started['game_id']}, which was left open")
            club.finish(club.ask(f"resume {started['game_id']}"))
            started = club.ask(f"play {board}")
        game = club.finish(started)["game"]
        print(f"Game {game['id']}: {game['state']} in {len(game['moves'])}")
    own = club.ask(f"ranking {board} --bots")["me"]
    if own:
        print(f"Skill {own['skill']} over {own['games']} games: number {own['rank']} among the bots")
    elif games:
        print("This account is a person's, so its games are in the people's tables. See `admin bot`.")


def play_every_secret(club: Club, board: str) -> None:
    """With as many tries as a board can have, so that a weak strategy is measured and not cut short."""
    game = club.ask(f"play {board} --practice --digits standard")["game"]
    size, *flags = game["board"].split("+")
    size = size.split("/")[0]
    guesses: Counter[int] = Counter()
    for secret in secrets_of(game["board"], game["digits"]):
        started = club.ask(f"play {'+'.join([size + '/30', *flags])} --secret {secret}")
        ended = club.finish(started)["game"]
        guesses[len(ended["moves"]) + (ended["state"] != "won")] += 1
    report(guesses, BEST_KNOWN.get("+".join([size, *flags])))


def report(guesses: Counter[int], best: Optional[tuple[int, bool]]) -> None:
    secrets = sum(guesses.values())
    total = sum(count * games for count, games in guesses.items())
    print(f"{secrets} secrets in {total} guesses: {total / secrets:.4f} on average, and {max(guesses)} at worst")
    if best:
        least, is_proven = best
        print(f"The best {'possible' if is_proven else 'known'} is {least}: {least / secrets:.4f} on average")
    for count in range(1, max(guesses) + 1):
        print(f"{count:4} {guesses[count]:6} {'#' * round(40 * guesses[count] / max(guesses.values()))}".rstrip())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--name", default="Robo")
    parser.add_argument("--board", default="classic")
    parser.add_argument("--games", type=int, default=20, help="how many ranked games")
    parser.add_argument("--all", action="store_true", help="play every secret instead")
    parser.add_argument("--command", default="mastermind", help='such as "build/mastermind" or "ssh -- play@HOST"')
    parser.add_argument("--url", help="such as http://127.0.0.1:8080")
    options = parser.parse_args()

    club = Club(through_http(options.url) if options.url else through_pipe(shlex.split(options.command)))
    club.log_in(options.name, os.environ.get("MASTERMIND_PASSWORD", ""))
    if options.all:
        play_every_secret(club, options.board)
    else:
        play_ranked(club, options.board, options.games)


if __name__ == "__main__":
    main()
