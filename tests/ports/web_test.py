"""Plays the site as a visitor would. It learns what the game did from its saves and its recordings. Run it with web.sh."""

import hashlib
import io
import json
import os
import subprocess
import tarfile
import tempfile
import time
import tomllib
import unittest
from pathlib import Path

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from browser import Host, open_browser

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ["SITE"])

# Runs before the page. It fixes the run's seed, and notes the sound and each key that the game kept from the browser.
WATCH = """
  crypto.getRandomValues = (numbers) => numbers.fill(1);
  const Context = AudioContext;
  AudioContext = class extends Context { constructor(...given) { super(...given); globalThis.sound = this; } };
  globalThis.keys = [];
  addEventListener("keydown", (event) => keys.push(event), { capture: true });
"""


def native(*arguments) -> bytes:
    return subprocess.run([os.environ["TELLBLADE"], *map(str, arguments)], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def ticks_of(script: Path) -> list[dict]:
    """The native program also checks every hash that the browser wrote into it."""
    return [json.loads(line) for line in native("run", script, "--trace", "-").splitlines()]


class Site(unittest.TestCase):
    def setUp(self):
        self.downloads = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.host = Host(SITE)
        self.browser = open_browser(self.downloads, "ko-KR" if "korean" in self.id() else "en-US")
        self.addCleanup(self.browser.quit)
        self.addCleanup(self.host.close)
        self.before_page(WATCH)

    def before_page(self, source):
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})

    def value(self, expression, *arguments):
        return self.browser.execute_script("return " + expression, *arguments)

    def element(self, name):
        return self.browser.find_element(By.ID, name)

    def eventually(self, description, condition):
        deadline = time.monotonic() + 90
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, f"never saw {description}; the page says: {self.element('stage').text}")
            time.sleep(0.05)
        return result

    def frames(self, count=3):
        self.browser.execute_async_script(
            "let [left, done] = arguments; (function next() { left-- ? requestAnimationFrame(next) : done(); })()", count)

    def press(self, *keys):
        for key in keys:
            ActionChains(self.browser).key_down(key).key_up(key).perform()
            self.frames()

    def await_game(self):
        self.eventually("the game load", self.element("open").is_enabled)
        self.frames(10)

    def open_after_lesson(self):
        self.browser.get(self.host.address + "notices.txt")
        # The hero must live through a slow machine's waits.
        files = {"settings.toml": 'version = 1\ndifficulty = "gentle"\nspeed_percent = 50\n',
                 "bestiary.toml": (ROOT / "tests/ports/after_lesson.toml").read_text()}
        for name, text in files.items():
            self.value("localStorage.setItem(...arguments)", "tellblade/" + name, text)
        self.browser.get(self.host.address)
        self.await_game()

    def stored(self, name) -> dict:
        return tomllib.loads(self.value("localStorage.getItem(arguments[0])", "tellblade/" + name) or "")

    def saved_ticks(self) -> int:
        return self.stored("run.toml").get("ticks", 0)

    def download(self, action) -> Path:
        before = set(self.downloads.glob("*.tick"))
        action()
        return self.eventually("a download", lambda: set(self.downloads.glob("*.tick")) - before).pop()

    def recording(self) -> list[dict]:
        self.eventually("a recording", self.element("download").is_enabled)
        return ticks_of(self.download(self.element("download").click))

    def drop(self, name, text):
        self.browser.execute_script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[1]], arguments[0]));
            canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));""", name, text)
        self.frames(30)

    def test_every_tick_script_gives_the_native_trace(self):
        native("bot", "--style", "duelist", "--seed", 1, "--record", self.downloads / "run.tick")
        pack = io.BytesIO()
        with tarfile.open(fileobj=pack, mode="w:gz", format=tarfile.USTAR_FORMAT) as tar:
            tar.add(self.downloads / "run.tick", "run.tick")
            for file in (ROOT / "tests/ticks").rglob("*.*"):
                tar.add(file, file.relative_to(ROOT))
        self.host.extra_files["scripts.pack"] = pack.getvalue()
        scripts = sorted(str(file.relative_to(ROOT)) for file in (ROOT / "tests/ticks").rglob("*.tick"))

        self.browser.get(self.host.address + "notices.txt")
        found = self.browser.execute_script("""
            const { addFiles, downloadPack } = await import("./packs.js");
            const files = new Map((await Promise.all(["title", "rest", "scripts"].map((name) => downloadPack(name + ".pack"))))
              .flatMap((pack) => [...pack]));
            const errors = [];
            const note = (text) => errors.push(text);
            const create = (await import("./tellblade.js")).default;
            const game = await create({ wasmBinary: files.get("tellblade.wasm"), page: { fail: note }, printErr: note });
            addFiles(game.FS, files);
            game.FS.symlink("/game-assets", "/assets");
            const codes = [game.callMain(["run", ...arguments[0], "--trace", "trace"]), game.callMain(["run", "run.tick"])];
            const digest = await crypto.subtle.digest("SHA-256", game.FS.readFile("trace"));
            return { errors, codes, digest: [...new Uint8Array(digest)] };""", scripts)
        expected = native("run", *scripts, "--trace", "-")
        self.assertEqual(found, {"errors": [], "codes": [0, 0], "digest": list(hashlib.sha256(expected).digest())})
        print(expected.count(b"\n"), "ticks of", len(scripts), "scripts agree")

    def test_a_fight_outlives_a_reload(self):
        self.open_after_lesson()
        self.press(Keys.ENTER)
        self.eventually("a save", self.saved_ticks)

        def has_fought():
            self.press(Keys.UP, *[Keys.SPACE] * 3, "e")
            return any(event["type"] == "hit" and event["from"] == "hero" for tick in self.recording() for event in tick["events"])
        self.eventually("a blow land", has_fought)

        self.browser.refresh()
        self.await_game()
        ticks = self.saved_ticks()
        self.press(Keys.ENTER)  # Continue, which comes back paused.
        continued = self.recording()
        self.assertEqual(len(continued), ticks)
        self.assertTrue(any(event["type"] == "hit" for tick in continued for event in tick["events"]))
        self.press(Keys.ESCAPE)
        self.eventually("the fight go on", lambda: self.saved_ticks() > ticks)

    def test_a_hidden_tab_pauses_and_a_second_one_waits(self):
        self.open_after_lesson()
        self.press(Keys.ENTER)
        self.eventually("a save", self.saved_ticks)
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.browser.get(self.host.address)
        self.eventually("the reason", lambda: "another tab" in self.element("message").text)
        second, ticks = self.browser.current_window_handle, self.saved_ticks()
        self.browser.switch_to.window(first)
        self.frames(90)
        self.assertEqual(len(self.recording()), ticks)
        self.browser.close()
        self.browser.switch_to.window(second)
        self.await_game()

    def test_the_title_comes_before_the_rest(self):
        self.host.rest_may_come.clear()
        self.browser.get(self.host.address)
        self.eventually("the title", lambda: not self.element("cover").is_displayed())
        self.assertTrue(self.element("progress").is_displayed())
        self.press(Keys.ENTER)  # It must not start a game that has no monsters.
        self.frames(30)
        self.assertFalse(self.element("cover").is_displayed())
        self.host.rest_may_come.set()
        self.await_game()
        self.assertFalse(self.element("download").is_enabled())

    def test_sound_keys_and_settings(self):
        self.open_after_lesson()
        self.press(Keys.UP, Keys.ENTER)  # The last item is Options, since there is no Quit.
        self.eventually("sound", lambda: self.value("globalThis.sound?.state") == "running")
        self.press(Keys.DOWN, Keys.RIGHT, Keys.RIGHT, Keys.F8, Keys.TAB)
        self.eventually("a setting saved", lambda: self.stored("settings.toml")["difficulty"] == "fierce")
        self.press(Keys.ESCAPE, Keys.PAGE_DOWN)
        self.assertEqual(self.value("keys.filter((event) => !event.defaultPrevented).map((event) => event.key)"), ["F8"])
        self.browser.refresh()
        self.await_game()
        self.press(Keys.SPACE)
        self.eventually("a run on Fierce", lambda: self.stored("run.toml").get("difficulty") == "fierce")
        self.assertTrue(self.value("keys[0].defaultPrevented"))

    def test_fullscreen_follows_the_browser(self):
        self.open_after_lesson()
        self.element("fullscreen").click()
        self.eventually("the option follow", lambda: self.stored("settings.toml").get("fullscreen"))
        self.value("document.exitFullscreen()")
        self.eventually("the option go back", lambda: not self.stored("settings.toml").get("fullscreen"))

    def test_a_controller_plays(self):
        self.before_page("""
            globalThis.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
                               buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
            navigator.getGamepads = () => [pad];""")
        self.open_after_lesson()
        for pressed in (True, False):
            self.value("pad.buttons[0] = { pressed: arguments[0], value: +arguments[0] }, pad.timestamp++", pressed)
            self.frames()
        self.eventually("a run begin", self.saved_ticks)
        for tilt in (0.1, 1):  # SDL takes the first for where the stick rests.
            self.value("pad.axes[0] = arguments[0], pad.timestamp++", tilt)
            self.frames()
        self.eventually("the hero walk", lambda: "right" in self.stored("run.toml")["played"])

    def test_a_dropped_recording_replays(self):
        self.open_after_lesson()
        self.press(Keys.ENTER)
        self.drop("letter.txt", "This is no recording.")
        ticks = self.saved_ticks()
        self.eventually("the game go on", lambda: self.saved_ticks() > ticks + 60)

        self.drop("걷기.tick", "tellblade 1\npress left\nwait 77\n")
        moments = lambda: ticks_of(self.download(lambda: self.press(Keys.END, "0")))  # 0 stands in for F10.
        self.eventually("the whole replay", lambda: len(moments()) == 77)
        self.assertGreater(self.saved_ticks(), ticks + 60)

    def test_it_plays_without_webgl(self):
        self.before_page("""
            const { getContext } = HTMLCanvasElement.prototype;
            HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? getContext.call(this, kind) : null; };""")
        self.open_after_lesson()
        colours = "new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size"
        self.assertGreater(self.value(colours), 1000)

    def test_korean_follows_the_browser(self):
        self.browser.get(self.host.address)
        self.await_game()
        self.assertEqual(self.element("fullscreen").text, "전체 화면")

    def test_it_says_why_it_cannot_run(self):
        def says(text):
            self.eventually(text, lambda: text in self.element("message").text)
        self.browser.get((SITE / "index.html").as_uri())
        says("cannot run the game from a folder")
        self.host.missing.add("rest.pack")
        self.browser.get(self.host.address)
        says("could not be downloaded")
        self.before_page("delete globalThis.WebAssembly")
        self.browser.refresh()
        says("too old")

    def test_it_says_when_saves_are_not_kept(self):
        self.before_page("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }")
        self.browser.get(self.host.address)
        self.await_game()
        self.press(Keys.UP, Keys.ENTER, Keys.DOWN, Keys.RIGHT)
        self.eventually("the warning", lambda: "not keeping your saves" in self.element("status").text)


if __name__ == "__main__":
    unittest.main()
