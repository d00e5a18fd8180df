// What the visitor has solved. Only a puzzle's first solve is kept.

const records = {
  /**
   * Results by the puzzle's key: {name, seconds, turns, hinted, gold, day}. `day` is the day of
   * the streak that it counts for, or null.
   */
  all: () => store.read("results"),

  of(entry) {
    return this.all()[entry.key];
  },

  /** A daily counts only if it was started on its own day, and any other puzzle on whichever. */
  add(entry, result, startedOn) {
    if (this.of(entry)) return;
    const day = (entry.date ?? startedOn) === startedOn ? startedOn : null;
    store.update("results", { [entry.key]: { ...result, name: entry.name, day } });
  },

  /** The days that count for a streak, on this device or on one whose results were carried here. */
  days() {
    const own = Object.values(this.all()).map((result) => result.day);
    return new Set([...own.filter(Boolean), ...Object.keys(store.read("carried-days"))]);
  },

  /** The days in a row that count. Today's solve may be still to come. */
  streak() {
    const days = this.days();
    const last = days.has(today()) ? today() : addDays(today(), -1);
    let length = 0;
    while (days.has(addDays(last, -length))) length += 1;
    return length;
  },

  /** The last seven days, today last, each with whether it counts and the results that count for it. */
  week() {
    const days = this.days();
    const results = Object.values(this.all());
    return range(7)
      .map((index) => addDays(today(), index - 6))
      .map((day) => ({ day, counts: days.has(day), results: results.filter((result) => result.day === day) }));
  },
};

const spellStreak = () => t("streak", { count: records.streak() });
const resultSign = (result) => (result.gold ? "★" : "✓");
