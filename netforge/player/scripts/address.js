// The part of the address after the #:
//   puzzle=2               the puzzle on the table
//   beat=83&hints=1&from=  a challenge: see challenge.js
//   today=2026-05-26       the visitor came through the front page, on that day
//   fresh=1                and has just been sent back through it, which must not happen twice

const address = {
  read: () => new URLSearchParams(location.hash.slice(1)),

  /** Set some keys and keep the others. A null removes its key. */
  update(changes) {
    const keys = this.read();
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) keys.delete(key);
      else keys.set(key, value);
    }
    // In full, since in an iframe's `srcdoc` a relative address would be the host's.
    history.replaceState({ visited: true }, "", new URL(`#${keys}`, location.href));
  },

  /**
   * Whether this is a bookmark that meant "today" on an earlier day. A reload keeps the history's
   * state, so a game that runs past midnight stays on the table.
   */
  isOutOfDate() {
    const keys = this.read();
    const arrival = !keys.has("fresh") && keys.get("today");
    return Boolean(PAGE.site && arrival) && arrival !== today() && !history.state?.visited;
  },
};
