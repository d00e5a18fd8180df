// The front page: on to today's puzzles, or else to the latest, which then says so.

const latest = PAGE.days.findLast((day) => day <= today()) ?? PAGE.days[0];
location.replace(`${latest}.html${latest === today() ? "" : `#missing=${today()}`}`);
