// Web and Hashi, drawn: numbered nodes, lines between them that may bow, and a hint's marks.

class BridgesDrawing {
  #board;
  #layout;
  #cursor;

  /** `cursor()` gives the keyboard's `node`, and whether the player is `aiming` from it. */
  constructor(board, layout, cursor) {
    this.#board = board;
    this.#layout = layout;
    this.#cursor = cursor;
    const { width, height, points, backdrop } = layout;
    this.boxes = range(board.size).map((line) => {
      const [xs, ys] = [0, 1].map((axis) => this.#curve(line).map((point) => point[axis]));
      return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    });
    const lineLayer = (name, draw) => ({ name, count: board.size, box: (line) => this.boxes[line], draw });
    this.layers = [
      { name: "backdrop", count: 1, box: () => [0, 0, width, height], draw: () => ({ shapes: backdrop }) },
      lineLayer("possible", (line, marks) => this.#possible(line, marks)),
      lineLayer("lines", (line, marks) => this.#line(line, marks)),
      {
        name: "nodes",
        count: points.length,
        box: (node) => [...points[node], ...points[node]],
        draw: (node, marks) => this.#node(node, marks),
      },
      lineLayer("argument", (line, { hint }) => hint.tone !== "plain" && this.#argument(line, hint)),
      { name: "signs", count: 1, box: () => [0, 0, width, height], draw: (_, { hint }) => this.#signs(hint) },
    ];
  }

  #curve(line) {
    const [from, to] = this.#board.lines[line].map((node) => this.#layout.points[node]);
    return [from, this.#layout.bend(line), to];
  }

  #length(line) {
    const [from, , to] = this.#curve(line);
    return Math.hypot(to[0] - from[0], to[1] - from[1]);
  }

  along(line, share) {
    const [from, bend, to] = this.#curve(line);
    const rest = 1 - share;
    return [0, 1].map((axis) => rest ** 2 * from[axis] + 2 * rest * share * bend[axis] + share ** 2 * to[axis]);
  }

  /** A line's path, moved sideways to leave room for others beside it. */
  #path(line, offset = 0) {
    const [from, bend, to] = this.#curve(line);
    const scale = offset / this.#length(line);
    const moved = ([x, y]) => [x + (from[1] - to[1]) * scale, y + (to[0] - from[0]) * scale];
    return `M${moved(from)}Q${moved(bend)} ${moved(to)}`;
  }

  /** Strands from the `first` up to the `count`, of `all` that lie side by side. */
  #strands(line, [first, count, all], look) {
    const gap = all > 2 ? 0.16 : 0.2;
    const paths = range(count).map((strand) => this.#path(line, (strand - (all - 1) / 2) * gap));
    return `<path class="strands ${look}" data-count="${count}" d="${paths.slice(first).join("")}"/>`;
  }

  /** Where a sign goes: midway, or nearer an end where another line may cross in the middle. */
  #signPoint(line) {
    const length = this.#length(line);
    const midwayIsACell = Math.round(length) % 2 === 0 && this.#board.crossings[line].length > 0;
    return this.along(line, midwayIsACell ? 0.5 - 0.36 / length : 0.5);
  }

  #cross(line, look) {
    return `<path class="cross ${look}" d="${crossAt(this.#signPoint(line), look ? 0.34 : 0.26)}"/>`;
  }

  /**
   * What a hint's page says of a line, or nothing: {left, look} for the strongest of its marks,
   * and `given` for what the step rests on there.
   */
  #claim(line, { goals, findings, facts, supposed }) {
    const here = (marks) => marks.filter(({ place }) => place === line);
    const [goal, finding, last] = [goals, findings, supposed].map((marks) => here(marks).at(-1));
    const known = here(facts);
    const given = known[0]?.left.filter((count) => known.every(({ left }) => left.includes(count)));
    if (goal || finding) return { left: (goal ?? finding).left, look: goal ? "proposed" : "finding", given, isNew: true };
    if (last) return { ...last, look: classes({ supposed: true, past: !last.bearing && !given }), given };
    return given && { left: given, look: "fact", given };
  }

