// The dialog in which a visitor sees the boards, joins, and looks after their name and their groups.

const LONGEST = { name: 24, group: 40 };
const EXPLAINED = ["name", "invite", "groups", "full", "rate", "token", "down"];

/** The secret that a link's value begins with. A link in a sentence may take punctuation along. */
const secretIn = (text) => text.match(/^[\w-]*/)[0];

const account = {
  dialog: element("dialog", { id: "account", className: "sheet", ariaLabel: word("title") }),
  status: element("p", { id: "account-status", className: "notice", role: "alert", hidden: true }),
  boardSlot: element("section", { id: "account-boards" }),
  /** What the dialog was opened for: "boards", "join" or "return". */
  purpose: "join",
  /** Another device's token, from a link that the visitor followed. */
  carried: null,
  busy: false,
  onChange: () => {},

  open(purpose) {
    this.purpose = purpose;
    this.show();
    say(this.status.id, player.rejectedToken && !player.current && word("error.token"));
    if (!this.dialog.open) this.dialog.showModal();
    byId({ join: "join-name", return: "carried-link" }[purpose])?.focus();
    this.onChange();
  },

  explain({ code }) {
    return word(`error.${EXPLAINED.includes(code) ? code : "refused"}`);
  },

  /** Do something on the server, and show its outcome. A failure keeps what has been typed. */
  async act(action) {
    if (this.busy) return;
    this.busy = true;
    const state = () => `${player.current?.token} ${invitation.read().invite}`;
    const before = state();
    let note;
    try {
      note = await action();
      this.show();
    } catch (failure) {
      note = this.explain(failure);
      if (state() !== before) this.show();
    }
    this.busy = false;
    say(this.status.id, note);
    if (note) this.status.scrollIntoView({ block: "nearest" });
    this.onChange();
  },

  async join(name) {
    // A new player's cookie would replace that of one whom an outage kept from being restored.
    await session.restore();
    if (player.current) return this.greet();
    store.write("player", { groups: [], ...(await call("POST", "players", { name }, null)) });
    const wasShown = (puzzle) => firstSight.isPast(puzzle) || store.read(`game/${puzzle.key}`).started;
    for (const puzzle of PAGE.puzzles.filter(wasShown)) attempts.declareSeen(puzzle);
    return this.greet();
  },

  /** It forfeits no board that this browser has shown: the player may mean to rank it elsewhere. */
  async adopt(token) {
    if (!token) throw new Failure("token");
    await player.signIn(token);
    this.carried = null;
    await attempts.fetch().catch(() => {});
    return this.greet();
  },

  async greet() {
    boards.known.clear();
    await session.keep().catch(() => {});
    return invitation.read().invite ? invitation.accept() : word("join.done", player.current);
  },

  show() {
    const parts = this.carried ? carriedParts() : player.current ? memberParts(player.current) : visitorParts();
    const close = element("button", { id: "close-account" }, word("close"));
    const head = element("form", { method: "dialog" }, element("h2", {}, word("title")), close);
    this.dialog.replaceChildren(head, this.status, ...parts.filter(Boolean));
    if (this.dialog.open) close.focus({ preventScroll: true });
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
  const adopt = (text) => account.adopt(secretIn(text.trim().replace(/.*player=/, "")));
  const returning = folded("returning", word("carry.returning"), paragraph(word("carry.where")), oneField("carried-link", word("carry.paste"), word("carry.adopt"), {}, adopt));
  returning.open = account.purpose === "return";
  return [
    ...invitation.parts(),
    account.boardSlot,
    paragraph(word("join.about")),
    oneField("join-name", word("join.name"), word("join.button"), { maxLength: LONGEST.name }, (name) => account.join(name)),
    element("small", {}, word("join.rules")),
    returning,
  ];
}

function carriedParts() {
  return [
    paragraph(word("carry.arrived")),
    player.current && paragraph(word("carry.replaces", player.current)),
    actionButton("adopt", word("carry.adopt"), () => account.adopt(account.carried), "primary"),
  ];
}

function memberParts({ token, name, groups }) {
  const rename = async (name) => {
    store.update("player", await call("PATCH", "players/me", { name }));
    boards.known.clear();
    return word("you.renamed");
  };
  const remove = async () => {
    await call("DELETE", "players/me");
    store.write("player", {});
    await session.forget().catch(() => {});
    return word("you.deleted");
  };
  const isOnTheWay = account.purpose !== "boards" && !invitation.read().invite;
  return [
    ...invitation.parts(),
    isOnTheWay && button(word("join.play"), () => account.dialog.close(), { id: "to-puzzle", className: "primary" }),
    account.boardSlot,
    ...groupParts(groups),
    element("h3", {}, word("you.title")),
    oneField("new-name", word("join.name"), word("you.rename"), { value: name, maxLength: LONGEST.name }, rename),
    folded("carry", word("carry.title"), paragraph(word("carry.about")), linkField("player", token)),
    folded("erase", word("you.delete"), paragraph(word("you.delete_about")), actionButton("delete-player", word("you.confirm"), remove, "danger")),
  ];
}
