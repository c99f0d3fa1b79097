// A file or a folder from the player's disk goes into the game's memory, and the game is told of it.

const most = { bytes: 128 * 1024 * 1024, files: 4096 };
const folder = "/dropped";

const ask = (call) => new Promise((resolve, reject) => call(resolve, reject));

/** Each file under an entry of a drop, with its path. It stops once there are too many. */
async function collect(entry, found = { files: [], entries: 0 }) {
  if (++found.entries > most.files * 2) throw "tooLarge";
  if (entry.isFile) {
    found.files.push({ path: entry.fullPath.slice(1), file: await ask(entry.file.bind(entry)) });
    return found.files;
  }
  const reader = entry.createReader();
  for (let some; (some = await ask(reader.readEntries.bind(reader))).length > 0; ) {
    for (const inner of some) if (!inner.name.startsWith(".")) await collect(inner, found);
  }
  return found.files;
}

function removeTree(FS, path) {
  if (!FS.isDir(FS.stat(path).mode)) return FS.unlink(path);
  for (const name of FS.readdir(path)) if (name !== "." && name !== "..") removeTree(FS, `${path}/${name}`);
  FS.rmdir(path);
}

/** `dropped` is a File, or a folder's entry. Rejects with a word for the player. The game says what else is wrong. */
export async function giveToGame({ FS, ccall }, dropped) {
  const unreadable = (word) => Promise.reject(typeof word === "string" ? word : "unreadable");
  const files = dropped.isDirectory ? await collect(dropped).catch(unreadable) : [{ path: dropped.name, file: dropped }];
  if (files.length > most.files || files.reduce((sum, { file }) => sum + file.size, 0) > most.bytes) throw "tooLarge";
  const contents = await Promise.all(files.map(({ file }) => file.arrayBuffer())).catch(unreadable);

  FS.mkdirTree(folder);
  FS.chdir(folder); // So that messages give the file's bare name.
  if (FS.analyzePath(dropped.name).exists) removeTree(FS, dropped.name);
  if (dropped.isDirectory) FS.mkdir(dropped.name);
  files.forEach(({ path }, number) => {
    FS.mkdirTree(`${folder}/${path}`.replace(/[^/]*$/, ""));
    FS.writeFile(path, new Uint8Array(contents[number]));
  });
  ccall("drop_file", null, ["string"], [dropped.name]);
}
