// The archive: a calendar of the days so far, latest month first, marked with what is solved.
// PAGE.days gives the keys of each day's puzzles.

const A_MONDAY = "2024-01-01";

function dayCell(day, results) {
  const number = String(Number(day.slice(8)));
  const keys = day <= today() && PAGE.days[day];
  if (!keys) return element("span", { className: "day absent" }, number);
  const solved = keys.map((key) => results[key]).filter(Boolean);
  const done = solved.length === keys.length;
  const gold = done && solved.every((result) => result.gold);
  const part = solved.length ? `${solved.length}/${keys.length}` : "";
  return element(
    "a",
    {
      href: siteAddress(day),
      className: classes({ day, done, gold }),
      ariaLabel: t("archive.day", { day: spellDay(day), solved: solved.length, count: keys.length }),
      ariaCurrent: day === today() ? "date" : null,
    },
    number,
    element("small", {}, done ? resultSign({ gold }) : part),
  );
}

function monthTable(month, results) {
  const first = `${month}-01`;
  const days = range(31).map((count) => addDays(first, count));
  const cells = days.filter((day) => day.startsWith(month)).map((day) => dayCell(day, results));
  cells[0].style.gridColumn = new Date(first).getUTCDay() || 7;
  const headings = range(7).map((count) => spellDay(addDays(A_MONDAY, count), { weekday: "short" }));
  return element(
    "section",
    { className: "card" },
    element("h2", {}, spellDay(first, { month: "long", year: "numeric" })),
    element("div", { className: "month" }, ...headings.map((name) => element("small", {}, name)), ...cells),
  );
}

function showArchive() {
  const days = Object.keys(PAGE.days);
  const months = new Set(days.filter((day) => day <= today()).map((day) => day.slice(0, 7)));
  const results = records.all();
  const tables = [...months].reverse().map((month) => monthTable(month, results));
  const waiting = t("archive.waiting", { day: spellDay(days[0]) });
  byId("months").replaceChildren(...(tables.length ? tables : [waiting]));
  say("streak", spellStreak());
  say("legend", t("archive.legend", { count: Math.max(...days.map((day) => PAGE.days[day].length)) }));
}

const archiveCarrying = new Carrying(showArchive);
byId("carry").onclick = () => archiveCarrying.open();
archiveCarrying.followLink();

say("subtitle", t("site.archive"));
byId("archive-link").hidden = true;
addEventListener("pageshow", showArchive); // also on coming back from a day
store.watch((name) => name === "results" && showArchive());
// A day that this copy lacks may have been published since it was loaded.
onNewDay(() => (today() in PAGE.days ? showArchive() : location.reload()));
