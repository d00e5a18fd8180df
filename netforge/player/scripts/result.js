// The result of a solve, and sharing it.

function comparedWithPar(seconds, par) {
  const side = seconds === par ? "level" : seconds < par ? "under" : "over";
  return t("result.par", { side, gap: spellTime(Math.abs(seconds - par)) });
}

function factsOf({ entry, won, repeat }, { seconds, turns }, first) {
  const { par } = entry;
  const over = turns - par.turns;
  return [
    "seconds" in par && !entry.practice && comparedWithPar(seconds, par.seconds),
    over >= 0 && t("result.turns", { count: turns, over }),
    first && repeat && won && t("result.first_counts", { time: spellTime(first.seconds) }),
    first?.day === null && t("result.no_streak"),
  ].filter(Boolean);
}

/** A day of the week: whether anything was solved, and the best time at puzzles like this one. */
function weekCell({ day, results, counts }, name) {
  const times = results.filter((result) => result.name === name).map((result) => result.seconds);
  const gold = results.some((result) => result.gold);
  return element(
    "li",
    { className: classes({ solved: counts, gold }), title: spellDay(day) },
    element("small", {}, spellDay(day, { weekday: "short" })),
    element("b", {}, counts ? resultSign({ gold }) : "–"),
    element("small", {}, times.length ? spellTime(Math.min(...times)) : ""),
  );
}

/** The solve just finished. While a solved puzzle is played again, its first solve stays here. */
function showResult(game) {
  const { entry, won, repeat } = game;
  const first = records.of(entry);
  byId("result").hidden = !won && !first;
  if (byId("result").hidden) return;
  const result = !won ? first : repeat || !first ? game.result : { ...game.result, ...first };
  const gold = result.gold && !entry.practice;
  const friend = first && challenges.of(entry);
  byId("result").className = classes({ card: true, gold });
  say("verdict", gold ? t("result.gold") : result.hinted ? t("result.hinted") : t("result.solved"));
  say("final-time", spellTime(result.seconds));
  say("outcome", friend && spellOutcome(first, friend));
  byId("facts").replaceChildren(...factsOf(game, result, first).map((fact) => element("li", {}, fact)));
  say("streak", spellStreak());
  byId("week").replaceChildren(...records.week().map((day) => weekCell(day, entry.name)));
  byId("record").hidden = byId("share").hidden = byId("carry").hidden = Boolean(entry.practice);
  byId("again").hidden = !won;
}

/** Only the first solve is shared: a second is done knowing the answer. */
function shareText({ entry, result }) {
  const first = records.of(entry) ?? result;
  const text = t("share.text", {
    title: PAGE.title,
    puzzle: [entry.title, entry.date && spellDay(entry.date)].filter(Boolean).join(", "),
    time: spellTime(first.seconds),
    how: first.gold ? "gold" : first.hinted ? "hinted" : "plain",
  });
  return [text, challenges.link(entry, first)].filter(Boolean).join("\n");
}

async function share(game) {
  const text = shareText(game);
  byId("share-text").value = text;
  byId("shared").hidden = false;
  say("share-note", t("share.copy"));
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      say("share-note", t("share.copied"));
    }
  } catch {
    byId("share-text").select(); // refused or called off, so it is left to copy by hand
  }
}
