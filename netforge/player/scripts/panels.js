// The words around the board: the figures, a hint, and the rules.

function showFigures({ entry, board, clock, beat }) {
  say("time", spellTime(clock.seconds));
  say("par-time", "seconds" in entry.par && `par ${spellTime(entry.par.seconds)}`);
  say("turns", String(board.turns ?? ""));
  say("par-turns", "turns" in entry.par && `par ${entry.par.turns}`);
  say("beat", beat !== undefined && spellTime(beat));
  byId("turns-figure").hidden = board.turns === undefined;
  byId("beat-figure").hidden = beat === undefined;
}

function stepBlock(step) {
  const { place, reason, chain } = step.words();
  const block = element(
    "div",
    { className: "reasoning" },
    element("h4", {}, capitalised(step.rule), " ", element("small", {}, place)),
    element("p", {}, reason),
  );
  if (chain.length) {
    const links = element("ol", {});
    for (const link of chain) links.append(element("li", {}, link));
    block.append(element("details", {}, element("summary", {}, "Follow it through"), links));
  }
  return block;
}

function showAdvice({ tone, title, steps, text }) {
  const body = steps ? steps.map(stepBlock) : [element("p", {}, text)];
  byId("advice").className = `card ${tone}`;
  byId("advice").replaceChildren(element("h3", {}, title), ...body);
}

function fillGuide({ entry, kind }) {
  const { rules, tips } = PAGE.guides[entry.guide];
  const hintKey = entry.steps ? [["H", "Show a hint"]] : [];
  const rows = [...kind.controls, ...hintKey, ...SHARED_CONTROLS];
  say("guide-title", `How to play ${kind.title}`);
  byId("rules").replaceChildren(...rules.map((text) => element("p", {}, text)));
  byId("tips").replaceChildren(...tips.map((text) => element("li", {}, text)));
  byId("controls").replaceChildren(
    ...rows.flatMap(([input, effect]) => [element("dt", {}, input), element("dd", {}, effect)]),
  );
}
