// The rules that Web and Hashi share, for the playable page. A place is a line's number.

const CROSSED = -1; // in place of a line's count: the player has ruled it out

class BridgesBoard {
  /**
   * `nodes` are {clue, given, name}: `clue` is null for a `?`, and `given` counts frame threads.
   * `crossings` lists, for each line, the lines across it. `kind` is the catalogue's table for it.
   */
  constructor({ nodes, lines, most, crossings, kind }) {
    Object.assign(this, { nodes, lines, most, crossings, kind, size: lines.length });
    this.linesAt = nodes.map(() => []);
    lines.forEach((ends, line) => ends.forEach((node) => this.linesAt[node].push(line)));
  }

  count(line) {
    return Math.max(this.values[line], 0);
  }

  otherEnd(line, node) {
    const [a, b] = this.lines[line];
    return a === node ? b : a;
  }

  isBlocked(line) {
    return this.crossings[line].some((other) => this.count(other));
  }

  isRuledOut(line) {
    return this.values[line] === CROSSED || this.isBlocked(line);
  }

  /** Whether a node can take no more. A `?` always can. */
  isFull(node) {
    const { clue } = this.nodes[node];
    return clue !== null && this.totals[node] >= clue;
  }

  reset() {
    this.values = new Int8Array(this.size);
  }

  #valueAfter(line, gesture) {
    const value = this.values[line];
    if (gesture === "hold") return value === CROSSED ? 0 : CROSSED;
    if (gesture === "link") return value === this.most ? 0 : this.count(line) + 1;
    if (gesture === "forward") return value === this.most ? CROSSED : value + 1;
    return value === CROSSED ? this.most : value - 1;
  }

  refusal(line, gesture) {
    const crossing = this.#valueAfter(line, gesture) > 0 && this.isBlocked(line);
    return crossing ? t("hashi.crossing") : null;
  }

  apply(line, gesture) {
    this.values[line] = this.#valueAfter(line, gesture);
  }

  valueAt(line) {
    return this.values[line];
  }

  assess() {
    this.totals = this.nodes.map(({ given }, node) =>
      this.linesAt[node].reduce((sum, line) => sum + this.count(line), given),
    );
    const groups = this.#groups();
    const allMet = this.nodes.every(({ clue }, node) => clue === null || clue === this.totals[node]);
    const apart = allMet && groups.length > 1 && this.values.some(Boolean);
    this.solved = allMet && groups.length === 1;
    this.cutOff = new Set(this.#strays(groups, apart).flatMap((group) => [...group]));
    this.remark = apart && t("bridges.apart", { count: groups.length });
  }

  /** The groups to fade: the smaller side of each split that no further line can mend. */
  #strays(groups, apart) {
    const largest = groups.reduce((one, other) => (other.size > one.size ? other : one));
    const isMostShut = 2 * largest.size > this.nodes.length && this.#isCutOff(largest);
    return groups.filter((group) => (apart || isMostShut ? group !== largest : this.#isCutOff(group)));
  }

  #groups() {
    const groups = [];
    const seen = new Set();
    for (const first of this.nodes.keys()) {
      if (seen.has(first)) continue;
      const group = new Set([first]);
      for (const node of group) {
        seen.add(node);
        for (const line of this.linesAt[node]) if (this.count(line)) group.add(this.otherEnd(line, node));
      }
      groups.push(group);
    }
    return groups;
  }

  /** Whether a group, short of all, has no node left that could reach out of it. */
  #isCutOff(group) {
    const leadsOut = (node) => (line) => !group.has(this.otherEnd(line, node)) && !this.isRuledOut(line);
    const isShut = (node) => this.isFull(node) || !this.linesAt[node].some(leadsOut(node));
    return group.size < this.nodes.length && [...group].every(isShut);
  }

  solution() {
    return this.lines.map((ends, line) => [...ends, this.count(line)]).filter(([, , count]) => count);
  }

  nameOf(line) {
    const [from, to] = this.lines[line].map((node) => this.spell(node));
    return t("bridges.line", { from, to });
  }

  spell(node) {
    return this.nodes[node].name;
  }

  placeOf([a, b]) {
    return this.linesAt[a].find((line) => this.otherEnd(line, a) === b);
  }

  factOf(at, left) {
    return { place: this.placeOf(at), left };
  }

  /** Whether the board shows that a line can take no more than it has. */
  isSpent(line) {
    return this.isRuledOut(line) || this.lines[line].some((node) => this.isFull(node));
  }

  /** A player can show "at least this many" and "none", but not "at most this many". */
  settles(counts) {
    return counts[0] > 0 || counts.length === 1;
  }

  /** An empty line needs no ✕ where the board already shows that it can take nothing. */
  lacks(line, counts) {
    const count = this.count(line);
    return count < counts[0] || count > counts.at(-1) || (counts.at(-1) === 0 && !this.isSpent(line));
  }

  shows(line, counts) {
    const most = this.isSpent(line) ? this.count(line) : this.most;
    return range(most + 1).every((count) => count < this.count(line) || counts.includes(count));
  }

  objection(line, counts, means) {
    const isNeeded = this.values[line] === CROSSED && counts[0] > 0;
    if (!isNeeded && this.count(line) <= counts.at(-1)) return null;
    const fault = isNeeded ? t("bridges.needed") : t(`${this.kind}.too_many`, { count: counts.at(-1) });
    return `${fault} ${this.#how("change", [{ place: line }], means)}`;
  }

  instruction(goals, isLast, means) {
    const laid = goals.filter(({ left }) => left[0] > 0);
    const crossed = goals.filter(({ left }) => left[0] === 0);
    const strands = laid.reduce((sum, { place, left }) => sum + Math.max(left[0] - this.count(place), 0), 0);
    const overfull = laid.filter(({ place, left }) => this.count(place) > left.at(-1));
    if (overfull.length) return `${t(`${this.kind}.too_many`, { count: this.most })} ${this.#how("change", overfull, means)}`;
    const laying = strands && `${t(`${this.kind}.lay`, { count: strands })} ${this.#how("lay", laid, means)}`;
    const isByTouch = means.input === "touch";
    const crossing = isByTouch ? t("bridges.cross_out", { count: crossed.length }) : this.#how("cross", crossed, means);
    return [laying, crossed.length && crossing].filter(Boolean).join(" ");
  }

  /** Keys act on one line at a time, so the words name the arrow for the first that the cursor reaches. */
  #how(move, goals, { input, arrowTo }) {
    const direction = goals.map(({ place }) => arrowTo(place)).find(Number.isInteger);
    if (input === "keys" && direction === undefined) return message("steps.hint.how.approach");
    return message(`steps.hint.how.${move}`, { input, direction, count: goals.length });
  }

  supposition(counts) {
    return t(`${this.kind}.suppose`, { counts, count: counts.at(-1) });
  }

  answer(solution) {
    const counts = new Map(range(this.size).map((line) => [line, [0]]));
    for (const [a, b, count] of solution) counts.set(this.placeOf([a, b]), [count]);
    return counts;
  }
}
