"""Plays the site in each browser. Run it with web.sh."""

import base64
import hashlib
import io
import json
import tarfile
import tomllib
import unittest

from selenium.webdriver import Keys

import browser
from browser import Setup
from visitor import ROOT, SITE, Visitor, count, native, ticks_of
from workshop_journeys import Workshop, zipped

PAD = """
  globalThis.pad = { id: "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", index: 0, connected: true,
                     mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
                     buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
  navigator.getGamepads = () => [pad];
"""


class Loading:
    def test_it_plays_with_webgl_in_software(self):
        self.use_own_browser(Setup(has_webgl=True))
        self.open_game()
        self.assertTrue(self.value("canvas.getContext('2d') === null"))
        self.start_and_see_hero()

    def test_it_plays_without_webgl_on_a_dense_screen_in_korean(self):
        self.use_own_browser(Setup(pixel_density=2, language="ko-KR"))
        self.open_game()
        self.assertEqual(self.element("fullscreen").text, "전체 화면")
        lower_right = "canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, canvas.width / 2, canvas.height / 2)"
        self.assertGreater(self.value(f"new Set(new Uint32Array({lower_right}.data.buffer)).size"), 1000)
        self.click_first_item()
        self.see_hero()

    def test_a_host_marks_gzip_by_content_and_knows_no_types(self):
        self.host.marks_gzip, self.host.knows_types, self.host.folder = True, False, "/"
        self.open_game()
        self.assertEqual(self.element("canvas").size["width"], self.value("innerWidth"))
        self.start_and_see_hero()

    def test_a_host_compresses_everything_again(self):
        self.host.compresses = True
        self.open_game()
        self.start_and_see_hero()

    def test_the_second_pack_fails_in_a_hidden_tab(self):
        self.host.missing.add("rest.pack")
        self.fill_storage()
        self.host.stalled.add("title.pack")
        self.browser.get(self.address)
        game = self.browser.current_window_handle
        self.new_tab()
        self.host.end_stalls()
        self.eventually("the request", lambda: "rest.pack" in self.host.asked_for)
        self.browser.switch_to.window(game)
        self.await_title()
        self.await_words("could not be downloaded")
        self.host.missing.clear()
        self.value("retry.click()")
        self.await_game()
        self.start_and_see_hero()

    def test_a_stalled_pack_is_tried_again_and_enter_is_remembered(self):
        self.host.stalled.add("rest.pack")
        self.fill_storage()
        self.browser.get(self.address)
        self.await_title()
        self.press(Keys.ENTER)
        self.await_words("Your choice opens")
        self.assertFalse(self.element("download").is_enabled())
        self.await_words("has stalled")
        self.host.stalled.clear()
        self.await_game()
        self.see_hero()

    def test_an_error_page_in_place_of_the_first_pack(self):
        self.host.extra_files["title.pack"] = b"<!doctype html><p>Sign in to use this network."
        self.browser.get(self.address)
        self.await_words("could not be downloaded")
        self.host.extra_files.clear()
        self.await_game()
        self.start_and_see_hero()

    def test_a_phone_is_told_before_the_download(self):
        self.use_own_browser(Setup(is_phone=True))
        self.browser.get(self.address)
        self.await_words("keyboard or a controller")
        self.frames(30)
        self.assertEqual([name for name in self.host.asked_for if name.endswith(".pack")], [])
        self.element("proceed").click()
        self.await_game()
        self.start_and_see_hero()

    def test_it_says_why_it_cannot_run(self):
        self.browser.get((SITE / "index.html").as_uri())
        self.await_words("cannot run the game from a folder")
        self.host.script_before_page = "delete globalThis.WebAssembly"
        self.browser.get(self.address)
        self.await_words("too old")

    def test_a_small_frame_on_another_site_is_all_picture(self):
        self.open_in_frame()
        self.assertEqual(self.element("canvas").size, {"width": 640, "height": 360})
        self.assertNotIn("saves", self.words())
        self.click_first_item()
        self.see_hero()

    def test_every_tick_script_gives_the_native_trace(self):
        native("bot", "--style", "duelist", "--seed", 1, "--record", self.folder / "run.tick")
        pack = io.BytesIO()
        with tarfile.open(fileobj=pack, mode="w:gz", format=tarfile.USTAR_FORMAT) as tar:
            tar.add(self.folder / "run.tick", "run.tick")
            for file in [ROOT / "tests/tuning.toml", *(ROOT / "tests/ticks").rglob("*.*")]:
                tar.add(file, file.relative_to(ROOT))
        self.host.extra_files = {"scripts.pack": pack.getvalue(), "packs.js": (ROOT / "game/package/web/page/packs.js").read_bytes()}
        scripts = sorted(str(file.relative_to(ROOT)) for file in (ROOT / "tests/ticks").rglob("*.tick"))
        self.host.extra_files["run.js"] = f"""
            import {{ createGame, downloadPack }} from "./packs.js";
            const packs = await Promise.all(["title", "rest", "scripts"].map((name) => downloadPack(name + ".pack")));
            const errors = [];
            const note = (text) => errors.push(text);
            const game = await createGame(new Map(packs.flatMap((pack) => [...pack])), {{ page: {{ fail: note }}, printErr: note }});
            game.FS.symlink("/game-assets", "/assets");
            const codes = [game.callMain(["run", ...{json.dumps(scripts)}, "--assets", "assets/examples", "--trace", "trace"]),
                           game.callMain(["run", "run.tick"])];
            const digest = await crypto.subtle.digest("SHA-256", game.FS.readFile("trace"));
            globalThis.found = {{ errors, codes, digest: [...new Uint8Array(digest)] }};""".encode()
        self.host.extra_files["run.html"] = b"""<script>globalThis.ended = import("./run.js").then(() => found, String)</script>"""

        self.browser.get(self.address + "run.html")
        expected = native("run", *scripts, "--assets", "assets/examples", "--trace", "-")
        self.assertEqual(self.value("window.ended"), {"errors": [], "codes": [0, 0], "digest": list(hashlib.sha256(expected).digest())})
        print(expected.count(b"\n"), "ticks of", len(scripts), "scripts agree")


