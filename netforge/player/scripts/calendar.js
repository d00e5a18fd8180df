// Days, written as 2026-05-26, and lengths of time.

const DAY_MS = 24 * 60 * 60 * 1000;
const dayAt = (ms) => new Date(ms).toISOString().slice(0, 10);
const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY_MS);

/** A site's day turns at the midnight that it chose. A lone page goes by the visitor's. */
function today() {
  const now = new Date();
  const minutesBehind = PAGE.site?.midnight === "utc" ? 0 : now.getTimezoneOffset();
  return dayAt(now.getTime() - minutesBehind * 60 * 1000);
}

function spellDay(day, parts = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

function spellTime(seconds) {
  const pair = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${pair(minutes)}` : minutes}:${pair(seconds)}`;
}
