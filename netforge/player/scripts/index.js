// The front page: on to today's puzzles, or else to the latest, which then says so.
// address.js reads what is added to the address here.

const latest = PAGE.days.findLast((day) => day <= today()) ?? PAGE.days[0];
const passedOn = new URLSearchParams(location.hash.slice(1));
passedOn.set("today", today());
passedOn.set("fresh", 1);

if (latest < today() && !history.state?.reloaded) {
  // This copy may have come from the browser's cache, which a reload goes past.
  history.replaceState({ reloaded: true }, "");
  location.reload();
} else {
  location.replace(`${siteAddress(latest)}#${passedOn}`);
}
