// The zips in the player's folder of mods are too large for localStorage, so only IndexedDB keeps them.

import { userFolder } from "./saves.js";

const folder = `${userFolder}/mods`;

export class Mods {
  #FS;
  #database;
  #listing;
  #isStored = true;

  /** Puts back those of earlier visits. */
  static async restore(FS, database) {
    FS.mkdirTree(folder);
    for (const [name, bytes] of (await database.get("mods")) ?? []) FS.writeFile(`${folder}/${name}`, bytes);
    return new Mods(FS, database);
  }

  constructor(FS, database) {
    this.#FS = FS;
    this.#database = database;
    this.#listing = this.#list();
  }

  get isAnyOn() {
    const file = `${userFolder}/mods.toml`;
    return this.#FS.analyzePath(file).exists && /^on =/m.test(this.#FS.readFile(file, { encoding: "utf8" }));
  }

  /** The word for why they will be lost, if they will. */
  get fault() {
    return this.#isStored ? undefined : "modsNotSaved";
  }

  /** Costs little unless one has come or gone. */
  store() {
    const listing = this.#list();
    if (listing === this.#listing) return;
    this.#listing = listing;
    const zips = new Map(this.#names().map((name) => [name, this.#FS.readFile(`${folder}/${name}`)]));
    this.#database.put("mods", zips).then((isStored) => (this.#isStored = isStored));
  }

  #names() {
    return this.#FS.readdir(folder).filter((name) => name.endsWith(".zip"));
  }

  #list() {
    return this.#names().map((name) => `${name} ${this.#FS.stat(`${folder}/${name}`).ino}`).join();
  }
}
