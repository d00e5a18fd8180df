// The dialog in which a visitor joins, and looks after their name and their groups.

const LONGEST = { name: 24, group: 40 };
const EXPLAINED = ["name", "invite", "groups", "full", "rate", "token"];

const account = {
  dialog: element("dialog", { id: "account", className: "sheet", ariaLabel: word("title") }),
  status: element("p", { id: "account-status", className: "notice", role: "alert", hidden: true }),
  /** From a link that the visitor followed: a group's invitation, or another device's token. */
  invite: null,
  carried: null,
  busy: false,
  onChange: () => {},

  open() {
    this.show();
    say(this.status.id, player.rejectedToken && !player.current && word("error.token"));
    if (!this.dialog.open) this.dialog.showModal();
  },

  /** Do something on the server, and show its outcome. A failure keeps what has been typed. */
  async act(action) {
    if (this.busy) return;
    this.busy = true;
    const before = player.current?.token;
    let note;
    try {
      note = await action();
      this.show();
    } catch ({ code }) {
      note = word(`error.${EXPLAINED.includes(code) ? code : "down"}`);
      if (player.current?.token !== before) this.show();
    }
    this.busy = false;
    say(this.status.id, note);
    if (note) this.status.scrollIntoView({ block: "nearest" });
    this.onChange();
  },

  async become(described) {
    store.write("player", { groups: [], ...described });
    boards.known.clear();
    const wasShown = (puzzle) => firstSight.isPast(puzzle) || store.read(`game/${puzzle.key}`).started;
    for (const puzzle of PAGE.puzzles.filter(wasShown)) attempts.declareSeen(puzzle);
    return this.invite ? this.acceptInvite() : word("join.done", described);
  },

  async adopt(token) {
    if (!/^[\w-]+$/.test(token)) throw new Failure("token");
    const described = await call("GET", "players/me", undefined, token);
    this.carried = null;
    return this.become({ ...described, token });
  },

  async acceptInvite() {
    const joined = await call("POST", "groups/join", { invite: this.invite });
    this.invite = null;
    store.update("settings", { board: joined.group });
    await player.refresh();
    return word("groups.joined", joined);
  },

  show() {
    const parts = this.carried ? carriedParts() : player.current ? memberParts(player.current) : visitorParts();
    const close = element("button", { id: "close-account" }, word("close"));
    const head = element("form", { method: "dialog" }, element("h2", {}, word("title")), close);
    this.dialog.replaceChildren(head, this.status, ...parts.filter(Boolean));
    if (this.dialog.open) close.focus();
  },
};

const paragraph = (text) => element("p", {}, text);
const actionButton = (id, text, action, className = "") => button(text, () => account.act(action), { id, className });
const folded = (id, summary, ...parts) => element("details", { id }, element("summary", {}, summary), ...parts);

/** One field and its button. `action` gets what was typed. */
function oneField(id, label, buttonText, properties, action) {
  const input = element("input", { id, required: true, autocomplete: "off", ...properties });
  const onsubmit = (event) => {
    event.preventDefault();
    account.act(() => action(input.value));
  };
  const submit = element("button", { className: id === "join-name" ? "primary" : "" }, buttonText);
  return element("form", { className: "field", onsubmit }, element("label", { htmlFor: id }, label), input, submit);
}

/** The secret is after the #, which a browser never sends, so no server's log holds it. */
function linkField(key, secret) {
  const value = new URL(`index.html#${key}=${secret}`, location.href).href;
  const input = element("input", { value, readOnly: true, ariaLabel: word("link.label"), onfocus: () => input.select() });
  const copy = button(word("link.copy"), async () => {
    try {
      await navigator.clipboard.writeText(value);
      copy.textContent = word("link.copied");
    } catch {
      input.focus(); // refused, so it is left selected to copy by hand
    }
  });
  return element("div", { className: `field ${key}-link` }, input, copy);
}

function visitorParts() {
  const join = async (name) => account.become(await call("POST", "players", { name }, null));
  const adopt = (text) => account.adopt(text.trim().replace(/.*player=([\w-]*).*/, "$1"));
  return [
    account.invite && element("p", { className: "invited" }, word("groups.invited")),
    paragraph(word("join.about")),
    oneField("join-name", word("join.name"), word("join.button"), { maxLength: LONGEST.name }, join),
    element("small", {}, word("join.rules")),
    folded("returning", word("carry.returning"), oneField("carried-link", word("carry.paste"), word("carry.adopt"), {}, adopt)),
  ];
}

function carriedParts() {
  return [
    paragraph(word("carry.arrived")),
    player.current && paragraph(word("carry.replaces", player.current)),
    actionButton("adopt", word("carry.adopt"), () => account.adopt(account.carried), "primary"),
  ];
}

function groupPart({ group, name, invite, members }) {
  const leave = async () => {
    await call("DELETE", `groups/${group}/members/me`);
    await player.refresh();
  };
  const size = element("small", {}, word("groups.members", { count: members }));
  const heading = element("div", {}, element("h4", {}, isolated(name), " ", size), actionButton(`leave-${group}`, word("groups.leave"), leave));
  return element("li", {}, heading, linkField("invite", invite));
}

function memberParts({ token, name, groups }) {
  const rename = async (name) => {
    store.update("player", await call("PATCH", "players/me", { name }));
    boards.known.clear();
    return word("you.renamed");
  };
  const create = async (name) => {
    store.update("settings", { board: (await call("POST", "groups", { name })).group });
    await player.refresh();
  };
  const remove = async () => {
    await call("DELETE", "players/me");
    store.write("player", {});
    return word("you.deleted");
  };
  return [
    account.invite && element("p", { className: "invited" }, word("groups.invited")),
    account.invite && actionButton("accept-invite", word("groups.accept"), () => account.acceptInvite(), "primary"),
    element("h3", {}, word("groups.title")),
    element("small", {}, word("groups.about")),
    element("ul", { id: "groups" }, ...groups.map(groupPart)),
    oneField("group-name", word("groups.name"), word("groups.create"), { maxLength: LONGEST.group }, create),
    element("h3", {}, word("you.title")),
    oneField("new-name", word("join.name"), word("you.rename"), { value: name, maxLength: LONGEST.name }, rename),
    folded("carry", word("carry.title"), paragraph(word("carry.about")), linkField("player", token)),
    folded("erase", word("you.delete"), paragraph(word("you.delete_about")), actionButton("delete-player", word("you.confirm"), remove)),
  ];
}
