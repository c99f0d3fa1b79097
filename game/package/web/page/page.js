// Loads the game, and connects it to the page.

import { Database } from "./database.js";
import { giveToGame } from "./drops.js";
import { shareKeys } from "./keys.js";
import { Layout } from "./layout.js";
import { connectFolding, showKeys } from "./legend.js";
import { Links } from "./links.js";
import { element, showCover, showStatus, SingleWarning } from "./messages.js";
import { Mods } from "./mods.js";
import { addFiles, createGame, insistOnPack } from "./packs.js";
import { Recordings } from "./recordings.js";
import { Saves, storedLanguage } from "./saves.js";
import { Sound } from "./sound.js";
import { waitForOtherTabs } from "./tabs.js";
import { Typing } from "./typing.js";
import { chooseLanguage } from "./words.js";

const canvas = element("canvas");
const packs = JSON.parse(document.body.dataset.packs);

let phase = "starting"; // Then "running", and at last "stopped".
let game;
let saves;
let mods;
let recordings;
let links;
let typing;
let releaseSaves;
let runFrame;
let legend = { json: "", bound: [] };
let activity = { isOnTitle: true };
let restDownload = {}; // The last report on it.
let remark = { until: 0 };

const layout = new Layout(() => phase === "running" && game._note_layout());
const sound = new Sound(() => (phase === "running" ? game.SDL2?.audioContext : undefined));
const storageWarning = new SingleWarning();

/** What engine/platform/systems/web.cpp calls. */
const page = {
  hasAllAssets: false,
  keepsFiles: () => !saves.fault,
  symbolOn: (usage) => layout.symbolOn(usage),
  download: (path) => recordings.download(path),
  acceptText: (isAccepted) => typing.accept(isAccepted),
  copyLink: (fragment) => links.copy(fragment),
  askForClipboard: () => links?.askForClipboard(),

  fail(cause) {
    if (phase === "stopped") return;
    stop();
    showCover("stopped", { cause, button: { word: "reload", action: () => location.reload() } });
  },

  showLegend(json) {
    if (json === legend.json) return;
    legend = { json, ...JSON.parse(json) };
    chooseLanguage([legend.language]);
    showKeys(legend.labels);
  },

  noteActivity(isOnTitle, hasWaitingChoice, replay) {
    activity = { isOnTitle, hasWaitingChoice };
    document.body.classList.toggle("on-title", isOnTitle);
    recordings.noteWatched(replay);
  },

  setFullscreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) return;
    const change = async () => (wanted ? element("stage").requestFullscreen() : document.exitFullscreen());
    change().catch(noteFullscreen); // It is refused unless the player has just pressed something.
  },

  runFrames(frame) {
    phase = "running";
    const soundNode = () => game.SDL2?.audio?.scriptProcessorNode;
    runFrame = () => {
      if (phase !== "running") return;
      try {
        const before = soundNode();
        game._run_frame(frame);
        // When SDL closes its sound, it leaves a callback that would write to freed memory.
        if (before && before !== soundNode()) before.onaudioprocess = null;
        if (phase !== "running") return;
        saves.store();
        mods.store();
      } catch (error) {
        page.fail(error.message);
      }
    };
    const loop = () => {
      runFrame();
      if (phase !== "running") return;
      element("cover").hidden = true;
      sound.update();
      requestAnimationFrame(loop);
    };
    requestAnimationFrame(loop);
  },
};

/** Leaves the saves to another tab. */
function stop() {
  if (phase === "running") {
    saves.store();
    recordings.store();
  }
  phase = "stopped";
  releaseSaves?.();
  game?.SDL2?.audioContext?.suspend();
}

function noteFullscreen() {
  game._note_fullscreen(Boolean(document.fullscreenElement));
}

function canRun() {
  // The smallest module with a section of exception tags.
  const withExceptions = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 13, 1, 0]);
  return globalThis.WebAssembly?.validate(withExceptions) && "DecompressionStream" in globalThis;
}

