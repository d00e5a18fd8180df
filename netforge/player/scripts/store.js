// Saved values. Where the browser refuses to keep them, they last until the page closes.

class Store {
  #unsaved = new Map();

  /** One host may carry many series, so each has its own names: a site by its folder. */
  #prefix = `netforge:${location.pathname.replace(PAGE.site ? /[^/]*$/ : /index\.html$/, "")}:`;

  get failing() {
    return this.#unsaved.size > 0;
  }

  /** The object saved under a name, or an empty one. */
  read(name) {
    try {
      return { ...JSON.parse(this.#unsaved.get(name) ?? localStorage.getItem(this.#prefix + name)) };
    } catch {
      return {};
    }
  }

  write(name, value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.#prefix + name, text);
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, text);
    }
  }

  update(name, changes) {
    this.write(name, { ...this.read(name), ...changes });
  }

  /** Call back with the name of each value that another tab writes. */
  watch(callback) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.#prefix)) callback(key.slice(this.#prefix.length));
    });
  }
}

const store = new Store();
