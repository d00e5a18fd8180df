// Days, written as 2026-05-26, and lengths of time.

const DAY_MS = 24 * 60 * 60 * 1000;
const DAY_CHECK_MS = 1000;
const DATE_LOCALE = PAGE.language === "en" ? "en-GB" : PAGE.language;

const dayAt = (ms) => new Date(ms).toISOString().slice(0, 10);
const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY_MS);

/** A site's day turns at the midnight that it chose. A lone page goes by the visitor's. */
function today() {
  const now = new Date();
  const minutesBehind = PAGE.site?.midnight === "utc" ? 0 : now.getTimezoneOffset();
  return dayAt(now.getTime() - minutesBehind * 60 * 1000);
}

/** It polls, since a timer set for midnight runs late on a device that has been asleep. */
function onNewDay(callback) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    callback();
  }, DAY_CHECK_MS);
}

function spellDay(day, parts = { dateStyle: "long" }) {
  const text = new Date(day).toLocaleDateString(DATE_LOCALE, { ...parts, calendar: "gregory", timeZone: "UTC" });
  // French writes the first of a month as an ordinal, which browsers do not know.
  return /^fr\b/i.test(DATE_LOCALE) ? text.replace(/\b1(?=\s)/, "1er") : text;
}

function spellTime(seconds) {
  const pair = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${pair(minutes)}` : minutes}:${pair(seconds)}`;
}
