// Short practice boards, offered when a visitor first meets a kind or a feature of one.
// An entry's `practices` name those that prepare for it, and a practice's own name is `practice`.

const practices = {
  all: (entry) => (entry.practices ?? []).map((name) => PAGE.practices.find(({ practice }) => practice === name)),

  /** Release 1.0 had one practice, the web, and noted it in the settings. */
  unmet(entry) {
    const met = { web: store.read("settings").practised, ...store.read("practised") };
    return this.all(entry).filter(({ practice }) => !met[practice]);
  },

  noteMet(entries) {
    store.update("practised", Object.fromEntries(entries.map(({ practice }) => [practice, true])));
  },
};
