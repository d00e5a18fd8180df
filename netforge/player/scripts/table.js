// The puzzle being played: what the controls do to it, and keeping the screen in step.

const ADMIRING_MS = 2500; // how long a finished board shows before it hides its answer
const REVERSED = { forward: "back", back: "forward" };

class Table {
  stage = new Stage();
  viewport = new Viewport(this.stage);
  game = null;
  view = null;
  #advice = null;
  #hover = null;
  #held = false;
  #dragged = null;
  #undone = null;
  #keyboard = false;
  #marking = false;
  #covered = false;
  #concealed = false;
  #concealing = undefined;
  #onChange;

  /** `onChange` is called when a game is opened, started or won. */
  constructor(onChange) {
    this.#onChange = onChange;
    new ResizeObserver(() => byId("advice").hidden || this.#advice.show()).observe(byId("panel"));
  }

  open(entry) {
    this.leave();
    const game = (this.game = new Game(entry));
    const position = store.read(`view/${entry.key}`);
    this.view = game.kind.view(game.board);
    if (this.view.canShift) this.view.origin = position.origin;
    this.#marking = false;
    this.#advice = new Advice(entry, game.board, this.view);
    this.#hover = this.#undone = null;
    this.#covered = hooks.has("show") && firstSight.isToCome(game);
    this.#conceal(game.won);
    byId("hint").hidden = !entry.steps;
    byId("reverse").hidden = !game.kind.reversible;
    byId("board").classList.remove("cheering");
    byId("shared").hidden = true;
    byId("result-slot").replaceChildren();
    byId("panel").scrollTop = 0;
    this.#onChange();
    this.stage.show(this.view, this.#marks());
    this.viewport.show(this.view, position);
    hooks.fire("open", entry, { result: records.of(entry) });
    this.attend();
    this.#render(game.untouched && game.board.solved && t("already_solved"));
  }

  /** Stop the clock and keep the view, for a page or a puzzle that is going out of sight. */
  leave() {
    if (!this.game) return;
    this.game.attend(false);
    const { origin, canShift } = this.view;
    const isWorthKeeping = this.game.started || canShift || !byId("zoom").hidden;
    if (isWorthKeeping) store.write(`view/${this.game.entry.key}`, { ...this.viewport.position, origin });
  }

  attend() {
    const { game } = this;
    const inSight = !document.hidden && !isDialogOpen();
    this.sync();
    game.attend(inSight && !this.#covered);
    if (!inSight || !(this.#covered || firstSight.isToCome(game))) return;
    firstSight.announce(game.entry).then(() => {
      if (game !== this.game || !this.#covered) return;
      this.#covered = false;
      this.attend();
      this.#render();
    });
  }

  /** Take up any play from another window. Each action starts with this. */
  sync() {
    if (!this.game.sync()) return;
    this.#advice.close();
    this.#conceal(this.game.won);
    this.#onChange();
    this.#render();
  }

  focus() {
    byId("frame").focus({ preventScroll: true });
  }

  get #reversed() {
    return Boolean(this.game.kind.reversible && store.read("settings").reversed);
  }

  #isPlayable() {
    this.sync();
    return this.game.playable && !this.#covered;
  }

  /** Light up the place at a point, or none. `held` shows that a long press has taken. */
  hover(point, held = false) {
    const place = point && this.view.placeAt(...point);
    if (place === this.#hover && held === this.#held) return;
    [this.#hover, this.#held] = [place, held];
    this.stage.paint(this.#marks());
  }

  /** Show where a drag from an anchor would lay a line. With no anchor, show nothing. */
  aim(anchor, point, hand) {
    const place = anchor === null ? null : this.view.lineFrom(anchor, point, hand);
    if (place === this.#hover && anchor === this.#dragged) return;
    [this.#hover, this.#held, this.#dragged] = [place, false, anchor];
    this.stage.paint(this.#marks());
  }

  link(anchor, point, hand) {
    const place = this.view.lineFrom(anchor, point, hand);
    this.view.cancelAim();
    this.#keyboard = false;
    if (this.#isPlayable()) this.#act(place === null ? {} : { place, gesture: "link" });
  }

  tap(point, gesture, { scatter }) {
    if (!this.#isPlayable()) return;
    this.#keyboard = false;
    // While a hint says to tap a tile to turn it, a tap must do so.
    const { marks } = this.#advice;
    const isMarking = this.#marking && gesture !== "hold" && !marks.goals.length;
    if (isMarking) return this.#act(this.view.mark(point, gesture));
    this.#act(this.view.tap(point, (this.#reversed && REVERSED[gesture]) || gesture, marks, scatter));
  }

  /** Offer a key to the board, and say whether it was used. */
  press(key) {
    if (key.shift && key.direction !== undefined && this.view.canShift) {
      this.shift(key.direction);
      return true;
    }
    const outcome = this.#isPlayable() && this.view.press(key);
    if (!outcome) return false;
    this.#keyboard = true;
    this.focus();
    this.#act(outcome);
    this.viewport.reveal(this.view.cursorPoint());
    say("cursor-place", this.view.describeCursor());
    return true;
  }

  #act({ place, gesture, remark }) {
    const { game } = this;
    const refusal = gesture && game.board.refusal(place, gesture);
    const wasStarted = game.started;
    this.#undone = null;
    if (gesture && !refusal) {
      game.play(place, gesture);
      this.#advice.noteChange(place);
    }
    if (game.won) this.#celebrate();
    if (game.won || game.started !== wasStarted) this.#onChange();
    this.#render(refusal || remark);
  }

  #celebrate() {
    const { entry, board, kind, result, repeat } = this.game;
    const { seconds, hinted } = result;
    this.#advice.close();
    byId("board").classList.add("cheering");
    byId("panel").scrollTop = 0;
    if (kind.reveal) this.#concealing = setTimeout(() => this.toggleAnswer(), ADMIRING_MS);
    hooks.fire("solve", entry, { solution: board.solution(), seconds, hinted, repeat });
  }

  #conceal(concealed) {
    clearTimeout(this.#concealing);
    this.#concealed = concealed && Boolean(this.game.kind.reveal);
  }

  toggleAnswer() {
    this.#conceal(!this.#concealed);
    this.#render();
  }

  undo() {
    this.#revisit((log) => log.made.length > 0, (log) => log.undo());
  }

  redo() {
    this.#revisit((log) => log.canRedo, (log) => log.redo());
  }

  returnToCheckpoint() {
    this.#revisit((log) => log.canReturn, (log) => log.returnToCheckpoint());
  }

  #revisit(isPossible, travel) {
    if (!this.#isPlayable()) return;
    this.view.cancelAim?.();
    if (!isPossible(this.game.log)) return this.#render();
    this.#undone = this.game.revisit(travel);
    if (this.#undone === null) {
      this.#advice.close();
    } else {
      this.#advice.noteChange(this.#undone);
      this.viewport.reveal(this.view.pointOf(this.#undone));
    }
    this.#render();
  }

  toggleCheckpoint() {
    if (!this.#isPlayable()) return;
    this.game.revisit((log) => log.toggleCheckpoint());
    this.#render(t("extras.checkpoint_note", { value: this.game.log.isAtCheckpoint }));
  }

  /** While it is on, a tap puts a note on a border. */
  toggleMarking() {
    if (!this.#isPlayable() || !this.game.kind.markable) return;
    this.#marking = !this.#marking;
    if (this.#marking) store.update("settings", { extras: true }); // so that the way out is in sight
    this.#render(this.#marking && t("net.marking"));
  }

  shift(direction) {
    if (!this.#isPlayable() || !this.view.canShift) return;
    this.view.shift(direction);
    this.viewport.refresh();
    this.#render();
  }

  restart() {
    if (this.#isPlayable()) {
      this.view.cancelAim?.();
      this.game.restart();
      this.#advice.close();
      this.#render();
    } else if (this.game.won) {
      this.game.playAgain();
      this.open(this.game.entry);
    }
  }

  /** Call off an aim, or else put the hint away. */
  cancel() {
    if (!this.view.cancelAim?.()) this.#advice.close();
    this.#render();
  }

  togglePause() {
    this.sync();
    const { game } = this;
    if (game.won || this.#covered) return;
    game.note({ paused: !game.paused });
    this.#render();
  }

  toggleReverse() {
    this.changeSettings({ reversed: !this.#reversed });
  }

  toggleExtras() {
    this.#marking = false;
    // A hint has the tools' place, so the first press only puts it away.
    const isCovered = this.#advice.isOpen;
    this.#advice.close();
    this.changeSettings({ extras: isCovered || !store.read("settings").extras });
    byId("panel").scrollTop = 0;
  }

  changeSettings(changes) {
    store.update("settings", changes);
    this.#render();
  }

  /** Ask for a hint, or turn the pages of the one that is showing. */
  showHint(step = 1) {
    this.#advise(() => this.#advice.turn(step));
  }

  followHint(link) {
    this.#advise(() => this.#advice.isOpen && this.#advice.follow(link));
  }

  returnToHint() {
    this.#advise(() => this.#advice.isOpen && this.#advice.goHome());
  }

  closeHint() {
    this.#advice.close();
    this.#render();
    this.focus();
  }

  #advise(navigate) {
    if (!this.game.entry.steps || !this.#isPlayable()) return;
    navigate();
    const [place] = this.#advice.places;
    this.#keyboard = inputInUse.name === "keys";
    if (place !== undefined) {
      this.game.note({ hinted: true });
      this.view.putCursor(place);
      this.viewport.reveal(...this.view.pointsOf(this.#advice.marks));
    }
    this.#undone = null;
    this.#render();
    byId("panel").scrollTop = 0;
  }

  #marks() {
    const { playable } = this.game;
    return {
      hover: playable ? this.#hover : null,
      held: this.#held,
      dragged: this.#dragged,
      undone: playable ? this.#undone : null,
      cursor: playable && this.#keyboard,
      concealed: this.#concealed,
      marking: playable && this.#marking,
      errors: !store.read("settings").hideErrors,
      hint: this.#advice.marks,
    };
  }

  #render(remark) {
    const { won, paused, moves, untouched, board, kind } = this.game;
    const covered = this.#covered;
    const playable = this.game.playable && !covered;
    const advising = this.#advice.isOpen && playable;
    const marks = this.#marks();
    this.stage.paint(marks);
    showFigures(this.game);
    showExtras(this, { playable, marking: this.#marking });
    byId("table").className = classes({ won, paused, covered, advising });
    say("remark", playable && (remark || (!advising && marks.errors && board.remark)));
    say("reveal", won && kind.reveal?.(this.#concealed));
    byId("advice").hidden = !advising;
    if (advising) this.#advice.show();
    byId("resume").hidden = !paused;
    byId("cover").hidden = !covered;
    byId("unsaved").hidden = !store.failing;
    byId("undo").disabled = !playable || (moves.length === 0 && !this.view.isAiming);
    byId("restart").disabled = paused || untouched;
    byId("hint").disabled = byId("reverse").disabled = !playable;
    byId("pause").disabled = won || covered;
    byId("pause").ariaPressed = String(paused);
    byId("reverse").ariaPressed = String(this.#reversed);
  }
}
