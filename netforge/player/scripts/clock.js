/** Time spent on a puzzle, which adds up only while it runs. */
class Clock {
  #banked;
  #since = null;

  constructor(ms) {
    this.#banked = ms;
  }

  get running() {
    return this.#since !== null;
  }

  get ms() {
    return this.#banked + (this.running ? performance.now() - this.#since : 0);
  }

  get seconds() {
    return Math.floor(this.ms / 1000);
  }

  /** Move forward to a time, but never back. */
  catchUp(ms) {
    this.#banked += Math.max(ms - this.ms, 0);
  }

  run(running) {
    this.#banked = this.ms;
    this.#since = running ? performance.now() : null;
  }
}
