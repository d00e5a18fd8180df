// Keys: those that all kinds share, and the rest passed on to the board's view.

// Directions count clockwise from up.
const DIRECTIONS = { arrowup: 0, arrowright: 1, arrowdown: 2, arrowleft: 3, w: 0, d: 1, s: 2, a: 3 };

/** A letter of another alphabet stands for the Latin one at the same place on the keyboard. */
function keyOf({ key, code }) {
  const isForeign = /^[^\x00-\x7f]$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isForeign ? code.at(-1) : key).toLowerCase();
}

function listenToKeyboard(table) {
  const commands = {
    z: ({ shiftKey }) => (shiftKey ? table.redo() : table.undo()),
    y: () => table.redo(),
    c: () => table.toggleCheckpoint(),
    b: () => table.returnToCheckpoint(),
    m: () => table.toggleMarking(),
    r: () => table.restart(),
    p: () => table.togglePause(),
    h: () => table.showHint(),
    escape: () => table.cancel(),
    "?": () => showGuide(table.game),
    "+": () => table.viewport.zoom(1),
    "=": () => table.viewport.zoom(1),
    "-": () => table.viewport.zoom(-1),
  };

  function isOurs(event, key) {
    const focused = document.activeElement; // not the event's target, which may have let go since
    if (isDialogOpen() || event.altKey || focused.closest("input, select, textarea")) return false;
    if (event.ctrlKey || event.metaKey) return key === "z" || (key === "y" && event.ctrlKey);
    if (focused.id === "panel" && key.startsWith("arrow")) return false; // they scroll it
    return !([" ", "enter"].includes(key) && focused.closest("button, a, summary"));
  }

  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (!isOurs(event, key)) return;
    if (Object.hasOwn(commands, key)) commands[key](event);
    else if (!table.press({ key, shift: event.shiftKey, direction: DIRECTIONS[key] })) return;
    event.preventDefault();
  });

  // After a click on a tool, Space should still go to the board rather than repeat the tool.
  addEventListener("click", (event) => {
    const keepsFocus = event.target.closest("input, select, textarea, label, dialog, #share");
    if (event.detail > 0 && !keepsFocus && !isDialogOpen()) table.focus();
  });
}
