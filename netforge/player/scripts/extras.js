// What keen solvers ask for and a newcomer need not see: the tools behind More, and the settings.

const SHIFT_BUTTONS = ["shift-up", "shift-right", "shift-down", "shift-left"];
/** Each is a key of the stored settings, and the id of its checkbox. */
const SWITCHES = { hideClock: "hide-clock", hideErrors: "hide-errors" };

/** @type {(id: string) => HTMLInputElement} */
const controlById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {Table} table
 * @param {Carrying} carrying
 */
function listenToExtras(table, carrying) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("settings"));
  byId("more").onclick = () => table.toggleExtras();
  byId("redo").onclick = () => table.redo();
  byId("checkpoint").onclick = () => table.toggleCheckpoint();
  byId("go-back").onclick = () => table.returnToCheckpoint();
  byId("marking").onclick = () => table.toggleMarking();
  SHIFT_BUTTONS.forEach((id, direction) => {
    byId(id).onclick = () => table.shift(direction);
  });
  byId("open-settings").onclick = () => {
    for (const [key, id] of Object.entries(SWITCHES)) controlById(id).checked = Boolean(store.read("settings")[key]);
    dialog.showModal();
  };
  for (const [key, id] of Object.entries(SWITCHES)) {
    byId(id).onchange = () => table.changeSettings({ [key]: controlById(id).checked });
  }
  byId("settings-carry").onclick = () => {
    dialog.close();
    carrying.open();
  };
  dialog.onclose = () => isDialogOpen() || table.focus();
}

/**
 * @param {Table} table
 * @param {{playable: boolean, marking: boolean}} state
 */
function showExtras({ game, view }, { playable, marking }) {
  const { extras, hideClock } = store.read("settings");
  /** @type {MoveLog} */
  const log = game.log;
  byId("more").ariaExpanded = String(Boolean(extras));
  byId("extras").hidden = !extras;
  byId("marking").hidden = !game.kind.markable;
  byId("marking").ariaPressed = String(marking);
  byId("checkpoint").ariaPressed = String(log.isAtCheckpoint);
  byId("shifting").hidden = !view.canShift;
  byId("time-figure").hidden = Boolean(hideClock) && !game.won;
  controlById("redo").disabled = !playable || !log.canRedo;
  controlById("go-back").disabled = !playable || !log.canReturn;
  for (const id of ["checkpoint", "marking", ...SHIFT_BUTTONS]) controlById(id).disabled = !playable;
}
