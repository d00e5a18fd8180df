// The part of the dialog that is about groups: an invitation to one, and those that the player is in.

/** @typedef {{group: number, name: string, invite: string, members: number}} Group */

/** It is stored until it is accepted or declined, so that a reload does not lose it. */
const invitation = {
  /** @returns {{invite?: string, name?: string, isPutOff?: boolean}} */
  read: () => store.read("invitation"),
  drop: () => store.write("invitation", {}),

  /**
   * @param {string} path
   * @param {string | null} token
   * @returns {Promise<Group>}
   */
  async send(path, token) {
    try {
      return await call("POST", path, { invite: this.read().invite }, token);
    } catch (failure) {
      if (/** @type {Failure} */ (failure).code === "invite") this.drop();
      throw failure;
    }
  },

  async describe() {
    const { name } = await this.send("groups/invitation", null);
    if (this.read().invite) store.update("invitation", { name });
  },

  async accept() {
    const joined = await this.send("groups/join", player.current.token);
    this.drop();
    store.update("settings", { board: joined.group });
    await player.refresh();
    return word("groups.joined", joined);
  },

  sentence() {
    const { name } = this.read();
    return name ? word("groups.invited_to", { name }) : word("groups.invited");
  },

  parts() {
    if (!this.read().invite) return [];
    const accept = actionButton("accept-invite", word("groups.accept"), () => this.accept(), "primary");
    const decline = actionButton("decline-invite", word("groups.decline"), this.drop);
    return [
      element("p", { id: "invited", className: "invited" }, this.sentence()),
      player.current && element("div", { className: "actions" }, accept, decline),
    ];
  },
};

/** @param {Group} described */
function groupPart({ group, name, invite, members }) {
  const leave = async () => {
    await call("DELETE", `groups/${group}/members/me`);
    await player.refresh();
  };
  /** @param {boolean} isAsking */
  const ask = (isAsking) => {
    opener.disabled = link.hidden = isAsking;
    question.hidden = !isAsking;
    (isAsking ? stay : opener).focus({ preventScroll: true });
  };
  // The question comes below this button, so that a double tap cannot answer it.
  const opener = button(word("groups.leave"), () => ask(true), { id: `leave-${group}` });
  const stay = button(word("groups.stay"), () => ask(false), { id: `stay-${group}` });
  const confirm = actionButton(`confirm-leave-${group}`, word("groups.leave"), leave, "danger");
  const question = element(
    "div",
    { hidden: true },
    paragraph(word(members > 1 ? "groups.leave_about" : "groups.leave_last", { name })),
    element("div", { className: "actions" }, confirm, stay),
  );
  const link = linkField("invite", invite);
  const size = element("small", {}, word("groups.members", { count: members }));
  return element("li", {}, element("div", {}, element("h4", {}, isolated(name), " ", size), opener), link, question);
}

/** @param {Group[]} groups */
function groupParts(groups) {
  /** @param {string} name */
  const create = async (name) => {
    store.update("settings", { board: (await call("POST", "groups", { name })).group });
    await player.refresh();
  };
  return [
    element("h3", {}, word("groups.title")),
    element("small", {}, word("groups.about")),
    element("ul", { id: "groups" }, ...groups.map(groupPart)),
    oneField("group-name", word("groups.name"), word("groups.create"), { maxLength: LONGEST.group }, create),
  ];
}
