// What the visitor has solved. Only a puzzle's first solve is kept.

const records = {
  /** Results by the puzzle's key: {name, seconds, hinted, gold, day}, `day` being when. */
  all: () => store.read("results"),

  add(entry, result) {
    store.update("results", { [entry.key]: { ...result, name: entry.name, day: today() } });
  },

  /** The days in a row with a solve. Today's may be still to come. */
  streak() {
    const days = new Set(Object.values(this.all()).map((result) => result.day));
    const last = days.has(today()) ? today() : addDays(today(), -1);
    let length = 0;
    while (days.has(addDays(last, -length))) length += 1;
    return length;
  },

  /** The last seven days, today last, each with the results gained on it. */
  week() {
    const results = Object.values(this.all());
    return range(7)
      .map((index) => addDays(today(), index - 6))
      .map((day) => ({ day, results: results.filter((result) => result.day === day) }));
  },
};

const spellStreak = () => `Streak: ${counted(records.streak(), "day")}`;
