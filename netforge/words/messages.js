// Fills in messages as catalogue.py does. `messages` comes from its Catalogue.messages().

const PLACEHOLDER = /\{([A-Za-z][a-z0-9_]*)(?::([a-z0-9_.]+))?(\|or)?\}/g;

/** Returns say(key, args), which gives plain text. */
function speaker(language, messages) {
  const plurals = new Intl.PluralRules(language);

  function form(forms, chooser) {
    const value = Array.isArray(chooser) ? chooser.length : chooser;
    const names = [String(value), typeof value === "number" ? plurals.select(value) : "other"];
    return forms[names.find((name) => Object.hasOwn(forms, name)) ?? "other"];
  }

  function spelled(value, phrase, joint) {
    if (!Array.isArray(value)) {
      return phrase ? say(phrase, typeof value === "object" ? value : { value }) : String(value);
    }
    const items = value.map((item) => spelled(item, phrase, "and"));
    const last = items.pop() ?? "";
    const first = items.join(say("common.list.comma"));
    return items.length ? say(`common.list.${joint}`, { first, last }) : last;
  }

  function say(key, args = {}) {
    let message = messages[key];
    if (message === undefined) throw new Error(`no message ${key}`);
    while (typeof message !== "string") {
      message = form(message, args[message.by ?? ("count" in args ? "count" : "value")]);
    }
    return message.replace(PLACEHOLDER, (_, name, phrase, either) => {
      const through = phrase && `${key.split(".")[0]}.${phrase}`;
      const text = spelled(args[name.toLowerCase()], through, either ? "or" : "and");
      return name === name.toLowerCase() ? text : text.charAt(0).toUpperCase() + text.slice(1);
    });
  }

  return say;
}
