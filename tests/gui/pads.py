"""The game with SDL's virtual gamepads, and two small levels to play with them."""
import subprocess

from driver import Program

A, B, X, Y, START, LB, RB, UP, DOWN, LEFT, RIGHT = 0, 1, 2, 3, 6, 9, 10, 11, 12, 13, 14
HOP = '<objects><object type="hero" x="0" y="0"/><object type="exit" x="3" y="0"/></objects>'
DUEL = '<objects><object type="player" x="0" y="0" lives="1"/><object type="player" x="4" y="0" lives="1"/></objects>'


class Padded(Program):
    def __init__(self, folder, *arguments, **environment):
        super().__init__(folder, "tests/padded-quadrille", *arguments, stdin=subprocess.PIPE, **environment)

    def send(self, *lines):
        done = self.log.read_text().count("done\n") + len(lines)
        self.process.stdin.write("".join(" ".join(map(str, words)) + "\n" for words in lines).encode())
        self.process.stdin.flush()
        self.until(lambda: self.log.read_text().count("done\n") >= done, f"the gamepad to {lines}")
        self.settle()

    def say(self, *words):
        self.send(words)

    def press(self, pad, *buttons):
        for button in buttons:
            self.wait_keyboard()
            self.send(("button", pad, button, 1), ("button", pad, button, 0))
