// SDL takes every key that reaches the window, and stops what the browser would do with it. That keeps Space
// and the arrows from scrolling. These keys are kept from SDL, so that the browser still gets them.

/** `bound` has the stored names of the keys that have actions. While one of those is down, the rest still play. */
function isForBrowser(event, bound) {
  if (["Control", "Alt", "Meta"].includes(event.key) || (event.altKey && event.key === "Enter")) return false;
  const modifiers = { Ctrl: event.ctrlKey, Alt: event.altKey, GUI: event.metaKey };
  const isShortcut = Object.entries(modifiers).some(([name, isDown]) => isDown && !bound.some((key) => key.endsWith(name)));
  const undoes = (event.ctrlKey || event.metaKey) && ["KeyZ", "KeyY"].includes(event.code);
  const leavesGame = event.shiftKey && event.key === "Tab";
  return (isShortcut && !undoes) || leavesGame || /^F\d+$/.test(event.key);
}

/** In a field of text, the game gets only the keys that end it or erase. */
function isForField(event) {
  const gameKeys = event.target.id === "typing" ? ["Enter", "Escape", "Backspace"] : ["Escape"];
  return event.target.matches?.("input") && (event.isComposing || event.keyCode === 229 || !gameKeys.includes(event.key));
}

/** Call it before SDL starts. `boundKeys` gives none while the game is not running. */
export function shareKeys(canvas, boundKeys) {
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(
      type,
      (event) => {
        const bound = boundKeys();
        const isOnControl = event.target.closest?.("button, a") && ["Tab", "Enter", " "].includes(event.key);
        // A release must reach the game even so, or a key that went down earlier would stay down.
        if (!bound || isOnControl || (type !== "keyup" && (isForField(event) || isForBrowser(event, bound))))
          return event.stopImmediatePropagation();
        if (type === "keydown" && event.key !== "Shift") canvas.focus();
      },
      { capture: true },
    );
  }
  // SDL stops a click from giving the focus, which a page inside a frame needs to get any key.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
