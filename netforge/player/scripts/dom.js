// What every page starts from. A page's scripts are joined into one module, and share its scope.

const byId = (id) => document.getElementById(id);
const PAGE = JSON.parse(byId("page-data").textContent);

/** Any message of the catalogue, filled in. `t` is for those of its `page` part. */
const message = speaker(PAGE.language, PAGE.messages);
const t = (key, args = {}) => message(`page.${key}`, args);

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

/** Class names: the keys whose values are true. */
const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");
