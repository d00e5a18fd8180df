// Keys: those that all kinds share, and the rest passed on to the board's view.

// Directions count clockwise from up.
const DIRECTIONS = { arrowup: 0, arrowright: 1, arrowdown: 2, arrowleft: 3, w: 0, d: 1, s: 2, a: 3 };

const SHARED_CONTROLS = [
  ["Z or Ctrl+Z", "Undo"],
  ["R", "Go back to the start"],
  ["P", "Pause"],
  ["+ and −", "Zoom a large board"],
  ["?", "Show these rules"],
];

function listenToKeyboard(table) {
  const commands = {
    z: () => table.undo(),
    r: () => table.restart(),
    p: () => table.togglePause(),
    h: () => table.showHint(),
    "?": () => table.showGuide(),
    "+": () => table.stage.zoom(1),
    "=": () => table.stage.zoom(1),
    "-": () => table.stage.zoom(-1),
  };

  function isOurs(event, key) {
    if (byId("guide").open || event.altKey || event.target.closest("select, textarea")) return false;
    if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey;
    return !([" ", "enter"].includes(key) && event.target.closest("button, a, summary"));
  }

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!isOurs(event, key)) return;
    if (key in commands) commands[key]();
    else if (!table.press({ key, shift: event.shiftKey, direction: DIRECTIONS[key] })) return;
    event.preventDefault();
  });

  // After a click on a tool, Space should still go to the board rather than repeat the tool.
  for (const id of ["tabs", "tools", "zoom", "resume", "skip", "result", "previous", "following"]) {
    byId(id).addEventListener("click", (event) => {
      const typing = event.target.closest("#share, #shared");
      if (event.detail > 0 && !typing && !byId("guide").open) table.focus();
    });
  }
}
