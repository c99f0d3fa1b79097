// The game saves into a folder in memory, and this keeps that folder in two places. localStorage can still be
// written while the page closes, but reaches the disk many seconds late. IndexedDB reaches it at once. Each copy
// has a revision, and the later one is read.

/** Where SDL_GetPrefPath puts it. */
export const userFolder = "/libsdl/tellblade";
const prefix = "tellblade/";
const revisionKey = "tellblade-revision";

function readLocalCopy() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    const files = new Map(entries.map(([key, text]) => [key.slice(prefix.length), text]));
    return { files, revision: Number(localStorage.getItem(revisionKey)) || 0 };
  } catch {
    return { files: new Map(), revision: 0 }; // Storage is turned off, which `store` will find.
  }
}

function writeLocalCopy({ files, revision }) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix) && !files.has(key.slice(prefix.length))) localStorage.removeItem(key);
    }
    for (const [name, text] of files) localStorage.setItem(prefix + name, text);
    localStorage.setItem(revisionKey, revision); // Last, so that half a copy is not taken for the later one.
    return true;
  } catch {
    return false;
  }
}

/** Those at the top, and all of the Workshop's. */
function filesToKeep(FS, folder = "") {
  return FS.readdir(`${userFolder}/${folder}`)
    .filter((name) => !name.startsWith("."))
    .flatMap((own) => {
      const name = folder + own;
      const { mode, ino } = FS.stat(`${userFolder}/${name}`);
      if (FS.isFile(mode)) return [{ name, ino }];
      return name.split("/")[0] === "workshop" ? filesToKeep(FS, `${name}/`) : [];
    });
}

/** WebKit keeps a frame's storage only in memory, if the page round it is another site's. */
function isInSafariFrame() {
  return navigator.vendor.startsWith("Apple") && [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
}

/** The language option, for what the page says before the game runs. */
export function storedLanguage() {
  return readLocalCopy().files.get("settings.toml")?.match(/^language = "(.*)"/m)?.[1];
}

export class Saves {
  #FS;
  #database;
  #revision;
  #listing;
  #isInLocalStorage = true;
  #isInDatabase = true;

  /** Puts back the files of earlier visits. */
  static async restore(FS, database) {
    const durable = await database.get("saves");
    const local = readLocalCopy();
    const { files, revision } = durable?.revision > local.revision ? durable : local;
    FS.mkdirTree(userFolder);
    for (const [name, text] of files) {
      FS.mkdirTree(`${userFolder}/${name}`.replace(/[^/]*$/, ""));
      FS.writeFile(`${userFolder}/${name}`, text);
    }
    return new Saves(FS, database, revision);
  }

  constructor(FS, database, revision) {
    this.#FS = FS;
    this.#database = database;
    this.#revision = revision;
  }

  /** The word for why the saves will be lost, if they will. */
  get fault() {
    if (!this.#isInLocalStorage && !this.#isInDatabase) return "notSaved";
    return isInSafariFrame() ? "notSavedInFrame" : undefined;
  }

  /** Costs little unless a file has changed. */
  store() {
    const FS = this.#FS;
    const found = filesToKeep(FS);
    const listing = found.map(({ name, ino }) => `${name} ${ino}`).join(); // Each save is a new file, renamed into place.
    if (listing === this.#listing) return;
    this.#listing = listing;

    const files = new Map(found.map(({ name }) => [name, FS.readFile(`${userFolder}/${name}`, { encoding: "utf8" })]));
    const copy = { files, revision: ++this.#revision };
    this.#isInLocalStorage = writeLocalCopy(copy);
    this.#database.put("saves", copy).then((isStored) => (this.#isInDatabase = isStored));
  }
}
