// Plays the board on hints alone, and returns as JSON what each page of each hint displayed.
// With a selector, it stops at the first hint that draws such a thing.
// `click` is CLICK of visitor.py.
(until, click) => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const indexOf = (node) => Number(node.closest("[data-index]").dataset.index);
  const text = (id) => (document.getElementById(id).hidden ? "" : document.getElementById(id).textContent);
  const lookOf = (node, looks) => looks.find((look) => node?.classList.contains(look)) ?? "";
  const masks = (selector) => all(selector).map((node) => Number(node.dataset.mask));

  function lines() {
    const sprites = (layer) => new Map(all(`.${layer} > g`).map((node) => [indexOf(node), node]));
    const layers = ["possible", "lines", "argument"].map(sprites);
    return Array.from({ length: layers[0].size }, (_, line) => {
      const find = (selector) => layers.map((layer) => layer.get(line)?.querySelector(selector)).find(Boolean);
      return {
        look: lookOf(find(".halo"), ["fact", "finding", "proposed", "supposed"]),
        past: Boolean(find(".halo.past")),
        spent: Boolean(find(".spent")),
        own: Number(find(".strands:not(.claimed)")?.dataset.count ?? 0),
        claimed: Number(find(".claimed")?.dataset.count ?? 0),
        overlaid: Boolean(find(".overlaid")),
        cross: Boolean(find(".cross")),
        label: find(".limit")?.textContent.trim() ?? "",
        isLabelOld: Boolean(find(".limit.old")),
        isLabelFact: Boolean(find(".limit.fact")),
        number: find(".tag:not(.limit)")?.textContent.trim() ?? "",
      };
    });
  }

  function displayed() {
    const [subject] = all(".subject").map(indexOf);
    return {
      title: text("hint-title"),
      action: text("hint-action"),
      text: text("hint-text"),
      tone: document.getElementById("advice").classList[1],
      subject: subject ?? null,
      named: all("#board .named").map(indexOf),
      numbers: all(".tag.supposed:not(.limit)").map((node) => node.textContent.trim()),
      lines: lines(),
      signs: all(".known").map((node) => [
        indexOf(node),
        Number(node.dataset.side),
        Number(node.classList.contains("end")),
        node.matches(".fact.supposed") ? "supposed fact" : lookOf(node, ["fact"]),
      ]),
      left: masks(".position.left"),
      out: masks(".position.out"),
    };
  }

  const hints = [];
  while (document.getElementById("result").hidden && hints.length < 300) {
    document.getElementById("hint").click();
    if (until && all(until).length) break;
    const pages = [displayed()];
    pages[0].isActionInView = document.getElementById("hint-action").getBoundingClientRect().bottom <= innerHeight;
    while (text("hint-next")) {
      document.getElementById("hint-next").click();
      if (!text("hint-count")) break;
      pages.push(displayed());
    }
    hints.push(pages);
    for (let taps = 0, goal; ([goal] = all(".goal, .strands.proposed, .cross.proposed")), goal && taps < 20; taps += 1) {
      if (goal.matches(".goal")) click([".goal", 0], 0);
      else click([`.possible [data-index="${indexOf(goal)}"] path`, "near"], goal.matches(".cross") ? 1 : 0);
    }
  }
  return JSON.stringify(hints);
}
