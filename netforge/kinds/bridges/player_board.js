// The rules that Web and Hashi share, for the playable page. A place is a line's number.

const CROSSED = -1; // in place of a line's count: the player has ruled it out

class BridgesBoard {
  /**
   * `nodes` are {clue, given, name}: `clue` is null for a `?`, and `given` counts frame threads.
   * `crossings` lists, for each line, the lines across it. `noun` is what a line carries.
   */
  constructor({ nodes, lines, most, crossings, noun }) {
    Object.assign(this, { nodes, lines, most, crossings, noun, size: lines.length });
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
    if (gesture === "forward") return value === this.most ? CROSSED : value + 1;
    return value === CROSSED ? this.most : value - 1;
  }

  refusal(line, gesture) {
    const crossing = this.#valueAfter(line, gesture) > 0 && this.isBlocked(line);
    return crossing ? `${capitalised(this.noun)}s cannot cross.` : null;
  }

  apply(line, gesture) {
    this.values[line] = this.#valueAfter(line, gesture);
  }

  assess() {
    this.totals = this.nodes.map(({ given }, node) =>
      this.linesAt[node].reduce((sum, line) => sum + this.count(line), given),
    );
    const groups = this.#groups();
    const allMet = this.nodes.every(({ clue }, node) => clue === null || clue === this.totals[node]);
    this.solved = allMet && groups.length === 1;
    this.cutOff = new Set(groups.filter((group) => this.#isCutOff(group)).flatMap((group) => [...group]));
    const apart = allMet && !this.solved && this.values.some(Boolean);
    this.remark = apart ? `Every number is met, but there are ${groups.length} separate parts.` : null;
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

  nameOf(line) {
    const [from, to] = this.lines[line].map((node) => this.nodes[node].name);
    return `the line from ${from} to ${to}`;
  }

  placeOf([a, b]) {
    return this.linesAt[a].find((line) => this.otherEnd(line, a) === b);
  }

  near(line, other) {
    return this.lines[line].some((node) => this.lines[other].includes(node));
  }

  /** A player can show "at least this many" and "none", but not "at most this many". */
  settles(counts) {
    return counts[0] > 0 || counts.length === 1;
  }

  /** An empty line needs no ✕ where the board already shows that it can take nothing. */
  lacks(line, counts) {
    if (counts.at(-1) > 0) return this.count(line) < counts[0];
    return !this.isRuledOut(line) && !this.lines[line].some((node) => this.isFull(node));
  }

  objection(line, counts) {
    const most = counts.at(-1);
    if (this.values[line] === CROSSED && counts[0] > 0) {
      return `${capitalised(this.nameOf(line))} is crossed out, but it is needed.`;
    }
    if (this.count(line) <= most) return null;
    const fault = most ? `has too many ${this.noun}s` : `should have no ${this.noun}`;
    return `${capitalised(this.nameOf(line))} ${fault}.`;
  }

  answer(solution) {
    const counts = new Map(range(this.size).map((line) => [line, [0]]));
    for (const [a, b, count] of solution) counts.set(this.placeOf([a, b]), [count]);
    return counts;
  }
}
