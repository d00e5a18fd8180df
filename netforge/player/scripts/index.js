// The front page: on to today's puzzles, or else to the latest, which then says so.
// address.js reads what is added to the address here.

const latest = PAGE.days.findLast((day) => day <= today()) ?? PAGE.days[0];
const passedOn = new URLSearchParams(location.hash.slice(1));
passedOn.set("today", today());
location.replace(`${siteAddress(latest)}#${passedOn}`);
