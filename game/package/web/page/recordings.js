// Recordings leave the page as downloads, and come back by a drop or a file chooser.

import { userFolder } from "./saves.js";
import { words } from "./words.js";

const mostBytes = 64 * 1024 * 1024;

export class Recordings {
  #game;
  #lastMoment;

  constructor(game) {
    this.#game = game;
  }

  /** The path of the game in play or last played, if there is one. */
  get newest() {
    return this.#newestIn("recordings");
  }

  download(path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.#game.FS.readFile(path)]));
    link.download = `tellblade-${path.split("/").pop()}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** Insight saves a moment as a test, and here nobody could reach that file. */
  downloadNewMoment() {
    const moment = this.#newestIn("moments");
    if (moment !== this.#lastMoment) this.download((this.#lastMoment = moment));
  }

  /** Rejects with a text for the player. The game itself says what is wrong with a file that is no recording. */
  async watch(file) {
    if (file.size > mostBytes) throw words.tooLarge;
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(words.unreadable));
    const { FS, ccall } = this.#game;
    FS.mkdirTree("/dropped");
    FS.chdir("/dropped"); // So that messages give the file's bare name.
    FS.writeFile(file.name, new Uint8Array(bytes));
    ccall("drop_file", null, ["string"], [file.name]);
  }

  #newestIn(name) {
    const { FS } = this.#game;
    const folder = `${userFolder}/${name}`;
    const files = FS.analyzePath(folder).exists ? FS.readdir(folder).filter((file) => file.endsWith(".tick")) : [];
    return files.length > 0 ? `${folder}/${files.sort().pop()}` : undefined;
  }
}