class Saving:
    def start_saved_run(self):
        self.open_game()
        self.press(Keys.ENTER)
        self.eventually("a save", self.saved_ticks)

    def open_released(self, moment) -> dict:
        items = json.loads((ROOT / f"tests/unit/released/0.2.0/page_storage.{moment}.json").read_text())
        self.open_game(items)
        return {key.removeprefix("tellblade/"): tomllib.loads(text) for key, text in items.items()}

    def assert_nothing_lost(self, released):
        self.assertEqual([key for key in self.value("Object.keys(localStorage)") if "damaged" in key], [])
        self.assertEqual(self.stored("settings.toml"), released["settings.toml"])
        for key in ("met", "cut"):
            self.assertLessEqual(set(released["bestiary.toml"].get(key, [])), set(self.stored("bestiary.toml").get(key, [])))
        self.assertEqual(self.stored("records.toml")["normal"], released["records.toml"]["normal"])

    def test_a_fight_that_0_2_0_stored_begins_again_with_all_that_he_carried(self):
        released = self.open_released("in_a_fight")
        self.assertEqual(self.legend()["Interact"], ["F", "Left Ctrl"])
        self.continue_run()
        self.eventually("the fight go on", lambda: self.stored("run.toml")["played"] != released["run.toml"]["played"])
        self.hold(Keys.CONTROL)  # That release let it be bound, and it must not swallow Space.
        self.press(Keys.SPACE, Keys.SPACE)
        self.release(Keys.CONTROL)
        self.assertEqual(self.keys_left_to_browser(), [])
        self.reload()
        self.assertEqual(self.stored("run.toml")["start"], released["run.toml"]["start"])
        self.assert_nothing_lost(released)
        self.continue_run()
        self.see_hero()

    def test_a_run_that_0_2_0_stored_passes_a_door(self):
        released = self.open_released("in_a_shrine")
        self.continue_run()
        # Into the corner, and then along the wall into the door.
        self.hold(Keys.UP, Keys.LEFT)
        self.eventually("the corner", lambda: self.recording()[-1]["actors"][0]["y"] < 3.5)
        self.release(Keys.LEFT)
        self.hold(Keys.RIGHT)
        has_passed = lambda: "carry visited crypt/moonwell.tmx" in self.stored("run.toml").get("start", "")
        self.eventually("the next room", has_passed)
        self.release(Keys.UP, Keys.RIGHT)
        self.reload()
        self.assertTrue(has_passed())
        self.assert_nothing_lost(released)
        self.continue_run()
        self.see_hero()

    def test_a_fight_and_its_recording_outlive_a_reload(self):
        self.start_saved_run()
        self.see_hero()
        self.press(Keys.ESCAPE)
        played = self.recording_file().read_bytes()
        self.eventually("the recording stored", lambda: self.in_database("recording", "bytes.length") == len(played))
        self.reload()
        self.assertEqual(self.recording_file().read_bytes(), played)
        ticks = self.saved_ticks()
        self.press(Keys.ENTER)
        continued = self.recording()
        self.assertEqual(len(continued), ticks)
        self.assertGreater(count(continued, "swing"), 0)
        self.press(Keys.ENTER)
        self.see_hero()

    def test_solved_puzzles_outlive_a_reload(self):
        self.open_game()
        solved = []
        for name, answer in (("after_you", [Keys.RIGHT, Keys.ENTER, Keys.RIGHT, Keys.RIGHT]), ("cold_feet", [Keys.ENTER, Keys.LEFT])):
            self.press(Keys.DOWN, Keys.ENTER, Keys.ENTER)  # The map opens on the first that is not solved.
            self.press(*answer, Keys.ENTER, Keys.SPACE)
            solved.append(name)
            self.eventually("the win", lambda: self.stored("puzzles.toml").get("solved") == solved)
            self.reload()

    def in_database(self, key, part):
        return self.browser.execute_async_script(f"""
            const [key, done] = arguments;
            indexedDB.open("tellblade").onsuccess = ({{ target }}) => {{
              target.result.transaction("kept").objectStore("kept").get(key).onsuccess = (got) => done(got.target.result?.{part});
            }};""", key)

    def test_a_save_outlives_a_kill(self):
        self.use_own_browser()
        self.start_saved_run()
        self.eventually("a later save", lambda: self.saved_ticks() > 60)
        ticks = self.saved_ticks()
        self.in_database("saves", "revision")  # A read waits for the writes before it.
        browser.kill(self.browser)
        self.use_own_browser(folder=self.folder)
        self.browser.get(self.address)
        self.await_game()
        self.assertGreaterEqual(self.saved_ticks(), ticks)
        self.continue_run()
        self.see_hero()

    def check_that_a_second_tab_waits(self):
        self.start_saved_run()
        first = self.browser.current_window_handle
        second = self.new_tab()
        self.browser.get(self.address)
        self.await_words("another tab")
        self.browser.switch_to.window(first)
        ticks = self.saved_ticks()
        self.frames(150)
        self.assertEqual(self.saved_ticks(), ticks)  # Hiding it has paused it.
        self.press(Keys.ENTER)
        self.eventually("the first go on", lambda: self.saved_ticks() > ticks)
        ticks = self.saved_ticks()
        self.browser.get(self.address + "empty.html")
        self.browser.switch_to.window(second)
        self.await_game()
        self.assertGreaterEqual(self.saved_ticks(), ticks)

        self.browser.switch_to.window(first)
        self.browser.back()
        self.await_words("another tab")
        self.browser.switch_to.window(second)
        self.continue_run()
        self.see_hero(ticks=self.saved_fight)  # Over plain HTTP, Chromium holds a download back.

    def test_a_second_tab_waits(self):
        self.check_that_a_second_tab_waits()

    def test_a_second_tab_waits_over_plain_http(self):
        self.use_plain_http()
        self.check_that_a_second_tab_waits()
        self.assertTrue(self.value("navigator.locks === undefined"))

    def test_a_tab_that_has_failed_lets_the_next_play(self):
        self.use_own_browser(Setup(has_webgl=True))
        self.start_saved_run()
        self.value("canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()")
        self.await_words("has stopped")
        self.new_tab()
        self.browser.get(self.address)
        self.await_game()
        self.continue_run()
        self.see_hero()

    def check_one_warning_on_the_title(self, text):
        self.await_words(text)
        self.click_first_item()
        self.eventually("the warning go", lambda: text not in self.words())
        self.see_hero()
        self.press(Keys.ESCAPE, Keys.UP, Keys.ENTER)  # To the title.
        self.eventually("the title", lambda: self.value("document.body.matches('.on-title')"))
        self.frames(20)
        self.assertNotIn(text, self.words())

    def test_refused_storage_is_told_once_on_the_title(self):
        self.use_own_browser(Setup(allows_storage=False))
        self.browser.get(self.address)
        self.await_game()
        self.check_one_warning_on_the_title("not keeping your saves")

    def test_a_browser_that_claims_to_be_safari_warns_in_a_frame(self):
        self.host.script_before_page += "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
        self.open_in_frame()
        self.check_one_warning_on_the_title("Safari forgets your saves")

    def test_saves_are_kept_when_other_games_have_filled_local_storage(self):
        self.fill_storage()
        self.browser.execute_script("""
            for (let size = 1 << 22, number = 0; size >= 1; ) {
              try { localStorage.setItem(number++, "x".repeat(size)); } catch { size >>= 1; }
            }""")
        self.browser.get(self.address)
        self.await_game()
        self.start_and_see_hero()
        self.press(Keys.ESCAPE)
        self.assertEqual(self.saved_ticks(), 0)
        self.in_database("saves", "revision")
        self.reload()
        self.assertNotIn("saves", self.words())
        self.continue_run()
        self.assertGreater(count(self.recording(), "swing"), 0)
        self.see_hero()


