// Plays the board on hints alone, and returns as JSON what each page of each hint displayed.
// A hint is a list of pages: its own, and then those of its what-if. Each page has `earlier`, the
// same for each of its links, though a step that has been gone into before is only opened.
// With a selector, it stops at the first hint that draws such a thing, and with a regular
// expression at the first whose card matches it.
// `click` is CLICK of visitor.py.
(until, wanted, click) => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const indexOf = (node) => Number(node.closest("[data-index]").dataset.index);
  const text = (id) => (document.getElementById(id).hidden ? "" : document.getElementById(id).textContent);
  const lookOf = (node, looks) => looks.find((look) => node?.classList.contains(look)) ?? "";
  const masks = (selector) => all(selector).map((node) => Number(node.dataset.mask));

  /** One search for each kind of mark is many times quicker than one for each line. */
  function lines() {
    const blank = { look: "", own: 0, claimed: 0, label: "", start: "", number: "" };
    const found = all(".possible > g").map(() => ({ ...blank }));
    const note = (name, selector, read) => all(selector).forEach((node) => (found[indexOf(node)][name] = read(node)));
    const [count, label] = [(node) => Number(node.dataset.count), (node) => node.textContent.trim()];
    note("look", ".halo", (node) => lookOf(node, ["fact", "finding", "proposed", "supposed"]));
    note("own", ".strands:not(.claimed)", count);
    note("claimed", ".claimed", count);
    note("label", ".limit:not(.old)", label);
    note("start", ".limit.old", label);
    note("number", ".argument .tag.supposed:not(.limit)", label);
    const flags = { past: ".halo.past", spent: ".spent", overlaid: ".overlaid", cross: ".cross", isStartFact: ".limit.old.fact" };
    for (const [name, selector] of Object.entries(flags)) note(name, `#board ${selector}`, () => true);
    return found;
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
      letters: all(".tag.earlier").map((node) => [indexOf(node), node.textContent.trim().split(" ")]),
      hasSign: all(".other-sign").length === 1,
      signposts: all(".signpost").map((node) => node.textContent.trim()),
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

  const press = (id) => document.getElementById(id).click();
  const panel = document.getElementById("panel");
  const overflows = () => panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth;
  const links = () => all("#hint-links:not([hidden]) button");
  const opened = new Set();

  /** Go on to the last part of the page in view, and return them all. */
  function parts() {
    const found = [{ text: text("hint-text"), overflows: overflows() }];
    while (found.at(-1).text.endsWith("…")) {
      press("hint-next");
      found.push({ text: text("hint-text"), overflows: overflows() });
    }
    return found;
  }

  function wholePage() {
    const [page, found] = [displayed(), parts()];
    page.text = found.map((part) => part.text.replace(/^… | …$/g, "")).join(" ");
    return { ...page, parts: found.length, overflows: found.some((part) => part.overflows) };
  }

  function followLinks(page) {
    page.earlier = {};
    for (const [index, letter] of links().map((link) => link.textContent).entries()) {
      links()[index].click();
      page.earlier[letter] = argument(false);
      parts();
    }
    return page;
  }

  /** Read a step from its first page, and end on the page that led to it. */
  function argument(isHint) {
    const pages = [wholePage()];
    const name = JSON.stringify([pages[0].text, pages[0].subject, pages[0].named]);
    const isNew = isHint || !opened.has(name);
    if (!isHint) opened.add(name);
    let backs = pages[0].parts;
    if (isNew) followLinks(pages[0]);
    if (isNew && text("hint-next")) {
      press("hint-next");
      if (document.getElementById("advice").matches(".supposing")) {
        do {
          pages.push(followLinks(wholePage()));
          press("hint-next");
        } while (pages.at(-1).tone !== "clash");
        return pages;
      }
      backs = 2;
    }
    for (; backs > 0; backs -= 1) press("hint-back");
    return pages;
  }

  const hints = [];
  for (let count = 0; document.getElementById("result").hidden && count < 300; count += 1) {
    press("hint");
    if (until && all(until).length) break;
    if (wanted && new RegExp(wanted).test(document.getElementById("advice").textContent)) break;
    if (!until && !wanted) {
      hints.push(argument(true));
      // Having read it all must change nothing.
      press("hint-close");
      press("hint");
      hints.at(-1)[0].again = { ...wholePage(), links: links().map((link) => link.textContent) };
    }
    for (let taps = 0, goal; ([goal] = all(".goal, .strands.proposed, .cross.proposed")), goal && taps < 20; taps += 1) {
      if (goal.matches(".goal")) click([".goal", 0], 0);
      else click([`.possible [data-index="${indexOf(goal)}"] path`, "near"], goal.matches(".cross") ? 1 : 0);
    }
  }
  return JSON.stringify(hints);
}
