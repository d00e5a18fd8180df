// Choosing a puzzle: tabs for a few, and a list for many.

const MOST_TABS = 5;

class Picker {
  #items;

  /** `release` gives the keyboard back to the board. */
  constructor(choose, release) {
    const { length } = PAGE.puzzles;
    const severalDays = new Set(PAGE.puzzles.map((entry) => entry.date)).size > 1;
    const tabbed = length <= MOST_TABS && !severalDays;
    this.#items = PAGE.puzzles.map((entry) =>
      tabbed ? this.#tab(entry, () => choose(entry)) : this.#option(entry, severalDays),
    );
    for (const { node } of this.#items) byId(tabbed ? "tabs" : "list").append(node);
    byId(tabbed ? "tabs" : "pager").hidden = length === 1;

    const list = byId("list");
    const chooseBy = (step) => choose(PAGE.puzzles[(list.selectedIndex + step + length) % length]);
    byId("previous").onclick = () => chooseBy(-1);
    byId("following").onclick = () => chooseBy(1);

    // Each arrow key changes a closed list, so one who steps through it keeps it until Escape.
    // A list that was clicked and then shut unchanged sends no event, so the next key takes it away.
    let [stepping, clicked] = [false, false];
    list.onpointerdown = () => (clicked = true);
    list.onblur = () => (stepping = clicked = false);
    list.onkeydown = ({ key }) => {
      stepping = key.startsWith("Arrow");
      if (clicked) release();
    };
    list.onkeyup = ({ key }) => {
      stepping = false;
      if (key === "Escape") release();
    };
    list.onchange = () => {
      chooseBy(0);
      if (!stepping) release();
    };
  }

  #tab(entry, onclick) {
    const detail = element("small", {});
    const node = element("button", { onclick, title: entry.title }, element("span", {}, entry.label), detail);
    return { node, label: (outcome) => (detail.textContent = outcome || entry.level) };
  }

  #option(entry, withDate) {
    const node = element("option", {});
    const day = withDate && entry.date && spellDay(entry.date, { dateStyle: "medium" });
    const parts = [`${entry.number}. ${entry.title}`, entry.level, day];
    return { node, label: (outcome) => (node.textContent = [...parts, outcome].filter(Boolean).join(" · ")) };
  }

  show(current) {
    const results = records.all();
    PAGE.puzzles.forEach((entry, index) => {
      const { node, label } = this.#items[index];
      const result = results[entry.key];
      label(result && `${resultSign(result)} ${spellTime(result.seconds)}`);
      node.className = classes({ solved: result, gold: result?.gold });
      node.ariaCurrent = String(entry === current);
    });
    byId("list").selectedIndex = current.number - 1;
    say("position", t("pack.position", { number: current.number, total: PAGE.puzzles.length }));
    say("solved-count", t("pack.solved", { count: PAGE.puzzles.filter(({ key }) => results[key]).length }));
  }
}
