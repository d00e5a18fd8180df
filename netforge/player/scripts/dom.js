// What every page starts from. A page's scripts are joined into one module, and share its scope.

const byId = (id) => document.getElementById(id);
const PAGE = JSON.parse(byId("page-data").textContent);

/** A new element. Strings among its children stay text. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Fill an element with text, or hide it if there is none. */
function say(id, text) {
  if (byId(id).textContent !== (text || "")) byId(id).textContent = text || "";
  byId(id).hidden = !text;
}

const range = (count) => Array.from({ length: count }, (_, index) => index);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

say("title", PAGE.title);
byId("site-links").hidden = !PAGE.site;
