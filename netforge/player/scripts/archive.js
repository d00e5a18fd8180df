// The archive: a calendar of the days so far, latest month first, marked with what is solved.

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function dayCell(day, shown, results) {
  const number = String(Number(day.slice(8)));
  if (!shown.has(day)) return element("span", { className: "day absent" }, number);
  const solved = results.filter(([key]) => key.startsWith(day)).map(([, result]) => result);
  const total = PAGE.days[day];
  const gold = solved.filter((result) => result.gold).length >= total;
  const done = solved.length >= total;
  const part = solved.length ? `${solved.length}/${total}` : "";
  return element(
    "a",
    {
      href: `${day}.html`,
      className: `day ${gold ? "gold" : done ? "done" : ""}`,
      ariaLabel: `${spellDay(day)}: ${solved.length} of ${total} solved`,
      ariaCurrent: day === today() ? "date" : null,
    },
    number,
    element("small", {}, gold ? "★" : done ? "✓" : part),
  );
}

function monthTable(month, shown, results) {
  const first = `${month}-01`;
  const days = range(31).map((count) => addDays(first, count));
  const cells = days.filter((day) => day.startsWith(month)).map((day) => dayCell(day, shown, results));
  cells[0].style.gridColumn = new Date(first).getUTCDay() || 7;
  const headings = WEEKDAYS.map((name) => element("small", {}, name));
  return element(
    "section",
    { className: "card" },
    element("h2", {}, spellDay(first, { month: "long", year: "numeric" })),
    element("div", { className: "month" }, ...headings, ...cells),
  );
}

function showArchive() {
  const shown = Object.keys(PAGE.days).filter((day) => day <= today());
  const months = [...new Set(shown.map((day) => day.slice(0, 7)))].reverse();
  const results = Object.entries(records.all());
  const tables = months.map((month) => monthTable(month, new Set(shown), results));
  const waiting = `The first puzzles come out on ${spellDay(Object.keys(PAGE.days)[0])}.`;
  byId("months").replaceChildren(...(tables.length ? tables : [waiting]));
  say("streak", spellStreak());
}

say("subtitle", "Archive");
byId("archive-link").hidden = true;
addEventListener("pageshow", showArchive); // also on coming back from a day
