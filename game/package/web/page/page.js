// Loads the game, and connects it to the page.

import { shareKeys } from "./keys.js";
import { addFiles, downloadPack } from "./packs.js";
import { Recordings } from "./recordings.js";
import { Saves, waitForOtherTabs } from "./saves.js";
import createGame from "./tellblade.js";
import { translatePage, words } from "./words.js";

const element = (id) => document.getElementById(id);
const canvas = element("canvas");
const { digest, titleBytes, restBytes } = document.body.dataset;

let game;
let saves;
let recordings;
let hasStopped = false;
let remark = { text: "", until: 0 };

/** What engine/platform/systems/web.cpp calls. */
const page = {
  hasAllAssets: false,

  fail: (cause) => stop(words.stopped, cause),

  setFullscreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) return;
    const change = async () => (wanted ? element("stage").requestFullscreen() : document.exitFullscreen());
    change().catch(noteFullscreen); // It is refused unless the player has just pressed something.
  },

  runFrames(frame) {
    const soundNode = () => game.SDL2?.audio?.scriptProcessorNode;
    const runFrame = () => {
      const before = soundNode();
      hasStopped ||= !game._run_frame(frame);
      // When SDL closes its sound, it leaves a callback that would write to freed memory.
      if (before && before !== soundNode()) before.onaudioprocess = null;
    };
    const loop = () => {
      runFrame();
      if (!hasStopped) requestAnimationFrame(loop);
    };
    requestAnimationFrame(() => {
      element("cover").hidden = true;
      loop();
    });
    // A hidden tab gets no frames, and the game needs one to pause and save.
    document.addEventListener("visibilitychange", () => {
      runFrame();
      saves.store();
    });
  },
};

function showStatus(text, progress) {
  element("status").hidden = !text;
  if (element("status-text").textContent !== text) element("status-text").textContent = text;
  element("progress").hidden = progress === undefined;
  element("progress").value = progress ?? 0;
}

function showCover(text) {
  element("cover").hidden = false;
  element("message").textContent = text;
  showStatus("");
}

function stop(text, cause) {
  if (hasStopped) return;
  hasStopped = true;
  showCover(cause ? `${text} (${cause})` : text);
  game?.SDL2?.audioContext?.suspend();
}

function remarkBriefly(text) {
  remark = { text, until: performance.now() + 6000 };
}

function noteFullscreen() {
  game._note_fullscreen(Boolean(document.fullscreenElement));
}

function canRun() {
  // The smallest module with a section of exception tags.
  const withExceptions = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 13, 1, 0]);
  return globalThis.WebAssembly?.validate(withExceptions) && "DecompressionStream" in globalThis;
}

function download(name, bytes, text) {
  showStatus(text, 0);
  return downloadPack(`${name}.pack?${digest}`, (received) => hasStopped || showStatus(text, received / bytes)).catch((error) => {
    stop(words.noDownload, error.message);
    throw error;
  });
}

/** Runs a few times a second. */
function keepUp() {
  if (hasStopped) return;
  const wasStored = saves.store();
  recordings.downloadNewMoment();
  element("download").disabled = !recordings.newest;
  if (performance.now() < remark.until) showStatus(remark.text);
  else if (!wasStored) showStatus(words.notSaved);
  else showStatus(game.SDL2?.audioContext?.state === "suspended" && navigator.userActivation?.hasBeenActive === false ? words.pressKey : "");
}

function connectButtons() {
  const connect = (id, action) => {
    element(id).disabled = false;
    element(id).addEventListener("click", () => {
      action();
      canvas.focus(); // Or the next Space would press the button again.
    });
  };
  connect("fullscreen", () => page.setFullscreen(!document.fullscreenElement));
  connect("download", () => recordings.download(recordings.newest));
  connect("open", () => element("chooser").click());
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("chooser").addEventListener("change", ({ target }) => {
    watch(target.files[0]);
    target.value = ""; // So that the same file can be chosen again.
  });
}

function watch(file) {
  if (file && page.hasAllAssets) recordings.watch(file).catch(remarkBriefly);
}

/** Even while it loads, since a browser would leave the page to show the file. */
function acceptDrops() {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") watch(event.dataTransfer.files[0]);
    });
  }
}

async function start() {
  translatePage();
  if (!canRun()) return stop(words.tooOld);
  shareKeys(canvas);
  acceptDrops();

  const forTitle = await download("title", titleBytes, words.loading);
  const wasmBinary = forTitle.get("tellblade.wasm");
  forTitle.delete("tellblade.wasm");
  game = await createGame({ wasmBinary, canvas, page });
  addFiles(game.FS, forTitle);
  await waitForOtherTabs(() => showCover(words.otherTab));
  saves = new Saves(game.FS);
  recordings = new Recordings(game);
  game.callMain([]);
  if (hasStopped) return;
  canvas.focus();
  document.addEventListener("fullscreenchange", noteFullscreen);
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas); // SDL watches only the window.

  addFiles(game.FS, await download("rest", restBytes, words.loadingRest));
  page.hasAllAssets = true;
  connectButtons();
  if (matchMedia("(any-hover: none) and (any-pointer: coarse)").matches) remarkBriefly(words.needsKeys);
  keepUp();
  setInterval(keepUp, 250);
}

// Or the fight would go on unseen.
canvas.addEventListener("webglcontextlost", () => page.fail("WebGL"));
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && page.fail(error.message));
start().catch((error) => page.fail(error.message));
