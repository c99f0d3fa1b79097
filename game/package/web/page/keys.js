// SDL takes every key that reaches the window, and stops what the browser would do with it. That keeps Space
// and the arrows from scrolling. These keys are kept from SDL, so that the browser still gets them.

function isForBrowser(event) {
  const isShortcut = (event.ctrlKey && event.key !== "Control") || event.metaKey;
  const leavesGame = event.shiftKey && event.key === "Tab";
  return isShortcut || leavesGame || /^F\d+$/.test(event.key);
}

/** Call it before SDL starts. */
export function shareKeys(canvas) {
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(
      type,
      (event) => {
        const isOnControl = event.target.closest?.("nav") && ["Tab", "Enter", " "].includes(event.key);
        // A release must reach the game even so, or a key that went down earlier would stay down.
        if (isOnControl || (type !== "keyup" && isForBrowser(event))) return event.stopImmediatePropagation();
        if (type === "keydown" && event.key !== "Shift") canvas.focus();
      },
      { capture: true },
    );
  }
  // SDL stops a click from giving the focus, which a page inside a frame needs to get any key.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
