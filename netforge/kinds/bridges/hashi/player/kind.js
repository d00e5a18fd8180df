// Hashi, as the page's shell sees it: islands on a square grid.

const SHORE = 0.15; // the margin round the grid
const ISLAND_RADIUS = 0.4;

/** For each line, the lines that pass over one of its cells. */
function hashiCrossings(width, islands, lines) {
  const crossings = lines.map(() => []);
  const passing = new Map();
  lines.forEach((ends, line) => {
    const [from, to] = ends.map((island) => islands[island][1] * width + islands[island][0]);
    const stride = islands[ends[0]][1] === islands[ends[1]][1] ? 1 : width;
    for (let cell = from + stride; cell < to; cell += stride) {
      if (passing.has(cell)) {
        crossings[line].push(passing.get(cell));
        crossings[passing.get(cell)].push(line);
      }
      passing.set(cell, line);
    }
  });
  return crossings;
}

class HashiBoard extends BridgesBoard {
  constructor({ width, height, max_bridges: most, islands, lines }, { coast }) {
    const nodes = islands.map(([x, y, clue]) => ({ x, y, clue, given: 0, name: t("cell", { row: y + 1, column: x + 1 }) }));
    super({ nodes, lines, most, crossings: hashiCrossings(width, islands, lines), kind: "hashi" });
    Object.assign(this, { width, height, coast });
  }
}

function hashiLayout(board) {
  const { nodes, lines, linesAt } = board;
  const [width, height] = [board.width + 2 * SHORE, board.height + 2 * SHORE];
  const pointAt = ([x, y]) => [x + 0.5 + SHORE, y + 0.5 + SHORE];
  const points = nodes.map(({ x, y }) => pointAt([x, y]));
  const coast = board.coast.map((loop) => `M${loop.map(pointAt).join("L")}z`);
  const directionOf = (from, to) => (to.y < from.y ? 0 : to.x > from.x ? 1 : to.y > from.y ? 2 : 3);
  return {
    width,
    height,
    points,
    radius: ISLAND_RADIUS,
    backdrop: `<path class="ground" d="${coast.join("")}"/>`,
    bend: (line) => [0, 1].map((axis) => (points[lines[line][0]][axis] + points[lines[line][1]][axis]) / 2),
    lineTowards: (island, direction) =>
      linesAt[island].find((line) => directionOf(nodes[island], nodes[board.otherEnd(line, island)]) === direction),
  };
}

registerKind("hashi", {
  prompt: () => t("hashi.prompt"),
  controls: bridgesControls("hashi"),
  reveal: (concealed) => t("hashi.reveal", { concealed }),
  board: (data, layout) => new HashiBoard(data, layout),
  view: (board) => new BridgesView(board, hashiLayout(board)),
});