class Controls:
    def test_the_legend_follows_the_options_and_ctrl_is_refused(self):
        self.open_game()
        self.assertEqual(self.legend()["Attack"], ["Space", "J"])
        self.press(Keys.UP, Keys.ENTER, Keys.ENTER, *[Keys.DOWN] * 4)  # Options, since there is no Quit. Keys. Attack.
        self.press(Keys.ENTER, "7", Keys.ENTER, Keys.CONTROL)
        self.assertEqual(self.legend()["Attack"], ["7", "J"])
        self.press(Keys.ESCAPE, Keys.ESCAPE)

        settings = self.value("localStorage['tellblade/settings.toml']")
        self.assertEqual(tomllib.loads(settings)["keys"]["attack"], ["7", "J"])
        self.press(Keys.ENTER, *[Keys.UP] * 5)  # The cursor is still on Options.

        def is_korean():
            self.press(Keys.RIGHT)
            return self.stored("settings.toml").get("language") == "ko"
        self.eventually("Korean chosen", is_korean)
        self.assertEqual(self.legend()["공격"], ["7", "J"])
        self.reload()
        self.assertEqual(self.element("fullscreen").text, "전체 화면")
        self.press(Keys.ENTER)
        self.see_hero(action=lambda: self.press("7"))

    def test_prompts_follow_an_azerty_keyboard(self):
        def press(code, key):
            for kind in ("keydown", "keyup"):  # A driver can only type on a US keyboard.
                self.value("canvas.dispatchEvent(new KeyboardEvent(arguments[0], { ...arguments[1], bubbles: true }))",
                           kind, {"code": code, "key": key})
            self.frames()
        self.host.script_before_page += "delete Navigator.prototype.keyboard;"
        self.open_game()
        press("KeyA", "q")
        self.assertEqual((self.legend()["Sever"], self.legend()["Move"][1]), (["A", "I"], "Z Q S D"))
        self.reload()
        self.assertEqual(self.legend()["Sever"], ["A", "I"])
        press("KeyQ", "й")
        self.assertEqual(self.legend()["Sever"], ["Q", "I"])
        self.start_and_see_hero()

    def press_button(self, number):
        for pressed in (True, False):
            self.value("pad.buttons[arguments[0]] = { pressed: arguments[1], value: +arguments[1] }, pad.timestamp++", number, pressed)
            self.frames()

    def test_a_playstation_pad_plays_and_is_named(self):
        self.host.script_before_page += PAD + "Context.prototype.resume = async () => (globalThis.hasAskedForSound = true);"
        self.open_game()
        self.assertIsNone(self.value("window.hasAskedForSound"))
        self.press_button(0)
        self.assertTrue(self.value("window.hasAskedForSound || sound.state === 'running'"))
        self.assertEqual((self.legend()["Attack"], self.legend()["Sever"]), (["✕"], ["L1"]))
        for tilt in (0.1, 1):  # SDL takes the first for where the stick rests.
            self.value("pad.axes[0] = arguments[0], pad.timestamp++", tilt)
            self.frames()
        self.eventually("the hero walk", lambda: "right" in self.stored("run.toml").get("played", ""))
        self.see_hero(action=lambda: self.press_button(0))

    def test_the_browser_keeps_its_own_keys(self):
        self.open_game()
        self.press(Keys.ENTER, Keys.F8, Keys.PAGE_DOWN, Keys.SPACE)
        self.hold(Keys.ALT)
        self.press(Keys.RIGHT)  # Forward, which leads nowhere here.
        self.release(Keys.ALT)
        self.assertEqual(self.keys_left_to_browser(), ["F8", "ArrowRight"])
        self.see_hero()

    def test_digits_act_only_once_tab_has_opened_insight(self):
        self.start_saved_run()
        self.press("5", "6", "6", "0")
        ticks = self.saved_ticks()
        self.eventually("the fight go on", lambda: self.saved_ticks() > ticks)
        self.assertTrue(self.stored("run.toml")["sets_records"])
        moment = self.download(lambda: self.press(Keys.TAB, "0"))
        self.assertEqual(moment.name.partition("-0001")[0], "tellblade-moment")
        self.press("6")
        self.eventually("a step back", lambda: not self.stored("run.toml")["sets_records"])
        self.press(Keys.TAB)
        self.see_hero()

    def test_a_dropped_recording_replays_and_is_the_one_saved(self):
        self.start_saved_run()
        script = "tellblade 1\npress left\nwait 77\n"
        self.drop("걷기.tick", script)
        self.eventually("the replay saved", lambda: self.recording_file().read_text() == script)
        self.drop("걷기.tick", "This is no recording.")
        self.eventually("the whole replay", lambda: len(ticks_of(self.download(lambda: self.press(Keys.END, "0")))) == 77)
        self.assertEqual(self.recording_file().read_text(), script)
        self.assertGreater(self.saved_ticks(), 0)
        self.press(Keys.ENTER)  # He takes over.
        self.see_hero()

    def test_a_dropped_recording_brings_its_mod(self):
        def carrying(files):
            link = base64.urlsafe_b64encode(zipped(files)).decode()
            return f"tellblade 1\nmod 두꺼비 #mod={link}\nspawn toad 3 0\nwait 55\n"

        toad = {"monsters/toad.toml": "# Made in Tellblade's Workshop\nlike = 'bat'\n"}
        self.start_saved_run()
        self.drop("broken.tick", carrying(toad | {"sprites/hero.json": "{"}))
        self.eventually("the run saved", lambda: self.saved_ticks() > 0)
        script = carrying(toad)
        self.drop("toad.tick", script)
        self.eventually("the replay saved", lambda: self.recording_file().read_text() == script)
        self.eventually("a moment with the mod", lambda: len(ticks_of(self.download(lambda: self.press(Keys.END, "0")))) == 55)

    def test_fullscreen_follows_the_browser(self):
        self.open_game()
        self.element("fullscreen").click()
        self.eventually("the option follow", lambda: self.stored("settings.toml").get("fullscreen"))
        self.value("document.exitFullscreen()")
        self.eventually("the option go back", lambda: not self.stored("settings.toml").get("fullscreen"))
        self.start_and_see_hero()