  /** A label for counts that strands alone cannot show, such as "≤1", or nothing. */
  #limit(counts) {
    const [least, most] = [counts[0], counts.at(-1)];
    if (counts.length <= most - least) return counts.join("/");
    return most > 0 && most < this.#board.most && `${least === most ? "=" : "≤"}${most}`;
  }

  #possible(line, { hover, held, undone, dragged, concealed, hint }) {
    const board = this.#board;
    const path = this.#path(line);
    const { node, aiming } = this.#cursor();
    const isOnOffer = board.lines[line].includes(dragged ?? (aiming ? node : null)) && !board.isBlocked(line);
    const claim = this.#claim(line, hint);
    const halo = classes({
      hover: hover === line || undone === line || isOnOffer,
      held: hover === line && (held || Number.isInteger(dragged)),
      mistaken: hint.faults.includes(line),
      [claim?.look]: claim,
    });
    const bare = concealed || (!board.count(line) && !board.solved);
    const faint = classes({ trace: true, spent: !concealed && board.isSpent(line) });
    const stroke = (look) => `<path class="${look}" d="${path}"/>`;
    return { shapes: markup(halo && stroke(`halo ${halo}`), stroke(bare ? faint : "covered")) };
  }

  /** The player's own strands, and beside them any more that a hint's page speaks of. */
  #line(line, { concealed, errors, hint }) {
    const board = this.#board;
    const count = board.count(line);
    const { left, look } = this.#claim(line, hint) ?? {};
    const least = left?.[0] ?? 0;
    const all = Math.max(least, count);
    const shapes = markup(
      least > count && this.#strands(line, [count, least, all], `claimed ${look}`),
      count > 0 && this.#strands(line, [0, count, all], classes({ overlaid: count > left?.at(-1) })),
      board.values[line] === CROSSED && !board.solved && !look && this.#cross(line, ""),
    );
    if (concealed || !shapes) return null;
    return { shapes, state: classes({ faded: errors && count > 0 && board.cutOff.has(board.lines[line][0]) }) };
  }

  /** A label for what a step starts from on a line that it changes, where strands show its result. */
  #start(line, given) {
    if (given[0] <= this.#board.count(line)) return this.#limit(given);
    const isOpenEnded = given.length > 1 && given.length === this.#board.most + 1 - given[0];
    return isOpenEnded ? `≥${given[0]}` : given.length > 1 ? given.join("/") : `=${given[0]}`;
  }

  /** What strands cannot show: a ✕ for none, labels for limits, a what-if's numbers and a fact's letter. */
  #argument(line, hint) {
    const claim = this.#claim(line, hint);
    if (!claim) return null;
    const { left, look, number, given, isNew } = claim;
    const facts = hint.facts.filter(({ place }) => place === line);
    const start = isNew && given && this.#start(line, given);
    const isLimitNew = !start || left.at(-1) < given.at(-1) || left.length <= left.at(-1) - left[0];
    const limit = look !== "proposed" && isLimitNew && this.#limit(left);
    const letters = [...new Set(facts.flatMap(({ label }) => label ?? []))].join(" ");
    const isCrossed = left.at(-1) === 0;
    const startLook = `limit old ${facts.some(({ source }) => source < 0) ? "supposed" : "fact"}`;
    const signs = [
      limit && ((at) => badge(limit, at, `limit ${look}`, 0.22)),
      start && ((at) => badge(start, at, startLook, 0.22)),
      number !== undefined && ((at) => badge(number || "?", at, look, 0.19)),
      letters && ((at) => badge(letters, at, "earlier", 0.19)),
    ].filter(Boolean);
    // A ✕ or the first label lies on the line, and the others go to either side of it.
    const [[x, y], [from, , to]] = [this.#signPoint(line), this.#curve(line)];
    const [asideX, asideY] = [from[1] - to[1], to[0] - from[0]].map((part) => part / this.#length(line));
    const first = isCrossed || (signs.length === 1 && letters) ? 1 : 0;
    const gap = limit || start ? 0.42 + 0.12 * Math.abs(asideX) : 0.34;
    const pointOf = (slot) => [x + asideX * gap * [0, -1, 1, -2, 2][slot], y + asideY * gap * [0, -1, 1, -2, 2][slot]];
    const shapes = markup(isCrossed && this.#cross(line, look), signs.map((sign, at) => sign(pointOf(first + at))));
    return shapes && { shapes };
  }

  /** What a hint's words point to: the other node, and any signposts that the layout has for this one. */
  #signs({ tone, named, other }) {
    const { points, radius, signposts } = this.#layout;
    const shapes = markup(
      other !== undefined && otherSign(points[other].map((part) => part - 0.95 * radius), 0.24, tone),
      signposts?.(named[0]).map(([text, point]) => badge(text, point, "signpost", 0.22)),
    );
    return shapes && { shapes };
  }

  #node(node, { cursor, dragged, concealed, errors, hint }) {
    const board = this.#board;
    const { points, radius } = this.#layout;
    const { clue } = board.nodes[node];
    const met = clue === board.totals[node];
    const over = errors && !met && board.isFull(node);
    const sign = met ? `class="tick" d="M-.19 0l.14 .15 .24-.29"` : `class="plus" d="M-.2 0h.4M0-.2v.4"`;
    const isAtCursor = node === this.#cursor().node;
    const aiming = dragged === node || (isAtCursor && this.#cursor().aiming);
    const role = hint.named[0] === node ? "subject" : hint.named.includes(node) && "named";
    const shapes = markup(
      role && `<circle class="${role} ${hint.tone}" r="1.36"/>`,
      (aiming || (cursor && isAtCursor)) && `<circle class="${classes({ cursor: true, aiming })}" r="1.36"/>`,
      `<circle class="disc" r="1"/><text transform="scale(${clue > 9 ? 0.06 : 0.07})" y="6.2">${clue ?? "?"}</text>`,
      (met || over) && `<g class="badge" transform="translate(.78 -.78)"><circle r=".42"/><path ${sign}/></g>`,
    );
    const [x, y] = points[node];
    return {
      shapes,
      state: classes({ met, over, unknown: clue === null, stray: errors && !concealed && board.cutOff.has(node) }),
      style: `translate:${x}px ${y}px;scale:${radius}`,
    };
  }
}
