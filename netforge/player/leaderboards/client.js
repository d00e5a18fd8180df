// The server, and the player whom it knows. Nothing is sent for a visitor who only plays.

const PATIENCE_MS = 5000;
/** {pars, hasCookie}, or null if the site is hosted elsewhere. */
const SERVED = JSON.parse(byId("served")?.textContent ?? "null");
const API = new URL("api/", new URL(SERVED ? "./" : SERVER.address, location.href));

Object.assign(PAGE.messages, SERVER.messages);
const word = (key, args = {}) => message(`server.${key}`, args);

/** `code` is the server's for a refusal, or "down" if no answer came that it could have meant. */
class Failure extends Error {
  constructor(code) {
    super(code);
    this.code = code;
  }

  get mayPass() {
    return ["down", "rate", "slow"].includes(this.code);
  }
}

const player = {
  /** Kept even when the server rejects it, as that may be the server's mistake. */
  rejectedToken: null,

  /** {token, player, name, groups}, or null if the visitor has not joined. */
  get current() {
    const saved = store.read("player");
    return saved.token && saved.token !== this.rejectedToken ? saved : null;
  },

  async signIn(token) {
    store.write("player", { ...(await call("GET", "players/me", undefined, token)), token });
    this.rejectedToken = null;
  },

  async refresh() {
    const { token } = this.current;
    const described = await call("GET", "players/me");
    if (this.current?.token === token) store.update("player", described);
  },
};

async function call(method, path, body = undefined, token = player.current?.token, headers = {}) {
  let response, answer;
  try {
    response = await fetch(new URL(path, API), {
      method,
      headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Failure("down");
  }
  if (response.ok) {
    outbox.send(); // The server is there, so whatever waits for it can go.
    return answer;
  }
  if (response.status === 401 && token === player.current?.token) player.rejectedToken = token;
  throw new Failure(response.status < 500 && answer?.error ? answer.error : "down");
}
