// A figure whose tiles are fields, so that a puzzle can be typed as it looks.

import type { Figure, Tile } from "#engine";
import { element } from "./dom";
import { FigureView, haveSameShape } from "./figure";

const BLANK: Tile = { face: "", text: "", bonus: "", value: null, isCentre: false };

export class Editor {
  /** What a typed Q is in the chosen game. */
  qFace = "Q";
  isReadOnly = false;
  private view: FigureView<HTMLInputElement> | undefined;
  /** The tile that a bonus goes on: the last that was typed or touched. */
  private current = 0;
  /** Where the last key went, if it was a Q. */
  private typedQ: number | undefined;
  /** The tiles before a run of changes of size. Typing 10 passes through 1, and must lose nothing. */
  private uncut: Figure | undefined;

  constructor(
    private readonly parent: HTMLElement,
    /** It is given the changed tiles, or a whole puzzle that was pasted into one. */
    private readonly onEdit: (puzzle: Figure | string) => void,
  ) {}

  get figure(): Figure | undefined {
    return this.view?.figure;
  }

  /** Shows `figure`, or nothing. */
  show(figure: Figure | undefined): void {
    this.uncut = this.typedQ = undefined;
    this.draw(figure);
  }

  /** The fields of a figure with the same shape stay, with their focus. */
  private draw(figure: Figure | undefined): void {
    if (!figure) {
      this.view = undefined;
      this.parent.replaceChildren();
      return;
    }
    if (this.view && haveSameShape(this.view.figure, figure)) this.view.update(figure);
    else this.view = new FigureView(this.parent, figure, (cell) => this.makeField(cell));
    for (const [cell, field] of this.view.controls.entries()) {
      field.readOnly = this.isReadOnly;
      const face = figure.tiles[cell]?.face ?? "";
      if (field.value === face) continue;
      field.value = face;
      if (field === document.activeElement) field.select();
    }
  }

  /**
   * Shows how the library has read the tiles, such as Qu for Q, unless it has left some out.
   * What was typed stays, since other rules may read it in another way.
   */
  confirm(read: Figure): void {
    const typed = this.figure;
    if (!typed || !haveSameShape(typed, read)) return;
    const tiles = read.tiles.map((tile, cell) => ({
      ...tile,
      text: typed.tiles[cell]?.text ?? "",
    }));
    this.draw({ ...read, tiles });
  }

  /** The puzzle as text for the library. It is empty until there is enough to solve. */
  text(): string {
    if (!this.figure) return "";
    const { layout, columns, tiles } = this.figure;
    const empty = tiles.filter((tile) => tile.text === "");
    const lacksSide = layout === "sides" && empty.length > 0;
    if (lacksSide || empty.length === tiles.length || empty.some((tile) => tile.isCentre))
      return "";
    if (isLoose(this.figure)) {
      return tiles.flatMap((tile) => (tile.text ? [written(tile)] : [])).join("");
    }
    const rows = [];
    for (let start = 0; start < tiles.length; start += columns) {
      rows.push(tiles.slice(start, start + columns).map(written));
    }
    return rows.map((row) => row.join(layout === "sides" ? "" : " ") + "/").join("");
  }

  /** Lights cells of the puzzle that `text` gave. */
  light(cells: Iterable<number>): void {
    if (!this.view) return;
    const { figure } = this.view;
    const filled = figure.tiles.flatMap((tile, cell) => (tile.text ? [cell] : []));
    this.view.light(isLoose(figure) ? [...cells].flatMap((cell) => filled[cell] ?? []) : cells);
  }

  /** Keeps the tiles that still fit. */
  resize(rows: number, columns: number): void {
    const old = (this.uncut ??= this.figure);
    if (!old) return;
    const tiles = Array.from({ length: rows * columns }, (_, cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      return (column < old.columns && old.tiles[row * old.columns + column]) || BLANK;
    });
    const resized = { ...old, columns, tiles };
    this.draw(resized);
    this.onEdit(resized);
  }

  toggleBonus(bonus: string): void {
    const old = this.figure?.tiles[this.current]?.bonus;
    this.change(this.current, { bonus: old === bonus ? "" : bonus });
  }

  private change(cell: number, changes: Partial<Tile>): void {
    if (!this.figure || this.isReadOnly) return;
    const { layout, columns } = this.figure;
    const tiles = this.figure.tiles.map((tile, at) =>
      at === cell ? { ...tile, ...changes } : tile,
    );
    // A rack has any number of letters, so there is always room for one more.
    const grows = layout === "loose" && tiles.at(-1)?.text !== "";
    if (grows) tiles.push(BLANK);
    const changed = { ...this.figure, columns: grows ? tiles.length : columns, tiles };
    this.show(changed);
    this.onEdit(changed);
  }

  private type(cell: number, typed: string): void {
    // The field may still have its old letter, beside the new one.
    const old = this.figure?.tiles[cell]?.face ?? "";
    const added = (typed.length > old.length ? typed.replace(old, "") : typed).trim();

    const isAfterQ = this.typedQ === cell - 1;
    this.typedQ = undefined;

    // A slash ends a row, as it does in the text field. A space or a comma only parts letters.
    if (typed !== "" && ["", ",", "/"].includes(added)) {
      this.draw(this.figure);
      if (added === "/") this.goToNextRow(cell);
      return;
    }
    // Whoever types Q and then U for the tile Qu means that one tile.
    if (isAfterQ && this.qFace === "Qu" && added.toLowerCase() === "u") {
      this.change(cell - 1, { text: "[qu]" });
      return;
    }
    const letters = added === "." ? "" : added;
    const text = letters.length > 1 && /^\p{L}+$/u.test(letters) ? `[${letters}]` : letters;
    const isQ = letters.toLowerCase() === "q";
    this.change(cell, { text, face: isQ ? this.qFace : letters.toUpperCase(), value: null });
    if (isQ) this.typedQ = cell;
    if (typed !== "") this.view?.controls[cell + 1]?.focus();
    this.current = cell;
  }

  /** After a full row, the focus is at the start of the next already. */
  private goToNextRow(cell: number): void {
    const columns = this.figure?.columns ?? 1;
    this.view?.controls[Math.ceil(cell / columns) * columns]?.focus();
  }

  private makeField(cell: number): HTMLInputElement {
    const field = element("input");
    field.autocomplete = "off";
    field.autocapitalize = "none";
    field.spellcheck = false;
    field.setAttribute("autocorrect", "off");
    field.addEventListener("focus", () => field.select());
    for (const touch of ["focus", "click"]) {
      field.addEventListener(touch, () => (this.current = cell));
    }
    field.addEventListener("input", (event) => {
      // An accent that is typed before its letter must not move the focus on.
      const isUnfinished = event.isComposing && !/[\p{LC}\p{Lo}]/u.test(event.data ?? "");
      if (!isUnfinished) this.type(cell, event.inputType.startsWith("delete") ? "" : field.value);
    });
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.type(cell, "/");
      const previous = this.view?.controls[cell - 1];
      if (event.key !== "Backspace" || field.value !== "" || !previous) return;
      event.preventDefault();
      previous.focus();
      this.type(cell - 1, "");
    });
    field.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.trim().length < 2 || this.isReadOnly) return;
      event.preventDefault();
      this.onEdit(text);
    });
    return field;
  }
}

function isLoose({ layout }: Figure): boolean {
  return layout === "honeycomb" || layout === "loose";
}

function written({ text, bonus, isCentre }: Tile): string {
  if (text === "") return ".";
  return (isCentre && !text.startsWith("[") ? `[${text}]` : text) + (bonus ? `:${bonus}` : "");
}
