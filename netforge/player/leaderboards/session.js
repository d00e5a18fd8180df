// The server's cookie, which brings a player back after the browser has deleted what the page stored.

const session = {
  /** The cookie came with the request for this page, but the page knows of no player. */
  isToRestore: Boolean(SERVED?.hasCookie) && !store.read("player").token,
  /** The first try to restore the player has not ended yet. */
  isRestoring: false,

  /** @type {(method: string, token?: string | null) => Promise<any>} */
  ask: (method, token = null) => call(method, "../session", undefined, token, { "X-Netforge-Page": "1" }),

  async restore() {
    if (!this.isToRestore || player.current) return;
    try {
      await player.signIn((await this.ask("GET")).token);
      this.isToRestore = false;
      await attempts.fetch();
    } catch (failure) {
      this.isToRestore &&= /** @type {Failure} */ (failure).mayPass;
    }
  },

  /** Set the cookie, or renew it once a day. */
  async keep() {
    const { token, cookieDay } = player.current ?? {};
    if (!SERVED || !token || (SERVED.hasCookie && cookieDay === today())) return;
    await this.ask("PUT", token);
    SERVED.hasCookie = true;
    if (player.current?.token === token) store.update("player", { cookieDay: today() });
  },

  async forget() {
    if (SERVED) await this.ask("DELETE");
  },
};
