"""Making a monster on the page and sending it to a friend, and keeping a mod. web_test.py runs these in each browser."""

import io
import zipfile

from selenium.webdriver import Keys

from visitor import count, ticks_of


def zipped(files: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as mod:
        for name, text in files.items():
            mod.writestr(name, text)
    return packed.getvalue()


def states_of(ticks: list[dict], kind: str) -> set[str]:
    return {actor["state"].split("/")[0] for tick in ticks for actor in tick["actors"] if actor["kind"] == kind}


class Maker:
    def open_card(self, number):
        self.press(Keys.DOWN, Keys.DOWN, Keys.ENTER, *[Keys.RIGHT] * number, Keys.ENTER)

    def copy_link(self, line=0) -> str:
        self.press("4", *[Keys.DOWN] * line, Keys.ENTER)
        link = self.eventually("the link", lambda: self.value("document.getElementById('link-field').value"))
        self.value("canvas.focus()")
        self.press(Keys.ESCAPE)
        return link

    def fight(self) -> list[dict]:
        """He walks east, and swings as the monster comes. Gives the ticks of the fight, as the native program runs them."""
        self.hold(Keys.RIGHT)
        self.frames(70)
        self.release(Keys.RIGHT)
        for _ in range(20):
            self.press("j")
            self.frames(12)
        return ticks_of(self.download(lambda: self.press(Keys.ESCAPE, "4", Keys.UP, Keys.ENTER, Keys.ESCAPE)))

    def works(self) -> list[str]:
        return sorted(self.value("Object.keys(localStorage).filter((key) => /workshop.*toml/.test(key)).map((key) => key.split('/').pop())"))


class Workshop(Maker):
    def make_fight_and_send(self, has_happened):
        def fights_as_made():
            self.press(Keys.SPACE, "r")
            return has_happened(self.fight())

        self.eventually("it fight as it was made", fights_as_made)
        link, made = self.copy_link(), self.works()
        self.reload()
        self.open_card(0)
        self.assertEqual(self.copy_link(), link)

        self.use_own_browser()
        self.browser.get(link)
        self.await_game()
        has_happened(self.fight()) or self.eventually("it fight so for the friend", fights_as_made)
        self.assertEqual(self.works(), [])
        self.press("4", Keys.ENTER)  # Keep it.
        self.eventually("it kept", lambda: self.works() == made)

    def test_a_patrolling_guard_is_made_fought_and_opened_from_its_link(self):
        self.open_game({})
        self.open_card(1)  # The skeleton.
        self.press(Keys.ENTER, Keys.ENTER, Keys.DOWN, Keys.DOWN, Keys.ENTER, Keys.ESCAPE)  # Its first state's action: patrol.
        self.press("1", Keys.ENTER, *"watch", Keys.ENTER, Keys.ESCAPE)
        self.assertEqual(self.works(), ["watch.toml"])
        self.make_fight_and_send(lambda ticks: {"patrol", "attack"} <= states_of(ticks, "watch") and count(ticks, "hit") > 0)

    def test_a_splitting_slime_is_made_fought_and_opened_from_its_link(self):
        self.open_game({})
        self.open_card(0)
        self.press(Keys.LEFT, Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ESCAPE)  # Dead. Spawns: two smaller copies.
        self.assertEqual(self.works(), ["my_slime.toml", "small_slime.toml"])
        self.make_fight_and_send(lambda ticks: any(sum(actor["kind"] == "small_slime" for actor in tick["actors"]) == 2 for tick in ticks))

    def test_a_dropped_mod_stays_on_after_a_reload(self):
        self.open_game()
        self.drop("놀이.zip", zipped({"놀이/tuning/tough.toml": "hero.health = 321", "__MACOSX/._x": ""}))
        self.eventually("the mod on", lambda: self.stored("mods.toml").get("on") == ["mods/놀이.zip"])
        self.drop("cut.zip", zipped({"tuning/weak.toml": "hero.health = 1"})[:60])
        self.frames(30)
        self.reload()
        self.press(Keys.ENTER)
        self.eventually("the run saved", lambda: self.saved_ticks() > 0)
        self.assertIn("놀이", self.value("localStorage['tellblade/run.toml']"))
        self.assertEqual(self.stored("mods.toml")["on"], ["mods/놀이.zip"])
