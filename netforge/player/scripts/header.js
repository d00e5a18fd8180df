// The header of every page: a site's links, and the switch between light and dark.

/** Another page of the site. The query goes along, since an iframe's host may have set it. */
const siteAddress = (name) => `${name}.html${location.search}`;

/** The visitor's choice, or else `?scheme=` in the address. Without either, the device decides. */
function chosenScheme() {
  const wishes = [store.read("settings").theme, new URLSearchParams(location.search).get("scheme")];
  return wishes.find((wish) => wish === "light" || wish === "dark");
}

function applyScheme() {
  document.documentElement.style.colorScheme = chosenScheme() ?? "";
}

byId("theme").onclick = () => {
  const isDark = chosenScheme() ? chosenScheme() === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  store.update("settings", { theme: isDark ? "light" : "dark" });
  applyScheme();
};
applyScheme();

say("title", PAGE.title);
byId("site-links").hidden = !PAGE.site;
byId("today-link").href = siteAddress("index");
byId("archive-link").href = siteAddress("archive");
