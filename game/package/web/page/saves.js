// The game saves into a folder in memory, and this keeps that folder in localStorage. Unlike IndexedDB, it can
// still be written while the page closes.

/** Where SDL_GetPrefPath puts it. */
export const userFolder = "/libsdl/tellblade";
const prefix = "tellblade/";

export class Saves {
  #FS;
  #stored = new Map();

  /** Puts back the files of earlier visits. */
  constructor(FS) {
    this.#FS = FS;
    FS.mkdirTree(userFolder);
    try {
      for (const [key, text] of Object.entries(localStorage)) {
        if (key.startsWith(prefix)) this.#stored.set(key.slice(prefix.length), text);
      }
    } catch {
      // Storage is turned off, which `store` will report.
    }
    for (const [name, text] of this.#stored) FS.writeFile(`${userFolder}/${name}`, text);
  }

  /** Stores what has changed. False if the browser refuses. */
  store() {
    const FS = this.#FS;
    const names = FS.readdir(userFolder).filter((name) => !name.startsWith(".") && FS.isFile(FS.stat(`${userFolder}/${name}`).mode));
    try {
      for (const name of names) {
        const text = FS.readFile(`${userFolder}/${name}`, { encoding: "utf8" });
        if (text !== this.#stored.get(name)) localStorage.setItem(prefix + name, text);
        this.#stored.set(name, text);
      }
      for (const name of [...this.#stored.keys()].filter((name) => !names.includes(name))) {
        localStorage.removeItem(prefix + name);
        this.#stored.delete(name);
      }
      return true;
    } catch {
      return false;
    }
  }
}

/** Resolves once no other tab has the saves, since each would overwrite the other's. Calls `onWait` if one has. */
export function waitForOtherTabs(onWait) {
  return new Promise((resolve) => {
    const afterReload = 700; // The page that this one replaces lets go sooner.
    const timer = setTimeout(onWait, afterReload);
    const goOn = () => {
      clearTimeout(timer);
      resolve();
    };
    // There are no locks over plain HTTP, or where storage is turned off.
    if (!navigator.locks) return goOn();
    navigator.locks.request("tellblade", () => new Promise(goOn)).catch(goOn);
  });
}
