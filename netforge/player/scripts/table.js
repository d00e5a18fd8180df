// The puzzle being played: what the controls do to it, and keeping the screen in step.

const ADMIRING_MS = 2500; // how long a finished board shows before it hides its answer

class Table {
  stage = new Stage();
  game = null;
  view = null;
  #hints = null;
  #hint = null;
  #hover = null;
  #keyboard = false;
  #reversed = false;
  #concealed = false;
  #concealing = undefined;
  #onWin;

  constructor(onWin) {
    this.#onWin = onWin;
  }

  open(entry) {
    this.game?.attend(false);
    this.game = new Game(entry);
    this.view = this.game.kind.view(this.game.board);
    this.#hints = this.#hint = this.#hover = null;
    this.#reversed = false;
    this.#conceal(this.game.won);
    say("name", entry.practice ? `Practice ${this.game.kind.title.toLowerCase()}` : entry.name);
    say("level", !entry.practice && entry.level);
    byId("hint").hidden = !entry.steps;
    byId("reverse").hidden = !this.game.kind.reversible;
    byId("board").classList.remove("cheering");
    if (this.game.won) showResult(this.game);
    this.stage.show(this.view, this.#marks());
    this.attend();
    this.refresh(this.game.untouched && this.game.board.solved && "This board came already solved.");
  }

  /** Another tab has played on: take up its state, and do not save ours over it. */
  reload() {
    const { entry } = this.game;
    this.game = null;
    this.open(entry);
  }

  attend() {
    this.game.attend(!document.hidden && !byId("guide").open);
  }

  focus() {
    byId("frame").focus({ preventScroll: true });
  }

  hover(place) {
    if (place === this.#hover) return;
    this.#hover = place;
    this.stage.paint(this.#marks());
  }

  point(place, gesture) {
    const swapped = { forward: "back", back: "forward" };
    this.#keyboard = false;
    this.view.putCursor(place);
    this.#move(place, (this.#reversed && swapped[gesture]) || gesture);
  }

  /** Offer a key to the board, and say whether it was used. */
  press(key) {
    const outcome = this.game.playable && this.view.press(key);
    if (!outcome) return false;
    this.#keyboard = true;
    this.focus();
    if (outcome.gesture) this.#move(outcome.place, outcome.gesture);
    else this.refresh();
    this.stage.reveal(this.view.cursorPoint());
    say("cursor-place", this.view.describeCursor());
    return true;
  }

  #move(place, gesture) {
    const { game } = this;
    if (!game.playable) return;
    const refusal = game.board.refusal(place, gesture);
    if (!refusal) game.play(place, gesture);
    if (game.won) this.#celebrate();
    this.refresh(refusal);
    if (game.won) byId("result").scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  #celebrate() {
    this.#hint = null;
    byId("board").classList.add("cheering");
    if (this.game.kind.conceals) this.#concealing = setTimeout(() => this.toggleAnswer(), ADMIRING_MS);
    showResult(this.game);
    this.#onWin();
  }

  #conceal(concealed) {
    clearTimeout(this.#concealing);
    this.#concealed = concealed && Boolean(this.game.kind.conceals);
  }

  toggleAnswer() {
    this.#conceal(!this.#concealed);
    this.refresh();
  }

  undo() {
    if (this.game.playable) this.game.undo();
    this.refresh();
  }

  restart() {
    if (this.game.won) {
      this.game.playAgain();
      this.open(this.game.entry);
    } else if (this.game.playable) {
      this.game.restart();
      this.#hint = null;
      this.refresh();
    }
  }

  togglePause() {
    if (!this.game.won) this.game.note({ paused: !this.game.paused });
    this.refresh();
  }

  toggleReverse() {
    this.#reversed = !this.#reversed;
    this.refresh();
  }

  showHint() {
    const { game } = this;
    if (!game.entry.steps || !game.playable) return;
    this.#hints ??= new Hints(game.entry, game.board);
    this.#hint = this.#hints.next();
    const [place] = this.#hint.marks.keys();
    if (place !== undefined) {
      game.note({ hinted: true });
      this.view.putCursor(place);
      this.stage.reveal(this.view.pointOf(place));
    }
    showAdvice(this.#hint);
    this.#render();
    byId("advice").scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  showGuide() {
    fillGuide(this.game);
    byId("guide").showModal();
    this.attend();
  }

  /** Redraw after a change. A hint stays for as long as some of it is still to be done. */
  refresh(remark) {
    this.#hint &&= this.#hints.remaining(this.#hint);
    this.#render(remark);
  }

  #marks() {
    const { playable } = this.game;
    return {
      hover: playable ? this.#hover : null,
      cursor: playable && this.#keyboard,
      hints: this.#hint?.marks ?? new Map(),
      mistake: this.#hint?.tone === "mistake",
      concealed: this.#concealed,
    };
  }

  #render(remark) {
    const { won, paused, playable, moves, untouched, board, kind, entry } = this.game;
    this.stage.paint(this.#marks());
    showFigures(this.game);
    byId("table").className = classes({ won, paused });
    say("remark", playable && (remark || board.remark));
    say("prompt", !won && !entry.practice && kind.prompt);
    say("reveal", kind.conceals && `${this.#concealed ? "Show" : "Hide"} ${kind.conceals}`);
    byId("advice").hidden = !this.#hint || paused;
    byId("lesson").hidden = !entry.practice || won;
    byId("result").hidden = !won;
    byId("resume").hidden = !paused;
    byId("unsaved").hidden = !store.failing;
    byId("undo").disabled = !playable || moves.length === 0;
    byId("restart").disabled = paused || untouched;
    byId("hint").disabled = byId("reverse").disabled = !playable;
    byId("pause").disabled = won;
    byId("pause").ariaPressed = String(Boolean(paused));
    byId("reverse").ariaPressed = String(this.#reversed);
  }
}
