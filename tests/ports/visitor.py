"""What a visitor to the site can do and see. He learns what the game did from its saves and its recordings."""

import itertools
import json
import os
import subprocess
import tempfile
import time
import tomllib
import unittest
from pathlib import Path

from selenium.common import JavascriptException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from browser import Setup
from host import Host

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ["SITE"])

# Runs before the page. It fixes the run's seed, and notes the sound and each key that went down.
WATCH = """
  crypto.getRandomValues = (numbers) => numbers.fill(1);
  const Context = AudioContext;
  AudioContext = class extends Context { constructor(...given) { super(...given); globalThis.sound = this; } };
  globalThis.pressed = [];
  addEventListener("keydown", (event) => pressed.push(event), { capture: true });
"""

# The hero must live through a slow machine's waits.
AFTER_LESSON = {"tellblade/settings.toml": 'version = 1\ndifficulty = "gentle"\nspeed_percent = 50\n',
                "tellblade/bestiary.toml": (ROOT / "tests/ports/after_lesson.toml").read_text()}


def native(*arguments) -> bytes:
    return subprocess.run([os.environ["TELLBLADE"], *map(str, arguments)], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def ticks_of(script: Path) -> list[dict]:
    """The native program also checks every hash that the browser wrote into it."""
    return [json.loads(line) for line in native("run", script, "--trace", "-").splitlines()]


def count(ticks: list[dict], event_type: str) -> int:
    return sum(event["type"] == event_type for tick in ticks for event in tick["events"])


class Visitor(unittest.TestCase):
    """The tests of a class share a browser. Each has a new tab, and an origin whose storage is empty."""

    open_browser = None
    _numbers = itertools.count()

    @classmethod
    def setUpClass(cls):
        cls.host = Host(SITE)
        cls.addClassCleanup(cls.host.close)
        cls.shared_folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.shared_browser = cls.open_browser(cls.shared_folder, cls.host.port, Setup())
        cls.addClassCleanup(cls.shared_browser.quit)

    def setUp(self):
        self.host.reset()
        self.host.script_before_page = WATCH
        self.browser, self.folder = self.shared_browser, self.shared_folder
        self.origin = f"http://site{next(self._numbers)}.localhost:{self.host.port}"
        first = self.browser.current_window_handle
        self.addCleanup(self._close_all_tabs_but, first)
        self.new_tab()
        self._prepare_window()

    def _close_all_tabs_but(self, first):
        for tab in set(self.shared_browser.window_handles) - {first}:
            self.shared_browser.switch_to.window(tab)
            self.shared_browser.close()
        self.shared_browser.switch_to.window(first)

    def _prepare_window(self):
        self.browser.set_script_timeout(600)
        self.browser.set_window_size(720, 730)  # The least that shows the footer, since each pixel is drawn in software.

    def use_own_browser(self, setup=Setup(), folder=None):
        self.folder = folder or Path(self.enterContext(tempfile.TemporaryDirectory()))
        browser = self.browser = type(self).open_browser(self.folder, self.host.port, setup)
        self.addCleanup(lambda: browser.service.process.poll() is None and browser.quit())
        self._prepare_window()

    def use_plain_http(self):
        self.origin = f"http://site{next(self._numbers)}.test"

    @property
    def address(self) -> str:
        return self.origin + self.host.folder

    def new_tab(self) -> str:
        self.browser.switch_to.new_window("tab")
        return self.browser.current_window_handle

    # Looking.

    def value(self, expression, *arguments):
        return self.browser.execute_script("return " + expression, *arguments)

    def element(self, name):
        return self.browser.find_element(By.ID, name)

    def words(self) -> str:
        """Empty while the page is being replaced."""
        try:
            return self.value("document.body.innerText") or ""
        except JavascriptException:
            return ""

    def legend(self) -> dict[str, list[str]]:
        return self.value("""Object.fromEntries([...document.querySelectorAll("#keys div")].map((entry) =>
            [entry.firstChild.textContent, [...entry.querySelectorAll("kbd")].map((key) => key.textContent)]))""")

    def keys_left_to_browser(self) -> list[str]:
        return self.value("pressed.splice(0).filter((event) => !event.defaultPrevented).map((event) => event.key)")

    def stored(self, name) -> dict:
        return tomllib.loads(self.value("localStorage.getItem(arguments[0])", "tellblade/" + name) or "")

    def saved_ticks(self) -> int:
        return self.stored("run.toml").get("ticks", 0)

    # Waiting.

    def eventually(self, description, condition):
        deadline = time.monotonic() + 120
        while not (result := condition()):
            if time.monotonic() > deadline:
                self.fail(f"never saw {description}; the page says: {self.words()}")
            time.sleep(0.05)
        return result

    def await_words(self, text):
        self.eventually(text, lambda: text in self.words())

    def frames(self, number=3):
        self.browser.execute_async_script(
            "let [left, done] = arguments; (function next() { left-- ? requestAnimationFrame(next) : done(); })()", number)

    def await_title(self):
        self.eventually("the title", lambda: self.value("document.getElementById('cover')?.hidden"))

    def await_game(self):
        self.await_title()
        self.eventually("the game load", self.element("open").is_enabled)
        self.frames()

    # Doing.

    def fill_storage(self, items=AFTER_LESSON):
        self.host.extra_files["empty.html"] = b"<!doctype html>"
        self.browser.get(self.address + "empty.html")
        self.value("Object.assign(localStorage, arguments[0]) && null", items)

    def open_game(self, items=AFTER_LESSON):
        self.fill_storage(items)
        self.browser.get(self.address)
        self.await_game()

    def click_first_item(self):
        canvas = self.element("canvas")
        scale = min(canvas.size["width"] / 640, canvas.size["height"] / 360)
        ActionChains(self.browser).move_to_element_with_offset(canvas, 0, round(54 * scale)).click().perform()

    def open_in_frame(self):
        self.host.extra_files["portal.html"] = f'<iframe src="{self.address}" width="640" height="360"></iframe>'.encode()
        self.browser.get(f"http://portal.test{self.host.folder}portal.html")
        self.browser.switch_to.frame(self.browser.find_element(By.TAG_NAME, "iframe"))
        self.await_game()

    def reload(self):
        self.browser.refresh()
        self.await_game()

    def hold(self, *keys):
        for key in keys:
            ActionChains(self.browser).key_down(key).perform()

    def release(self, *keys):
        for key in keys:
            ActionChains(self.browser).key_up(key).perform()

    def press(self, *keys):
        for key in keys:
            ActionChains(self.browser).key_down(key).key_up(key).perform()
            self.frames(2)

    def continue_run(self):
        self.press(Keys.ENTER, Keys.ENTER)  # It comes back paused.

    def download(self, action) -> Path:
        def files():
            # Firefox first makes an empty file of that name.
            return {file for file in (self.folder / "downloads").glob("*.tick") if file.stat().st_size > 0}
        before = files()
        action()
        return self.eventually("a download", lambda: files() - before).pop()

    def recording_file(self) -> Path:
        button = self.element("download")
        self.eventually("a recording", button.is_enabled)
        if not button.is_displayed():
            self.element("unfold").click()
        return self.download(button.click)

    def recording(self) -> list[dict]:
        return ticks_of(self.recording_file())

    def saved_fight(self) -> list[dict]:
        run, script = self.stored("run.toml"), self.folder / "saved.tick"
        script.write_text(run["start"] + run.get("played", ""))
        return ticks_of(script)

    def drop(self, name, content: str | bytes):
        self.browser.execute_script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
            canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));""",
                                    name, list(content.encode() if isinstance(content, str) else content))

    def see_hero(self, action=None, ticks=None):
        """Sees him swing, at Space unless another action is given. It is tried until it works, since he may be reeling from a blow."""
        ticks = ticks or self.recording
        before = count(ticks(), "swing")

        def has_acted():
            action() if action else self.press(Keys.SPACE)
            self.frames(6)
            return count(ticks(), "swing") > before
        self.eventually("the hero swing", has_acted)

    def start_and_see_hero(self):
        self.press(Keys.ENTER)
        self.see_hero()
