// Recordings leave the page as downloads. The last is kept for the next visit.

import { userFolder } from "./saves.js";

const folder = `${userFolder}/recordings`;

function startDownload({ name, bytes }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name.startsWith("tellblade-") ? name : `tellblade-${name}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

export class Recordings {
  #game;
  #database;
  #ofLastVisit;
  #storedState;
  #watched;

  static async restore(game, database) {
    return new Recordings(game, database, await database.get("recording"));
  }

  constructor(game, database, ofLastVisit) {
    this.#game = game;
    this.#database = database;
    this.#ofLastVisit = ofLastVisit;
  }

  get hasAny() {
    return Boolean(this.#watched || this.#newest || this.#ofLastVisit);
  }

  /** The game on screen, or else the last one played. */
  downloadCurrent() {
    startDownload(this.#watched ?? (this.#newest ? this.#read(this.#newest) : this.#ofLastVisit));
  }

  /** With an empty path, none is being watched. It is read now, since a file that is refused may take its name. */
  noteWatched(path) {
    this.#watched = path ? this.#read(path) : undefined;
  }

  /** Gives the download's name. */
  download(path) {
    return startDownload(this.#read(path));
  }

  store() {
    const path = this.#newest;
    if (!path) return;
    const { size, mtime } = this.#game.FS.stat(path);
    const state = `${path} ${size} ${mtime.getTime()}`;
    if (state !== this.#storedState) this.#database.put("recording", this.#read(path));
    this.#storedState = state;
  }

  #read(path) {
    return { name: path.split("/").pop(), bytes: this.#game.FS.readFile(path) };
  }

  get #newest() {
    const { FS } = this.#game;
    const files = FS.analyzePath(folder).exists ? FS.readdir(folder).filter((file) => file.endsWith(".tick")) : [];
    return files.length > 0 ? `${folder}/${files.sort().pop()}` : undefined;
  }
}
