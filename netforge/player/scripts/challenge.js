// A friend's time to beat: the link that carries it, and who won.

const challenges = {
  /** {seconds, hinted}, or undefined. Release 1.0 kept only the seconds, with the game. */
  of(entry) {
    const { seconds = store.read(`game/${entry.key}`).beat, hinted } = store.read(`challenge/${entry.key}`);
    return Number.isInteger(seconds) ? { seconds, hinted } : undefined;
  },

  /** Take up the challenge in an address's keys, unless it is this browser's own. */
  accept(entry, keys) {
    if (!/^\d{1,7}$/.test(keys.get("beat"))) return;
    const seconds = Number(keys.get("beat"));
    const isOwn = keys.has("from")
      ? keys.get("from") === store.read(`shared/${entry.key}`).tag
      : seconds === records.of(entry)?.seconds;
    const hinted = keys.has("hints") ? keys.get("hints") === "1" : undefined;
    if (!isOwn) store.write(`challenge/${entry.key}`, { seconds, hinted });
  },

  /** Null for a page that is not on the web: a path on this disk is private, and no use to a friend. */
  link(entry, { seconds, hinted }) {
    if (!["http:", "https:"].includes(location.protocol)) return null;
    // A tag for each puzzle, so that links cannot be traced to one player.
    const { tag = Math.random().toString(36).slice(2, 6) } = store.read(`shared/${entry.key}`);
    store.write(`shared/${entry.key}`, { tag });
    const keys = new URLSearchParams({ puzzle: entry.number, beat: seconds, hints: Number(hinted), from: tag });
    return `${location.origin}${location.pathname}${location.search}#${keys}`;
  },
};

function spellChallenge({ seconds, hinted }) {
  return t("challenge.set", { time: spellTime(seconds), hinted: String(hinted) });
}

function spellOutcome(own, friend) {
  const gap = spellTime(Math.abs(own.seconds - friend.seconds));
  const winner = own.seconds === friend.seconds ? "nobody" : own.seconds < friend.seconds ? "you" : "friend";
  const times = { own: spellTime(own.seconds), friend: spellTime(friend.seconds) };
  const hints = { own: Boolean(own.hinted), friend: String(friend.hinted) };
  return `${t("challenge.outcome", { winner, gap, ...times })} ${t("challenge.hints", hints)}`;
}
