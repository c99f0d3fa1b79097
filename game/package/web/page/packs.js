// A pack is a tar file, compressed with gzip.

const block = 512;

/** Downloads a pack, and gives its files as a Map from path to bytes. `onProgress` is told the bytes so far. */
export async function downloadPack(address, onProgress = () => {}) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      onProgress((received += chunk.length));
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return filesIn(new Uint8Array(await new Response(unpacked).arrayBuffer()));
}

function filesIn(tar) {
  const files = new Map();
  for (let header = 0; tar[header]; ) {
    const field = (offset, length) => new TextDecoder().decode(tar.subarray(header + offset, header + offset + length)).split("\0")[0];
    const size = parseInt(field(124, 12), 8);
    const start = header + block;
    files.set([field(345, 155), field(0, 100)].filter(Boolean).join("/"), tar.subarray(start, start + size));
    header = start + Math.ceil(size / block) * block;
  }
  return files;
}

/** Puts files into the game's file system, which is in memory. */
export function addFiles(FS, files) {
  for (const [path, bytes] of files) {
    FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    FS.writeFile(`/${path}`, bytes, { canOwn: true });
  }
}