/** A phone may have a keyboard or a controller, which a page cannot know until it is used. */
async function askBeforeLoadingOnPhone() {
  if (!matchMedia("(any-hover: none) and (any-pointer: coarse)").matches) return;
  const megabytes = ((packs.title.packedBytes + packs.rest.packedBytes) / 1e6).toFixed(1);
  await new Promise((action) => {
    showCover("needsKeys", { button: { word: "loadAnyway", values: { megabytes }, action } });
    element("proceed").focus();
    addEventListener("gamepadconnected", action);
  });
  showCover("tagline");
}

function showMessages() {
  if (phase !== "running") return;
  element("download").disabled = !recordings.hasAny;
  storageWarning.update(saves.fault ?? mods.fault, activity.isOnTitle);
  if (!page.hasAllAssets) showStatus(restDownload.word ?? (location.hash.startsWith("#mod") ? "linkWaits" : activity.hasWaitingChoice ? "choiceWaits" : "loadingRest"), restDownload);
  else if (performance.now() < remark.until) showStatus(remark.word);
  else showStatus(activity.isOnTitle && sound.awaitsPlayer ? "pressKey" : undefined);
}

function connectButtons() {
  const connect = (id, action) =>
    element(id).addEventListener("click", () => {
      action?.();
      canvas.focus(); // Or the next Space would press the button again.
    });
  connect("fullscreen", () => page.setFullscreen(!document.fullscreenElement));
  connect("download", () => recordings.downloadCurrent());
  connect("open", () => element("chooser").click());
  connect("retry");
  element("fullscreen").disabled = false;
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("chooser").addEventListener("change", ({ target }) => {
    openFile(target.files[0]);
    target.value = ""; // So that the same file can be chosen again.
  });
}

function openFile(file) {
  if (file && page.hasAllAssets) giveToGame(game, file).catch((word) => (remark = { word, until: performance.now() + 6000 }));
}

/** Even while it loads, since a browser would leave the page to show the file. */
function acceptDrops() {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type !== "drop") return;
      const entry = event.dataTransfer.items[0]?.webkitGetAsEntry();
      openFile(entry?.isDirectory ? entry : event.dataTransfer.files[0]);
    });
  }
}

/** Call it after SDL has started, so that SDL hears each event first. */
function followBrowser() {
  // A hidden tab gets no frames, and the game needs one to pause and save.
  document.addEventListener("visibilitychange", () => {
    runFrame();
    if (phase === "running") recordings.store();
  });
  document.addEventListener("fullscreenchange", noteFullscreen);
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas); // SDL watches only the window.
}

async function loadTheRest(showReport) {
  addFiles(game.FS, await insistOnPack(packs.rest, showReport));
  page.hasAllAssets = true;
}

async function start() {
  chooseLanguage([storedLanguage() ?? "", ...navigator.languages]);
  connectFolding();
  if (location.protocol === "file:") return showCover("fromFolder");
  if (!canRun()) return showCover("tooOld");
  shareKeys(canvas, () => (phase === "running" ? legend.bound : undefined));
  acceptDrops();
  await askBeforeLoadingOnPhone();

  game = await createGame(await insistOnPack(packs.title, (report) => showStatus(report.word ?? "loading", report)), { canvas, page });
  releaseSaves = await waitForOtherTabs(() => showCover("otherTab"));
  const database = new Database();
  saves = await Saves.restore(game.FS, database);
  recordings = await Recordings.restore(game, database);
  mods = await Mods.restore(game.FS, database);
  typing = new Typing(game, canvas);
  // A mod may make the title need any file.
  if (mods.isAnyOn) await loadTheRest((report) => showStatus(report.word ?? "loading", report));
  game.callMain([]);
  if (phase !== "running") return;
  canvas.focus();
  followBrowser();
  connectButtons();
  setInterval(showMessages, 100);
  setInterval(() => phase === "running" && recordings.store(), 1000);

  if (!page.hasAllAssets) await loadTheRest((report) => (restDownload = report));
  links = new Links(game, canvas);
  element("open").disabled = false;
}

addEventListener("pagehide", () => {
  dispatchEvent(new Event("blur")); // The game pauses and saves.
  runFrame?.();
  stop();
});
// Back or Forward may bring the page back as it was, and by then its saves may be old.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// Or the fight would go on unseen.
canvas.addEventListener("webglcontextlost", () => page.fail("WebGL"));
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && page.fail(error.message));
start().catch((error) => page.fail(error.message));
