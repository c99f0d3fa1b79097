// A link holds a monster or a puzzle after its #, which no server ever sees.

import { element } from "./messages.js";
import { say } from "./words.js";

function showField(word, text) {
  element("link").hidden = false;
  say(element("link-text"), word);
  element("link-field").value = text;
}

export class Links {
  #game;

  /** Call it once the game has all its files. */
  constructor(game, canvas) {
    this.#game = game;
    const openAddress = () => location.hash.startsWith("#mod") && this.#paste(location.hash);
    openAddress();
    addEventListener("hashchange", openAddress);
    addEventListener("paste", (event) => {
      if (event.target === element("typing")) return;
      event.preventDefault();
      element("link").hidden = true;
      canvas.focus();
      this.#paste(event.clipboardData.getData("text"));
    });
    for (const type of ["pointerdown", "keydown"]) canvas.addEventListener(type, () => (element("link").hidden = true));
    element("link-field").addEventListener("focus", ({ target }) => target.select());
  }

  /** The page shows it too, since a frame or plain HTTP may have no clipboard. */
  async copy(fragment) {
    const link = location.href.split("#")[0] + fragment;
    try {
      await navigator.clipboard.writeText(link);
      showField("linkCopied", link);
    } catch {
      showField("copyLink", link);
      element("link-field").focus();
    }
  }

  async askForClipboard() {
    try {
      this.#paste(await navigator.clipboard.readText());
    } catch {
      showField("pasteLink", "");
      element("link-field").focus();
    }
  }

  #paste(text) {
    this.#game._paste_text(this.#game.stringToNewUTF8(text));
  }
}
