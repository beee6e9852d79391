// A puzzle's tiles on the screen, with a line through those that are lit.
//
// Each tile holds a control: a field to type in, or a button to press. Together they are one stop
// for the Tab key, and the arrow keys move among them.

import type { Figure, Tile } from "#engine";
import { element } from "./dom";
import { type Point, geometryOf, nextInDirection } from "./geometry";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const BONUS_NAMES: Record<string, string> = {
  dl: "double letter",
  tl: "triple letter",
  dw: "double word",
  tw: "triple word",
};

const CHEER_MS = 400;

export class FigureView<Control extends HTMLElement> {
  readonly controls: Control[];
  private readonly boxes: HTMLElement[];
  private readonly places: Point[];
  private readonly width: number;
  private readonly height: number;
  private readonly root: HTMLElement;
  private readonly drawing: SVGElement;
  private path: SVGElement;

  constructor(
    parent: HTMLElement,
    public figure: Figure,
    makeControl: (cell: number) => Control,
  ) {
    const { width, height, places, frame } = geometryOf(figure);
    [this.width, this.height, this.places] = [width, height, places];
    this.controls = figure.tiles.map((_, cell) => makeControl(cell));
    this.boxes = this.controls.map((control) => element("div", "tile", control));

    this.path = line("polyline", "path", []);
    this.drawing = svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
    this.drawing.append(line("polygon", "frame", frame), this.path);
    this.root = element("div", `figure ${figure.layout}`, this.drawing, ...this.boxes);
    this.root.style.setProperty("--across", String(width));
    this.root.style.setProperty("--down", String(height));
    this.root.addEventListener("keydown", (event) => this.moveFocus(event));
    this.root.addEventListener("focusin", ({ target }) => this.setTabStop(target));
    this.place();
    this.update(figure);
    this.setTabStop(this.controls[0]);
    parent.replaceChildren(this.root);
  }

  /** Shows the bonuses and values of a `figure` of the same shape. */
  update(figure: Figure): void {
    this.figure = figure;
    for (const [cell, tile] of figure.tiles.entries()) {
      const box = this.boxes[cell];
      box?.classList.toggle("centre", tile.isCentre);
      box?.classList.toggle("empty", tile.face === "");
      box?.classList.toggle("long", tile.face.length > 2);
      box?.setAttribute("data-bonus", tile.bonus);
      box?.setAttribute("data-value", tile.value ? String(tile.value) : "");
      this.controls[cell]?.setAttribute("aria-label", this.describe(tile, cell));
    }
  }

  /** Takes the holes out of sight, for a puzzle that cannot be edited. */
  hideHoles(): void {
    for (const box of this.boxes) box.hidden = box.classList.contains("empty");
    this.setTabStop(this.controls[this.shownCells()[0] ?? 0]);
  }

  light(cells: Iterable<number>): void {
    const path = [...cells];
    this.mark("lit", path);
    this.mark("start", path.slice(0, 1));
    const hasLine = !["honeycomb", "loose"].includes(this.figure.layout);
    const drawn = line("polyline", "path", hasLine ? this.placesOf(path) : []);
    this.path.replaceWith(drawn);
    this.path = drawn;
  }

  /** Gives just these `cells` a class. */
  mark(className: string, cells: number[]): void {
    const marked = new Set(cells);
    this.boxes.forEach((box, cell) => box.classList.toggle(className, marked.has(cell)));
  }

  /** Draws lasting lines, such as those of the words that have been found. */
  drawTrails(trails: number[][]): void {
    for (const old of this.drawing.querySelectorAll(".trail")) old.remove();
    this.path.before(...trails.map((cells) => line("polyline", "trail", this.placesOf(cells))));
  }

  /** Lets `cells` change places at random. */
  shuffle(cells: number[]): void {
    const free = this.placesOf(cells);
    for (const cell of cells) {
      const [place] = free.splice(Math.floor(Math.random() * free.length), 1);
      if (place) this.places[cell] = place;
    }
    this.place();
  }

  /** Sends a wave across the tiles. */
  cheer(): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [cell, { x, y }] of this.places.entries()) {
      const delay = (CHEER_MS * (x + y)) / (this.width + this.height);
      this.boxes[cell]?.animate({ scale: [1, 1.18, 1] }, { delay, duration: CHEER_MS });
    }
  }

  /** The tile whose middle is within `reach` tiles of a pointer. */
  cellAt({ clientX, clientY }: PointerEvent, reach: number): number | undefined {
    const area = this.root.getBoundingClientRect();
    const x = ((clientX - area.left) / area.width) * this.width;
    const y = ((clientY - area.top) / area.height) * this.height;
    return this.shownCells().find((cell) => {
      const place = this.places[cell];
      return place !== undefined && Math.hypot(place.x - x, place.y - y) <= reach;
    });
  }

  private describe(tile: Tile, cell: number): string {
    const { layout, columns } = this.figure;
    const [row, column] = [Math.floor(cell / columns) + 1, (cell % columns) + 1];
    let place = `row ${row}, column ${column}`;
    if (layout === "sides") place = `side ${row}, letter ${column}`;
    if (layout === "honeycomb" || layout === "loose") place = `letter ${column}`;
    const parts = [tile.face, tile.isCentre ? "centre" : place, BONUS_NAMES[tile.bonus]];
    return parts.filter(Boolean).join(", ");
  }

  private place(): void {
    for (const [cell, { x, y }] of this.places.entries()) {
      this.boxes[cell]?.style.setProperty("--x", String(x));
      this.boxes[cell]?.style.setProperty("--y", String(y));
    }
  }

  private placesOf(cells: number[]): Point[] {
    return cells.flatMap((cell) => this.places[cell] ?? []);
  }

  private shownCells(): number[] {
    return this.boxes.flatMap((box, cell) => (box.hidden ? [] : [cell]));
  }

  private setTabStop(stop: EventTarget | null | undefined): void {
    for (const control of this.controls) control.tabIndex = control === stop ? 0 : -1;
  }

  private moveFocus(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const from = this.places[this.controls.findIndex((control) => control === event.target)];
    if (!step || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = nextInDirection(this.places, this.shownCells(), from, step);
    if (next !== undefined) this.controls[next]?.focus();
  }
}

export function haveSameShape(one: Figure, other: Figure): boolean {
  return (
    one.layout === other.layout &&
    one.isMirrored === other.isMirrored &&
    one.columns === other.columns &&
    one.tiles.length === other.tiles.length &&
    one.tiles.every((tile, cell) => tile.isCentre === other.tiles[cell]?.isCentre)
  );
}

function line(tag: "polyline" | "polygon", className: string, points: Point[]): SVGElement {
  return svg(tag, { class: className, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
}

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
