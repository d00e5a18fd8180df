// The dialog in which a visitor sends their results to another device, or takes them in.

class Carrying {
  #dialog = /** @type {HTMLDialogElement} */ (byId("carrying"));
  #link = /** @type {HTMLInputElement} */ (byId("own-link"));
  #pasted = /** @type {HTMLInputElement} */ (byId("pasted-link"));
  #file = /** @type {HTMLInputElement} */ (byId("parcel-file"));
  #onMerge;

  /** @param {() => void} onMerge */
  constructor(onMerge) {
    this.#onMerge = onMerge;
    const isOnWeb = ["http:", "https:"].includes(location.protocol);
    byId("copy-link").hidden = !isOnWeb;
    byId("keeping").hidden = !isOnWeb || !PAGE.site;
    byId("copy-link").onclick = () => this.#copyLink();
    byId("save-file").onclick = () => this.#saveFile();
    byId("open-file").onclick = () => this.#file.click();
    this.#file.onchange = () => {
      const [file] = this.#file.files ?? [];
      if (file) this.#offer(() => parcels.fromStream(file.stream()));
      this.#file.value = ""; // or the same file could not be chosen again
    };
    this.#pasted.oninput = () => this.#pasted.value && this.#offer(() => parcels.fromLink(this.#pasted.value));
    addEventListener("hashchange", () => this.followLink());
  }

  open() {
    this.#pasted.value = "";
    this.#link.hidden = byId("merge").hidden = true;
    say("sent-note", "");
    say("parcel-note", "");
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** Take any parcel out of the address, so that it is not bookmarked, and offer it. */
  followLink() {
    const [link, keys] = [location.href, new URLSearchParams(location.hash.slice(1))];
    if (!keys.has(PARCEL_KEY)) return;
    keys.delete(PARCEL_KEY);
    history.replaceState(history.state, "", new URL(`#${keys}`, link));
    this.open();
    this.#offer(() => parcels.fromLink(link));
  }

  async #copyLink() {
    this.#link.value = await parcels.link();
    this.#link.hidden = false;
    say("sent-note", t("share.copy"));
    try {
      await navigator.clipboard.writeText(this.#link.value);
      say("sent-note", t("share.copied"));
    } catch {
      this.#link.select(); // It is left to copy by hand.
    }
  }

  #saveFile() {
    const href = URL.createObjectURL(new Blob([parcels.own()], { type: "application/json" }));
    element("a", { href, download: `puzzle-results-${today()}.json` }).click();
  }

  /**
   * Nothing is stored until the visitor agrees, since anybody can send them a link.
   * @param {() => Promise<Parcel>} read
   */
  async #offer(read) {
    byId("merge").hidden = true;
    try {
      const news = parcels.news(await read());
      const count = Object.keys(news.results).length;
      const isNew = count + news.days.length > 0;
      say("parcel-note", isNew ? t("carry.found", { count, title: news.title }) : t("carry.nothing_new"));
      byId("merge").hidden = !isNew;
      byId("merge").onclick = () => this.#merge(news);
    } catch {
      say("parcel-note", t("carry.unreadable"));
    }
    byId("parcel-outcome").scrollIntoView({ block: "nearest" });
  }

  /** @param {Parcel} parcel */
  #merge(parcel) {
    parcels.merge(parcel);
    byId("merge").hidden = true;
    say("parcel-note", store.failing ? t("unsaved") : `${t("carry.added")} ${spellStreak()}`);
    this.#onMerge();
  }
}
