"""The game with SDL's virtual gamepads, and two small levels to play with them."""
import subprocess
import time

from driver import Program, until

A, B, X, Y, START, LB, RB, UP, DOWN, LEFT, RIGHT = 0, 1, 2, 3, 6, 9, 10, 11, 12, 13, 14
HOP = '<objects><object type="hero" x="0" y="0"/><object type="exit" x="3" y="0"/></objects>'
DUEL = '<objects><object type="player" x="0" y="0" lives="1"/><object type="player" x="4" y="0" lives="1"/></objects>'


class Padded(Program):
    def __init__(self, folder, *arguments, **environment):
        super().__init__(folder, "tests/padded-quadrille", *arguments, stdin=subprocess.PIPE, **environment)

    def say(self, *words):
        done = self.log.read_text().count("done\n")
        self.process.stdin.write(" ".join(map(str, words)).encode() + b"\n")
        self.process.stdin.flush()
        until(lambda: self.log.read_text().count("done\n") > done, f"the gamepad to {words}")

    def press(self, pad, *buttons):
        for button in buttons:
            self.say("button", pad, button, 1)
            self.say("button", pad, button, 0)
            time.sleep(0.35 if button in (A, B, START) else 0.05)
