// The hint's card. Its room is fixed, so words that do not fit are cut into parts, read in turn.

/**
 * @typedef {object} CardContents
 * @property {string} tone
 * @property {string} title
 * @property {string} place where the step is, for a screen reader
 * @property {string} action
 * @property {string} text
 * @property {string} sketch SVG
 * @property {{text: string, name: string}[]} links to earlier steps
 * @property {string} count
 * @property {"why" | "next" | ""} onward
 * @property {boolean} canGoBack
 * @property {boolean} isAway from the hint's own first page
 */

const cardPart = (/** @type {string} */ name) => /** @type {HTMLElement} */ (byId(`hint-${name}`));

class HintCard {
  #shown = "";
  #starts = [0]; // the first word of each part that has been reached
  #end = 0; // the word after this part's last
  #hasMore = false;
  #drawn = "";

  /** Go to the next part or the one before, and say if there was one. @param {number} step */
  turn(step) {
    if (step > 0 ? !this.#hasMore : this.#starts.length === 1) return false;
    if (step > 0) this.#starts.push(this.#end);
    else this.#starts.pop();
    return true;
  }

  rewind() {
    this.#starts = [0];
    this.#hasMore = false;
    this.#drawn = "";
  }

  /** The card must be visible, since it is measured. @param {CardContents} contents */
  show(contents) {
    const panel = /** @type {HTMLElement} */ (byId("panel"));
    const shown = JSON.stringify([contents, panel.offsetWidth, panel.offsetHeight]);
    if (shown !== this.#shown) this.#starts = [0];
    this.#shown = shown;
    // A screen reader would read out an unchanged card again.
    if (this.#drawn === shown + this.#starts) return;
    this.#drawn = shown + this.#starts;
    const hadFocus = byId("advice")?.contains(document.activeElement);
    this.#fill(contents);
    this.#fit(contents, panel);
    this.#offer(contents);
    if (hadFocus && !document.activeElement?.matches("#advice :not([hidden])")) {
      ["next", "home", "close"]
        .map(cardPart)
        .find((button) => !button.hidden)
        ?.focus();
    }
  }

  /** @param {CardContents} contents */
  #fill({ tone, title, place, action, sketch, links, count }) {
    /** @type {HTMLElement} */ (byId("advice")).className = `card ${tone}`;
    say("hint-title", title);
    say("hint-count", count);
    say("hint-place", place);
    say("hint-action", this.#starts.length === 1 && action);
    cardPart("sketch").innerHTML = sketch;
    const buttons = links.map(({ text, name }, value) => element("button", { value, ariaLabel: name }, text));
    cardPart("links").replaceChildren(element("span", {}, tHint("rests_on")), ...buttons);
  }

  /**
   * Try smaller type first, and then end the part at the last clause that fits.
   * @param {CardContents} contents
   * @param {HTMLElement} panel
   */
  #fit({ text, links }, panel) {
    const card = /** @type {HTMLElement} */ (byId("advice"));
    const words = text.split(" ");
    const start = this.#starts[this.#starts.length - 1];
    const fitsUpTo = (/** @type {number} */ end) => {
      this.#end = end;
      this.#hasMore = end < words.length;
      say("hint-text", `${start ? "… " : ""}${words.slice(start, end).join(" ")}${this.#hasMore ? " …" : ""}`);
      cardPart("links").hidden = this.#hasMore || links.length === 0;
      return card.getBoundingClientRect().bottom <= panel.getBoundingClientRect().bottom + 0.5;
    };
    panel.scrollTop = 0;
    if (fitsUpTo(words.length)) return;
    card.classList.add("tight");
    if (fitsUpTo(words.length)) return;
    const ends = range(words.length)
      .filter((end) => end > start)
      .reverse();
    const isAfterClause = (/** @type {number} */ end) => /[.,;:]$/.test(words[end - 1]);
    // In a window with no room even for one word, the panel scrolls.
    if (!ends.filter(isAfterClause).some(fitsUpTo) && !ends.some(fitsUpTo)) fitsUpTo(words.length);
  }

  /** @param {CardContents} contents */
  #offer({ onward, canGoBack, isAway }) {
    const name = this.#hasMore ? tHint("more") : onward && t(`hint.${onward}`);
    say("hint-next", !this.#hasMore && onward === "next" ? "›" : name);
    cardPart("next").ariaLabel = name;
    cardPart("back").hidden = !canGoBack && this.#starts.length === 1;
    cardPart("home").hidden = !isAway;
    for (const part of ["home", "close"]) cardPart(part).ariaLabel = cardPart(part).title = tHint(part);
  }
}