class Chromium(Loading, Saving, Controls, Workshop, Visitor):
    open_browser = browser.open_chromium

    def test_sound_begins_at_the_first_key_that_allows_it(self):
        """Firefox plays nothing without a sound device."""
        self.open_game()
        self.await_words("for sound")
        self.press(Keys.SHIFT, Keys.ALT, Keys.ESCAPE)
        self.frames(20)
        self.assertEqual(self.value("sound.state") == "running", "for sound" not in self.words())
        self.press(Keys.ENTER)
        self.eventually("sound", lambda: self.value("sound.state") == "running")
        self.see_hero()

    def test_a_dropped_folder_is_kept_as_a_mod(self):
        """Only Chromium can be made to drag from the disk."""
        tuning = self.folder / "my mod" / "tuning"
        tuning.mkdir(parents=True)
        (tuning / "tough.toml").write_text("hero.health = 321")
        self.open_game()
        data = {"items": [], "files": [str(tuning.parent)], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            self.browser.execute_cdp_cmd("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 200, "data": data})
        self.eventually("the mod on", lambda: self.stored("mods.toml").get("on") == ["mods/my mod.zip"])

    def test_the_layout_is_known_before_any_key(self):
        self.host.script_before_page += "navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a'], ['KeyI', 'ı']]);"
        self.open_game()
        self.assertEqual(self.legend()["Sever"], ["A", "I"])
        self.start_and_see_hero()


class Firefox(Loading, Saving, Controls, Workshop, Visitor):
    open_browser = browser.open_firefox


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # Selenium leaves files open when its browser is killed.
