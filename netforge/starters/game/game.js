// Plays the Net levels of levels.json, on any grid. Check its types with: npx -p typescript tsc

/** @import { Cell, NetPuzzle, Pack, Pair } from "./netforge" */

/** A puzzle in play. Bit `side` of a tile's mask is a cable end on that side. */
class Board {
  /** @param {NetPuzzle} puzzle @param {Cell[]} cells */
  constructor(puzzle, cells) {
    this.puzzle = puzzle;
    this.cells = cells;
    this.masks = [...puzzle.tiles];
  }

  /** @param {number} tile @param {number} steps Clockwise if it is positive. */
  turn(tile, steps) {
    if (this.puzzle.locked.includes(tile)) return;
    const sides = this.cells[tile].corners.length;
    const shifted = this.masks[tile] << ((steps + sides) % sides);
    this.masks[tile] = (shifted | (shifted >> sides)) & ((1 << sides) - 1);
  }

  /** Lists the sides on which a tile has a cable end. @param {number} tile */
  ends(tile) {
    return [...this.cells[tile].corners.keys()].filter((side) => (this.masks[tile] >> side) & 1);
  }

  /** Finds the tile that an end is joined to, if any. @param {number} tile @param {number} side */
  joined(tile, side) {
    const beside = this.cells[tile].beside[side];
    if (!beside || !this.ends(beside[0]).includes(beside[1])) return null;
    const walls = (this.puzzle.walls ?? []).map(String);
    return walls.includes(`${tile},${side}`) || walls.includes(`${beside}`) ? null : beside[0];
  }

  /** Gathers the tiles that the server reaches. */
  powered() {
    const reached = new Set([this.puzzle.server]);
    for (const tile of reached) {
      for (const side of this.ends(tile)) reached.add(this.joined(tile, side) ?? tile);
    }
    return reached;
  }

  /** The game is won when the server reaches every tile and no end is loose. */
  isWon() {
    const powered = this.powered();
    return this.masks.every(
      (mask, tile) =>
        mask === 0 || (powered.has(tile) && this.ends(tile).every((side) => this.joined(tile, side) !== null)),
    );
  }

  /** Finds the first hint whose moves the player has not made. */
  hint() {
    return this.puzzle.hint_objects?.find(({ moves }) => moves.some(({ tile, mask }) => this.masks[tile] !== mask));
  }
}

/** @param {Pair[]} points @returns {Pair} */
function middle(points) {
  const mean = (/** @type {0 | 1} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** @param {Board} board @param {number} tile @param {number} side */
function edge(board, tile, side) {
  const { corners } = board.cells[tile];
  return [corners[side], corners[(side + 1) % corners.length]];
}

/** Draws the board, with the places of any hint marked. @param {number[]} marked */
function draw(marked = []) {
  const { puzzle, cells, masks } = board;
  const powered = board.powered();
  const tiles = cells.map(({ corners }, tile) => {
    if (masks[tile] === 0) return "";
    const [x, y] = middle(corners);
    const ends = board.ends(tile);
    const cables = ends.map((side) => `M${x},${y} L${middle(edge(board, tile, side))}`);
    const isServer = tile === puzzle.server;
    const classes = [
      powered.has(tile) ? "powered" : "",
      puzzle.locked.includes(tile) ? "locked" : "",
      marked.includes(tile) ? "marked" : "",
      marked[0] === tile ? "hinted" : "",
    ];
    return `<g data-tile="${tile}" class="${classes.join(" ")}">
      <polygon points="${corners.join(" ")}" /><path d="${cables.join(" ")}" />
      <circle cx="${x}" cy="${y}" r="${isServer ? 14 : ends.length === 1 ? 10 : 0}"
        class="${isServer ? "server" : ""}" /></g>`;
  });
  const walls = (puzzle.walls ?? []).map(([tile, side]) => `M${edge(board, tile, side).join(" L")}`);
  const [right, bottom] = [0, 1].map((axis) =>
    Math.max(...cells.map(({ corners }) => Math.max(...corners.map((corner) => corner[axis])))),
  );
  svg.setAttribute("viewBox", `-4 -4 ${right + 8} ${bottom + 8}`);
  svg.innerHTML = `${tiles.join("")}<path class="wall" d="${walls.join(" ")}" />`;
  next.disabled = !board.isWon() || picker.valueAsNumber === levels.length;
  status.textContent = board.isWon()
    ? "Solved!"
    : "Turn the tiles until the server reaches every one. A right click turns back.";
}

/** Deals a level afresh. @param {number} wanted The first is 1. */
function deal(wanted) {
  picker.valueAsNumber = Math.min(Math.max(Math.round(wanted) || 1, 1), levels.length);
  const puzzle = levels[picker.valueAsNumber - 1];
  const cells = puzzle.cells ?? pack.geometries?.[puzzle.geometry ?? ""]?.cells;
  if (!cells) throw new Error("Make levels.json with --shared-geometry.");
  heading.textContent = puzzle.chapter?.title || "Net";
  return new Board(puzzle, cells);
}

/** @param {number} level */
function start(level) {
  board = deal(level);
  draw();
}

/** @param {MouseEvent} event @param {number} steps */
function move(event, steps) {
  event.preventDefault();
  const tile = event.target instanceof Element && event.target.closest("g")?.dataset.tile;
  if (!tile || board.isWon()) return;
  board.turn(Number(tile), steps);
  draw();
}

function showHint() {
  const hint = board.hint();
  if (!hint) return;
  draw(hint.places);
  status.textContent = hintTexts[hint.key];
}

const svg = /** @type {SVGSVGElement} */ (document.querySelector("svg"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const next = /** @type {HTMLButtonElement} */ (document.querySelector("#next"));

/** @type {Pack} */
const pack = await (await fetch("levels.json")).json();
/** @type {Record<string, string>} */
const hintTexts = await (await fetch("hints.json")).json();
const levels = pack.puzzles.filter((puzzle) => puzzle.kind === "net");
let board = deal(1);
draw();

svg.addEventListener("click", (event) => move(event, 1));
svg.addEventListener("contextmenu", (event) => move(event, -1));
picker.addEventListener("change", () => start(picker.valueAsNumber));
next.addEventListener("click", () => start(picker.valueAsNumber + 1));
document.querySelector("#hint")?.addEventListener("click", showHint);
