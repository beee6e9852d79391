// The word that a player is spelling, by typing, by tapping tiles or by dragging across them.
//
// The line and the lit tiles always agree. Each step asks the library, so steps wait in a queue to
// keep their order.

import type { Opening } from "#engine";
import { byId, element, find, messageOf } from "./dom";
import type { Remote } from "./engine";
import { FigureView } from "./figure";
import { tell } from "./scoreboard";

/** How near the middle of a tile a press must be, in tiles. This covers a square one's corners. */
const PRESS_REACH = 0.5;
/** A drag must come nearer, so that a diagonal does not catch the tiles beside it. */
const DRAG_REACH = 0.4;

export class Speller {
  view: FigureView<HTMLButtonElement> | undefined;
  isEnabled = false;
  private readonly line = find("play-line", HTMLInputElement);
  private opening: Opening | undefined;
  private path: number[] = [];
  /** The letter that the game has filled in, in a chain. */
  private prefix = "";
  private queue = Promise.resolve();
  /** The tile under a pointer that is down, and whether it has moved to another. */
  private drag: { cell: number; hasMoved: boolean } | undefined;
  /** The last thing that the player used was a mouse, and not a finger or the keyboard. */
  private usesMouse = false;

  constructor(
    private readonly engine: Remote,
    private readonly enter: (line: string) => Promise<void>,
  ) {
    this.line.addEventListener("input", () => {
      // A player who types the letter that was filled in is typing the whole word.
      if (this.prefix && this.line.value.toLowerCase() === this.prefix.repeat(2)) {
        this.line.value = this.prefix;
      }
      this.later(() => this.trace());
    });
    byId("play-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    byId("play-delete").addEventListener("click", () => this.later(() => this.deleteLast()));

    const figure = byId("play-figure");
    figure.addEventListener("pointerdown", (event) => this.pointerDown(event));
    addEventListener("pointermove", (event) => this.pointerMove(event));
    addEventListener("pointerup", () => this.pointerUp());
    addEventListener("pointercancel", () => (this.drag = undefined));

    addEventListener("keydown", (event) => this.sendTypingToLine(event));
    addEventListener("pointerdown", (event) => (this.usesMouse = event.pointerType === "mouse"));
    // Otherwise Enter would press again whichever button was clicked last, such as New.
    byId("play-form").addEventListener("click", () => this.readyForTyping());
  }

  show(opening: Opening): void {
    const { figure } = opening;
    this.opening = opening;
    this.clear();
    this.line.placeholder = this.canDrag ? "Type, tap or drag" : "Type or tap";
    this.view = new FigureView(byId("play-figure"), figure, (cell) => {
      const button = element("button", "", figure.tiles[cell]?.face ?? "");
      button.type = "button";
      // A pointer has been dealt with already. A keyboard's or a screen reader's click has no count.
      button.addEventListener("click", ({ detail }) => {
        if (detail === 0) this.later(() => this.press(cell));
      });
      return button;
    });
    this.view.hideHoles();
  }

  clear(): void {
    this.line.value = "";
    this.setPath([]);
  }

  /** A finger's focus would bring up a keyboard over the tiles, and a keyboard's must stay put. */
  readyForTyping(): void {
    if (this.usesMouse) this.line.focus({ preventScroll: true });
  }

  /** Begins the next word with `prefix`, before anything that has been typed since the last. */
  begin(prefix: string): void {
    const typed = this.line.value === this.prefix ? "" : this.line.value;
    this.line.value = typed.toLowerCase().startsWith(prefix) ? typed : prefix + typed;
    this.prefix = prefix;
    this.later(() => this.trace());
  }

  /** Runs `step` after those before it. */
  later(step: () => Promise<void>): void {
    this.queue = this.queue.then(step).catch((error: unknown) => tell(messageOf(error), "error"));
  }

  private get isWordSearch(): boolean {
    return this.view?.figure.layout === "letters";
  }

  /** In a bee, a cube or a box, a finger would cross other letters on its way to the next. */
  private get canDrag(): boolean {
    return this.opening?.hasPaths === true || this.opening?.figure.layout === "loose";
  }

  private sendTypingToLine(event: KeyboardEvent): void {
    this.usesMouse = false;
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (isLetter && !(event.target instanceof HTMLInputElement)) this.line.focus();
  }

  private submit(): void {
    // The line is taken at once, since a quick typist has begun the next word before the verdict.
    const typed = this.line.value;
    this.line.value = "";
    this.later(() => this.enterLine(typed));
  }

  private async enterLine(typed: string): Promise<void> {
    this.setPath([]);
    if (this.isEnabled) await this.enter(typed === this.prefix ? "" : typed);
  }

  private async submitPath(): Promise<void> {
    const spelt = this.line.value;
    this.line.value = "";
    await this.enterLine(spelt);
  }

  private setPath(cells: number[]): void {
    this.path = cells;
    this.view?.light(cells);
    this.view?.controls.forEach((tile, cell) => (tile.ariaPressed = String(cells.includes(cell))));
  }

  private async trace(): Promise<void> {
    const cells = await this.engine.call("trace", this.line.value);
    this.line.ariaInvalid = String(cells === undefined);
    this.setPath([...(cells ?? [])]);
  }

  /** Makes the word `path` and then `next`, and returns whether the rules allow that. */
  private async spell(path: number[], next: number): Promise<boolean> {
    const touched = await this.engine.call("touch", Uint32Array.from(path), next);
    if (!touched) return false;
    this.line.value = touched.letters;
    this.line.ariaInvalid = "false";
    this.setPath(touched.cells);
    return true;
  }

  /** Keeps the first `length` tiles. */
  private async cutPath(length: number): Promise<void> {
    const last = this.path[length - 1];
    if (last !== undefined) {
      await this.spell(this.path.slice(0, length - 1), last);
    } else {
      this.line.value = this.prefix;
      await this.trace();
    }
  }

  private async deleteLast(): Promise<void> {
    if (this.path.length > 0) {
      await this.cutPath(this.path.length - 1);
    } else {
      this.line.value = this.line.value.replace(/.$/u, "");
      await this.trace();
    }
  }

  private async press(cell: number): Promise<void> {
    if (!this.isEnabled) return;
    const place = this.path.lastIndexOf(cell);
    if (await this.spell(this.path, cell)) {
      // The second press of a word search is its last letter.
      if (this.isWordSearch && this.path.length > 1) await this.submitPath();
    } else if (place >= 0) {
      await this.cutPath(place);
    } else if (this.opening?.isChain) {
      tell("The next letter must be on another side", "error");
    } else {
      await this.spell([], cell);
    }
  }

  private async dragTo(cell: number): Promise<void> {
    if (!this.isEnabled) return;
    const isRetreat = this.view?.figure.layout === "tiles" && this.path.at(-2) === cell;
    if (isRetreat) await this.cutPath(this.path.length - 1);
    else await this.spell(this.path, cell);
  }

  private pointerDown(event: PointerEvent): void {
    const pressed = this.view?.controls.findIndex((control) => control === event.target) ?? -1;
    const cell = pressed >= 0 ? pressed : this.view?.cellAt(event, PRESS_REACH);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    // The focus stays where it is, so that typing can go on.
    event.preventDefault();
    this.drag = { cell, hasMoved: false };
  }

  private pointerMove(event: PointerEvent): void {
    const { drag } = this;
    if (!drag || !event.isPrimary || !this.canDrag) return;
    const cell = this.view?.cellAt(event, DRAG_REACH);
    if (cell === undefined || cell === drag.cell) return;
    if (!drag.hasMoved) this.later(() => this.beginDrag(drag.cell));
    this.drag = { cell, hasMoved: true };
    this.later(() => this.dragTo(cell));
  }

  /** A drag is a whole word, unless it goes on from the last tile. */
  private async beginDrag(cell: number): Promise<void> {
    if (!this.isEnabled || this.path.at(-1) === cell) return;
    await this.spell([], cell);
  }

  private pointerUp(): void {
    const { drag } = this;
    this.drag = undefined;
    if (drag) this.later(() => (drag.hasMoved ? this.submitPath() : this.press(drag.cell)));
  }
}
