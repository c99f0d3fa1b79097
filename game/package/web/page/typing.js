// While the game takes text, an unseen field has the focus, so that an input method works.

import { element } from "./messages.js";

export class Typing {
  #field = element("typing");
  #canvas;
  #isAccepted = false;

  constructor(game, canvas) {
    this.#canvas = canvas;
    const type = (text, isDraft) => game.ccall("type_text", null, ["string", "boolean"], [text, isDraft]);
    const commit = () => {
      type("", true);
      for (const letter of this.#field.value) type(letter, false);
      this.#field.value = "";
    };
    this.#field.addEventListener("input", ({ isComposing }) => (isComposing ? type(this.#field.value, true) : commit()));
    this.#field.addEventListener("compositionend", commit);
    canvas.addEventListener("focus", () => this.#isAccepted && this.#field.focus());
  }

  accept(isAccepted) {
    this.#isAccepted = isAccepted;
    this.#field.hidden = !isAccepted;
    this.#field.value = "";
    (isAccepted ? this.#field : this.#canvas).focus();
  }
}
