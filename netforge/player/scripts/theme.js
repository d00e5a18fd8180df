// Light or dark: as the system is, until the visitor chooses.

function applyTheme() {
  document.documentElement.style.colorScheme = store.read("settings").theme ?? "";
}

byId("theme").onclick = () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const current = store.read("settings").theme ?? system;
  store.update("settings", { theme: current === "dark" ? "light" : "dark" });
  applyTheme();
};
applyTheme();
