// The words around the board: the figures, and the rules.

const SHARED_CONTROLS = ["undo", "redo", "checkpoint", "restart", "pause", "zoom", "pan", "cancel", "help"];

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

function showFigures({ entry, board, clock }) {
  const par = entry.practice ? {} : entry.par;
  say("time", spellTime(clock.seconds));
  say("par-time", "seconds" in par && t("figures.par", { par: spellTime(par.seconds) }));
  say("turns", String(board.turns ?? ""));
  say("par-turns", "turns" in par && t("figures.par", { par: par.turns }));
  byId("turns-figure").hidden = board.turns === undefined;
}

function showGuide({ entry, kind }) {
  const { rules, tips } = PAGE.guides[entry.guide];
  const shared = [...(entry.steps ? ["hint"] : []), ...SHARED_CONTROLS].map((name) => `page.controls.${name}`);
  const rows = [...kind.controls, ...shared].flatMap((key) => [
    element("dt", {}, message(`${key}.input`)),
    element("dd", {}, message(`${key}.effect`)),
  ]);
  say("guide-title", t("guide.title", { kind: message(`common.kind.${entry.kind}`) }));
  byId("rules").replaceChildren(...rules.map((text) => element("p", {}, text)));
  byId("tips").replaceChildren(...tips.map((text) => element("li", {}, text)));
  byId("controls").replaceChildren(...rows);
  byId("hint-key").hidden = !entry.steps;
  byId("guide").showModal();
}
