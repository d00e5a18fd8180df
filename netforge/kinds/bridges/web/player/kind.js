// Web, as the page's shell sees it: knots on rings, inside a frame.

const RING_GAP = 1.2;
const HUB_GAP = 1.5; // wider, since the lines round the hub lie closest together
const FRAME_GAP = 0.52;
const KNOT_RADIUS = 0.3;

class WebBoard extends BridgesBoard {
  constructor({ rings, spokes, clues, lines }) {
    const nodes = clues.map((clue, knot) => {
      const [ring, spoke] = [Math.floor((knot - 1) / spokes), (knot - 1) % spokes];
      const name = knot ? t("web.knot", { ring: ring + 1, spoke: spoke + 1 }) : t("web.hub");
      return { clue, name, ring, spoke, given: ring === rings - 1 ? 1 : 0 };
    });
    super({ nodes, lines, most: 1, crossings: lines.map(() => []), kind: "web" });
    Object.assign(this, { rings, spokes });
  }
}

function webLayout(board) {
  const { rings, spokes, nodes, lines } = board;
  // With many spokes the first ring moves out, to keep its knots apart.
  const innermost = Math.max(HUB_GAP, RING_GAP / (2 * Math.sin(Math.PI / spokes)));
  const outermost = innermost + (rings - 1) * RING_GAP;
  const offset = (spoke, distance) => {
    const angle = (2 * Math.PI * spoke) / spokes;
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  };
  const frameReach = outermost + FRAME_GAP + (spokes < 5 ? 0.5 : 0);
  const [xs, ys] = [0, 1].map((axis) => range(spokes).map((spoke) => offset(spoke, frameReach)[axis]));
  const hub = [0.1 - Math.min(...xs), 0.1 - Math.min(...ys)];
  const at = (spoke, distance) => offset(spoke, distance).map((part, axis) => part + hub[axis]);
  const points = nodes.map(({ ring, spoke }, knot) => (knot ? at(spoke, innermost + ring * RING_GAP) : hub));

  const rim = range(spokes).map((spoke) => at(spoke, frameReach)).join("L");
  const anchors = range(spokes).map((spoke) => `M${at(spoke, outermost)}L${at(spoke, frameReach)}`);
  const knotAt = (ring, spoke) => (ring < 0 ? 0 : 1 + ring * spokes + ((spoke + spokes) % spokes));

  return {
    width: 2 * hub[0],
    height: hub[1] + Math.max(...ys) + 0.1,
    points,
    radius: KNOT_RADIUS,
    backdrop: `<path class="rim" d="M${rim}z"/><path class="anchors" d="${anchors.join("")}"/>`,

    /** A step that is told from the hub names spokes by number. */
    signposts(knot) {
      const distance = innermost + 0.5;
      const aside = (0.26 / distance) * (spokes / (2 * Math.PI)); // in spokes, to clear the line
      return range(knot === 0 ? spokes : 0).map((spoke) => [spoke + 1, at(spoke + aside, distance)]);
    },

    /** A line round a ring sags towards the hub, as a spider's does, but for the crowded first ring. */
    bend(line) {
      const [a, b] = lines[line];
      const sag = nodes[a].ring === nodes[b].ring && nodes[a].ring > 0 ? Math.min(0.13, 0.8 / spokes) : 0;
      return hub.map((middle, axis) => ((points[a][axis] + points[b][axis]) / 2) * (1 - sag) + middle * sag);
    },

    /** A knot's four lines (out, clockwise, in, anticlockwise) take the arrows nearest to them. */
    lineTowards(knot, direction) {
      if (knot === 0) return board.placeOf([0, knotAt(0, Math.round((direction * spokes) / 4))]);
      const { ring, spoke } = nodes[knot];
      const way = (direction + 4 - Math.round((4 * spoke) / spokes)) % 4;
      const [out, round] = [[1, 0], [0, 1], [-1, 0], [0, -1]][way];
      return board.placeOf([knot, knotAt(ring + out, spoke + round)]);
    },
  };
}

registerKind("web", {
  prompt: () => t("web.prompt"),
  controls: bridgesControls("web"),
  reveal: (concealed) => t("web.reveal", { concealed }),
  board: (data) => new WebBoard(data),
  view: (board) => new BridgesView(board, webLayout(board)),
});
