#!/usr/bin/env python3
"""Plays seat 1 of a Blast game: drops a bomb, hides round the corner, and prints the result."""
import json
import subprocess
import sys

PLAN = {0: "east", 16: "bomb west", 32: "south", 40: "stop"}


def main(cli: str) -> None:
    command = [cli, "run", "blast", "--seat", "1=stdio", "--ticks", "300"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            message = json.loads(line)
            if "result" in message:
                print(json.dumps(message["result"]))
            else:
                print(PLAN.get(message["view"]["tick"], ""), file=game.stdin, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
