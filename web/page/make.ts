// The Make view: a form, and the pages that the library prints for it.

import type { PageRequest, Printed } from "#engine";
import { byId, counted, find, messageOf, onClick, randomSeed, sentence, setText } from "./dom";
import { type Field, keepDraft, lastDraft, restoreField } from "./drafts";
import { GAMES, Remote } from "./engine";

/** Pages are made once typing has stopped for this long, so that half a line is no error. */
const TYPING_PAUSE_MS = 350;

/** The pages are laid out at this width, which shows them as paper, and then scaled to fit. */
const PAGES_WIDTH_PX = 860;

const PROMPT = "Type or paste a list, and its worksheet appears here.";

function valueOf(id: string): string {
  return (byId(id) as Field).value;
}

function isTicked(id: string): boolean {
  return find(id, HTMLInputElement).checked;
}

export class MakeView {
  private readonly engine = new Remote();
  private readonly frame = find("make-pages", HTMLIFrameElement);
  /** A key that is printed after a reload must still match the sheets. */
  private seed = lastDraft("seed", randomSeed());
  private html = "";
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const others = GAMES.filter(({ name }) => name !== "wordsearch");
    byId("make-game").append(
      new Option("Word search, of your own words", "wordsearch"),
      ...others.map(({ name, title }) => new Option(title, name)),
    );
    byId("make-form").querySelectorAll<Field>("input, select, textarea").forEach(restoreField);
    keepDraft("seed", () => this.seed);
    this.showFields();

    byId("make-form").addEventListener("submit", (event) => event.preventDefault());
    byId("make-form").addEventListener("input", () => {
      this.showFields();
      this.offer(false);
      this.engine.dropJob();
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.make(), TYPING_PAUSE_MS);
    });
    onClick("make-again", () => {
      this.seed = randomSeed();
      this.make();
    });
    onClick("make-print", () => this.frame.contentWindow?.print());
    addEventListener("keydown", (event) => {
      const isPrintKey = event.key === "p" && (event.ctrlKey || event.metaKey);
      if (!isPrintKey || byId("make").hidden) return;
      // The browser would print this form, and not the pages.
      event.preventDefault();
      byId("make-print").click();
    });
    onClick("make-save", () => this.save());
    new ResizeObserver(() => this.fitPreview()).observe(byId("make-preview"));
  }

  show(): void {
    if (!this.html) this.make();
  }

  private showFields(): void {
    const isWordSearch = valueOf("make-game") === "wordsearch";
    byId("make-list-fields").hidden = byId("make-search-fields").hidden = !isWordSearch;
    byId("make-no-clues-field").hidden = byId("make-language-field").hidden = !isWordSearch;
    byId("make-set-fields").hidden = isWordSearch;
  }

  private make(): void {
    this.offer(false);
    this.engine.replaceJob(
      async (isWanted) => {
        setText("make-notes", "Making the pages…");
        const printed = await this.printed();
        if (!isWanted()) return;
        if (printed) this.showPages(printed, isWanted);
        else this.showNoPages("");
      },
      (error) => this.showNoPages(messageOf(error)),
    );
  }

  /** Nothing if there is no list yet. */
  private async printed(): Promise<Printed | undefined> {
    const page: PageRequest = {
      title: valueOf("make-title"),
      paper: valueOf("make-paper"),
      hasKey: isTicked("make-key"),
      hasNameLine: isTicked("make-name-line"),
      isLargePrint: isTicked("make-large-print"),
      isLowerCase: isTicked("make-lower-case"),
      hasClues: !isTicked("make-no-clues"),
      seed: this.seed,
    };
    const game = valueOf("make-game");
    const number = find(game === "wordsearch" ? "make-copies" : "make-count", HTMLInputElement);
    if (!number.validity.valid) throw new Error(`give a number from 1 to ${number.max}`);
    const count = number.valueAsNumber;
    if (game !== "wordsearch") {
      const isForChildren = valueOf("make-audience") === "children";
      const request = { game, count, grade: valueOf("make-grade"), isForChildren };
      return this.engine.call("makeSet", request, page);
    }

    const list = valueOf("make-list");
    if (list.trim() === "") return undefined;
    const [difficulty, shape] = [valueOf("make-difficulty"), valueOf("make-shape")];
    return this.engine.call(
      "makeWordSearches",
      { list, difficulty, shape, language: valueOf("make-language"), copies: count },
      page,
    );
  }

  private showPages({ html, notes }: Printed, isWanted: () => boolean): void {
    this.showError("");
    byId("make-preview").hidden = byId("make-again").hidden = false;
    this.frame.onload = () => {
      if (!isWanted()) return;
      const pages = this.frame.contentDocument?.querySelectorAll("section").length ?? 0;
      setText("make-notes", [counted(pages, "page"), ...notes.map(sentence)].join("\n"));
      this.offer(true);
    };
    this.frame.srcdoc = this.html = html;
  }

  private showNoPages(error: string): void {
    this.showError(error);
    setText("make-notes", error ? "" : PROMPT);
    byId("make-preview").hidden = byId("make-again").hidden = true;
  }

  private showError(error: string): void {
    setText("make-error", error.split("\n").map(sentence).join("\n"));
    byId("make-list").ariaInvalid = String(error !== "");
  }

  /** The buttons wait for pages that match the form. */
  private offer(hasPages: boolean): void {
    for (const id of ["make-print", "make-save"]) find(id, HTMLButtonElement).disabled = !hasPages;
  }

  private fitPreview(): void {
    const { clientWidth, clientHeight } = byId("make-preview");
    const scale = clientWidth / PAGES_WIDTH_PX;
    this.frame.style.width = `${PAGES_WIDTH_PX}px`;
    this.frame.style.height = `${clientHeight / scale}px`;
    this.frame.style.transform = `scale(${scale})`;
  }

  private save(): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.html], { type: "text/html" }));
    link.download = `${valueOf("make-title").trim() || "puzzles"}.html`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}
