// A game's countdown. The library has one too, but that is in a worker, which cannot answer in time
// when the page is closed.

import { byId } from "./dom";

/** From here down, the clock is red. */
const LAST_SECONDS = 15;

export class Clock {
  private since: number | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly limit: number,
    private usedBefore: number,
    private readonly onTimeUp: () => void,
  ) {
    this.draw();
  }

  get isRunning(): boolean {
    return this.since !== undefined;
  }

  get secondsUsed(): number {
    const running = this.since === undefined ? 0 : (performance.now() - this.since) / 1000;
    return Math.min(this.usedBefore + running, this.limit);
  }

  /** The time left, such as `2:41`. */
  get text(): string {
    const left = Math.ceil(this.limit - this.secondsUsed);
    return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }

  start(): void {
    this.since ??= performance.now();
    this.timer ??= setInterval(() => {
      this.draw();
      if (this.secondsUsed === this.limit) this.onTimeUp();
    }, 200);
  }

  stop(): void {
    this.usedBefore = this.secondsUsed;
    clearInterval(this.timer);
    this.since = this.timer = undefined;
  }

  private draw(): void {
    const button = byId("play-clock");
    button.textContent = this.text;
    button.ariaLabel = `Pause, with ${this.text} left`;
    button.classList.toggle("late", this.limit - this.secondsUsed <= LAST_SECONDS);
  }
}
