"""From the key that makes an edit to the end of the frame that shows its future, in each browser. README.md has its command."""

import statistics
import sys
import unittest
from pathlib import Path

from selenium.webdriver import Keys

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "ports"))
import browser
from visitor import AFTER_LESSON, ROOT, Visitor
from workshop_journeys import Maker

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


class Edits(Maker):
    def wait_for(self, key) -> float:
        self.press(key)
        return self.value("waits.pop()")

    def report(self, what, edits, moves):
        print(f"\n{type(self).__name__}: an edit of {what} shows in {statistics.median(edits):.0f} ms, and the slowest of {len(edits)} in "
              f"{max(edits):.0f} ms; a move of the cursor in {statistics.median(moves):.0f} ms")

    def test_the_wardens_chart(self):
        def saved():
            return self.value("localStorage[Object.keys(localStorage).find((key) => key.endsWith('warden.toml'))]")

        self.host.script_before_page += TIMER
        self.open_game()
        files = [file.stem for folder in ("workshop", "monsters") for file in sorted(ROOT.glob(f"assets/{folder}/*.toml"))]
        self.open_card(files.index("warden"))
        self.press(Keys.SPACE, *"j" * 100, Keys.ESCAPE)  # Keys for the room to replay.
        moves, edits = [], []
        for way in [Keys.RIGHT, Keys.DOWN, Keys.RIGHT, Keys.UP] * 10:
            moves.append(self.wait_for(way))
            before, removal = saved(), self.wait_for("x")
            if saved() != before:
                edits += [removal, self.wait_for("z")]
        self.report("the Warden", edits, moves)

    def test_every_room(self):
        self.host.script_before_page += TIMER
        self.open_game({**AFTER_LESSON, "tellblade/puzzles.toml": (ROOT / "tests/bench/all_solved.toml").read_text()})
        self.press(Keys.DOWN, Keys.ENTER)
        moves, edits = [], []
        for _ in self.stored("puzzles.toml")["solved"]:
            self.press(Keys.ENTER)
            for _ in range(3):
                moves.append(self.wait_for(Keys.RIGHT))
                self.press(Keys.ENTER, Keys.RIGHT)
                edits.append(self.wait_for(Keys.ENTER))
                self.press("z")
            self.press(Keys.ESCAPE, Keys.RIGHT)
        self.report("a puzzle", edits, moves)


class Chromium(Edits, Visitor):
    open_browser = browser.open_chromium


class Firefox(Edits, Visitor):
    open_browser = browser.open_firefox


if __name__ == "__main__":
    unittest.main(warnings="ignore")
