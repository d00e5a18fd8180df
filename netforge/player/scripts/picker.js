// Choosing a puzzle: tabs for a few, and a list for many.

const MOST_TABS = 5;

class Picker {
  #items;

  constructor(choose) {
    const { length } = PAGE.puzzles;
    const severalDays = new Set(PAGE.puzzles.map((entry) => entry.date)).size > 1;
    const tabbed = length <= MOST_TABS && !severalDays;
    this.#items = PAGE.puzzles.map((entry, index) =>
      tabbed ? this.#tab(entry, () => choose(entry)) : this.#option(entry, index, severalDays),
    );
    for (const { node } of this.#items) byId(tabbed ? "tabs" : "list").append(node);
    byId(tabbed ? "tabs" : "pager").hidden = length === 1;

    const chooseBy = (step) => choose(PAGE.puzzles[(byId("list").selectedIndex + step + length) % length]);
    byId("list").onchange = () => chooseBy(0);
    byId("previous").onclick = () => chooseBy(-1);
    byId("following").onclick = () => chooseBy(1);
  }

  #tab(entry, onclick) {
    const detail = element("small", {});
    const node = element("button", { onclick }, element("span", {}, entry.name), detail);
    const label = (outcome) => (detail.textContent = outcome || entry.level || "ungraded");
    return { node, label };
  }

  #option(entry, index, withDate) {
    const node = element("option", {});
    const parts = [`${index + 1}. ${entry.name}`, entry.level, withDate && entry.date];
    const label = (outcome) => (node.textContent = [...parts, outcome].filter(Boolean).join(" · "));
    return { node, label };
  }

  show(current) {
    const results = records.all();
    PAGE.puzzles.forEach((entry, index) => {
      const { node, label } = this.#items[index];
      const result = results[entry.key];
      label(result && `${result.gold ? "★" : "✓"} ${spellTime(result.seconds)}`);
      node.className = classes({ solved: result, gold: result?.gold });
      node.ariaCurrent = String(entry === current);
    });
    byId("list").selectedIndex = Math.max(PAGE.puzzles.indexOf(current), 0);
  }
}
