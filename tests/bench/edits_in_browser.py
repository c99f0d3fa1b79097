"""From the key that makes an edit to the end of the frame that shows its future, in each browser. README.md has its command."""

import statistics
import sys
import unittest
from pathlib import Path

from selenium.webdriver import Keys

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "ports"))
import browser
from visitor import AFTER_LESSON, ROOT, Visitor

# Notes how long after each key the next of the game's frames ended.
TIMER = """
  globalThis.waits = [];
  let pressedAt = null;
  addEventListener("keydown", () => { pressedAt = performance.now(); }, { capture: true });
  const request = requestAnimationFrame;
  requestAnimationFrame = (frame) => request(frame.name === "next" ? frame : (time) => {
    frame(time);
    if (pressedAt !== null) waits.push(performance.now() - pressedAt);
    pressedAt = null;
  });
"""


class Edits:
    def wait_for(self, key) -> float:
        self.press(key)
        return self.value("waits.pop()")

    def test_every_room(self):
        self.host.script_before_page += TIMER
        self.open_game({**AFTER_LESSON, "tellblade/puzzles.toml": (ROOT / "tests/bench/all_solved.toml").read_text()})
        self.press(Keys.DOWN, Keys.ENTER)
        openings, moves, edits = [], [], []
        for _ in self.stored("puzzles.toml")["solved"]:
            openings.append(self.wait_for(Keys.ENTER))
            for _ in range(3):
                moves.append(self.wait_for(Keys.RIGHT))
                self.press(Keys.ENTER, Keys.RIGHT)
                edits.append(self.wait_for(Keys.ENTER))
                self.press("z")
            self.press(Keys.ESCAPE, Keys.RIGHT)
        print(f"\n{type(self).__name__}: an edit shows in {statistics.median(edits):.0f} ms, and the slowest of {len(edits)} in "
              f"{max(edits):.0f} ms; a move of the cursor in {statistics.median(moves):.0f} ms; a room in {statistics.median(openings):.0f} ms")


class Chromium(Edits, Visitor):
    open_browser = browser.open_chromium


class Firefox(Edits, Visitor):
    open_browser = browser.open_firefox


if __name__ == "__main__":
    unittest.main(warnings="ignore")
