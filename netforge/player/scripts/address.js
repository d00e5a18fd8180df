// The part of the address after the #:
//   puzzle=2               the puzzle on the table
//   beat=83&hints=1&from=  a challenge: see challenge.js
//   today=2026-05-26       the visitor came through the front page, on that day
//   fresh=1                just now, so it would be no use to send them through it again
//   results=               results from another device: see parcel.js

const address = {
  /** The day on which the visitor came to this page. A reload keeps the history's state. */
  openedOn: history.state?.openedOn ?? today(),

  read: () => new URLSearchParams(location.hash.slice(1)),

  /** Set some keys and keep the others. A null removes its key. */
  update(changes) {
    const keys = this.read();
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) keys.delete(key);
      else keys.set(key, value);
    }
    // In full, since in an iframe's `srcdoc` a relative address would be the host's.
    history.replaceState({ openedOn: this.openedOn }, "", new URL(`#${keys}`, location.href));
  },

  /**
   * Whether the visitor meant "today", and the front page may now have a better answer: this is a
   * bookmark from an earlier day, or today's puzzles were not out. A game that runs past midnight
   * stays on the table when it is reloaded.
   */
  isOutOfDate() {
    const keys = this.read();
    const arrival = !keys.has("fresh") && keys.get("today");
    if (!PAGE.site || !arrival || PAGE.site.day === today()) return false;
    return arrival === today() || !history.state;
  },
};
