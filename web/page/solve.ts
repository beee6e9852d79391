// The Solve view. The puzzle comes from its tiles, its text field or a record, whichever the user
// changed last, and the other two follow.

import type { Answers, Figure, GameChoice, PuzzleRequest, Reading } from "#engine";
import { byId, element, find, messageOf, onClick, sentence, setText } from "./dom";
import { keepAcrossReloads } from "./drafts";
import { Editor, haveSameShape } from "./editor";
import { GAMES, Remote } from "./engine";
import { fragment, linkError, showAddress } from "./links";
import { peekAt } from "./peek";
import { WordListChoice } from "./word-list";
import { answerList, hintsOf } from "./words";

/** How many answers are shown at first. More would slow each keystroke on a phone. */
const FIRST_ANSWERS = 120;
const MORE_ANSWERS = 1000;

/** A search that takes longer says so. */
const SLOW_MS = 250;

type Source =
  | { kind: "tiles" }
  | { kind: "text" }
  /** It is kept out of the text field, since it may have the answers in it. */
  | { kind: "record"; text: string; isLink: boolean };

export class SolveView {
  private readonly engine = new Remote();
  private readonly game = find("solve-game", HTMLSelectElement);
  private readonly text = find("solve-text", HTMLTextAreaElement);
  private readonly rows = find("solve-rows", HTMLInputElement);
  private readonly columns = find("solve-columns", HTMLInputElement);
  private readonly minLength = find("solve-min-length", HTMLInputElement);
  private readonly words = new WordListChoice(() => this.solve());
  private readonly found = find("solve-found", HTMLTextAreaElement);
  private readonly filter = find("solve-filter", HTMLInputElement);
  private readonly editor = new Editor(
    byId("solve-figure"),
    () => this.changeSource({ kind: "tiles" }),
    (text) => {
      this.text.value = text;
      this.changeSource({ kind: "text" });
    },
  );

  /** The game that the tiles were last shown for. */
  private shownGame: GameChoice | undefined;
  /** The tiles that were left behind for a game of another shape. */
  private readonly putAside = new Map<string, Figure>();
  private source: Source = { kind: "tiles" };
  private limit = FIRST_ANSWERS;

  constructor() {
    this.game.addEventListener("change", () => this.changeGame());
    this.text.addEventListener("input", () => this.changeSource({ kind: "text" }));
    for (const field of [this.rows, this.columns]) {
      field.addEventListener("input", () => this.resize());
    }
    for (const field of [this.minLength, this.found, this.filter]) {
      field.addEventListener("input", () => this.solve());
    }
    byId("solve-show").addEventListener("change", () => this.solve());
    for (const button of byId("solve-bonuses").querySelectorAll("button")) {
      button.addEventListener("pointerdown", (event) => event.preventDefault());
      button.addEventListener("click", () => this.editor.toggleBonus(button.value));
    }
    onClick("solve-clear", () => this.clear());
    onClick("solve-more", () => {
      this.limit += MORE_ANSWERS;
      this.solve();
    });

    this.game.append(...GAMES.map(({ name, title }) => new Option(title, name)));
    keepAcrossReloads([this.game, this.text, this.minLength, this.words.field, this.found]);
    if (this.text.value !== "") this.source = { kind: "text" };
    this.shownGame = gameNamed(this.game.value);
    this.showFigure(this.shownGame?.blank);
  }

  /** Opens the `record` of a link, or else the puzzle that was last here. */
  show(record: string | undefined): void {
    this.engine.prepare();
    if (record === undefined) {
      this.solve();
      return;
    }
    find("solve-show-hints", HTMLInputElement).checked = true;
    this.minLength.value = this.filter.value = "";
    this.changeSource({ kind: "record", text: record, isLink: true });
  }

  private get showsAnswers(): boolean {
    return !find("solve-show-hints", HTMLInputElement).checked;
  }

  private changeGame(): void {
    const [old, shown] = [this.shownGame, this.editor.figure];
    const chosen = gameNamed(this.game.value);
    if (!old || !chosen) return;
    this.shownGame = chosen;
    // Text that was no puzzle of the old game may be one of the new.
    if (this.source.kind === "text" && this.text.ariaInvalid === "true") {
      this.showFigure(chosen.blank);
      this.solve();
      return;
    }
    if (shown) this.putAside.set(old.name, shown);
    const isKept = shown && haveSameShape(old.blank, chosen.blank);
    this.showFigure(isKept ? shown : (this.putAside.get(chosen.name) ?? chosen.blank));
    this.changeSource({ kind: "tiles" });
  }

  private clear(): void {
    this.found.value = this.filter.value = "";
    this.showFigure(this.shownGame?.blank);
    this.changeSource({ kind: "tiles" });
    byId("solve-figure").querySelector("input")?.focus();
  }

  private resize(): void {
    if (!this.rows.validity.valid || !this.columns.validity.valid) return;
    this.editor.resize(this.rows.valueAsNumber, this.columns.valueAsNumber);
    this.changeSource({ kind: "tiles" });
  }

  private changeSource(source: Source): void {
    this.words.followRecord(source.kind === "record");
    if (source.kind !== "record") showAddress("#solve");
    this.source = source;
    this.limit = FIRST_ANSWERS;
    this.solve();
  }

  private request(): PuzzleRequest {
    const { source, minLength } = this;
    let text = source.kind === "tiles" ? this.editor.text() : this.text.value;
    if (source.kind === "record") text = source.text;
    const hasMinimum = minLength.value !== "" && minLength.validity.valid;
    return {
      game: this.game.value,
      text,
      words: this.words.field.value,
      minLength: hasMinimum ? minLength.valueAsNumber : null,
    };
  }

  private solve(): void {
    this.editor.light([]);
    void this.engine.replaceJob(
      (isWanted) => this.readAndAnswer(isWanted),
      (error) => {
        const isLink = this.source.kind === "record" && this.source.isLink;
        this.showNothing(isLink ? linkError(error) : messageOf(error));
      },
    );
  }

  private async readAndAnswer(isWanted: () => boolean): Promise<void> {
    const request = this.request();
    if (request.text.trim() === "") {
      if (this.source.kind === "tiles") this.text.value = "";
      else this.showFigure(this.shownGame?.blank);
      this.showNothing("");
      return;
    }
    const slowNotice = setTimeout(() => {
      if (isWanted()) this.showNothing("", "Searching…");
    }, SLOW_MS);
    try {
      const { ownList } = this.words;
      const limit = this.showsAnswers ? this.limit : 0;
      const wanted = { found: this.found.value, filter: this.filter.value, limit };
      // The puzzle is drawn while it is being solved.
      const [, , answers] = await Promise.all([
        ownList && this.engine.call("useList", ownList),
        this.engine.call("read", request).then((reading) => {
          if (isWanted()) this.showReading(reading, request);
        }),
        this.engine.call("answers", wanted),
      ]);
      if (isWanted()) this.showAnswers(answers);
    } finally {
      clearTimeout(slowNotice);
    }
  }

  private showFigure(figure: Figure | undefined): void {
    this.editor.show(figure);
    const isLoose = figure?.layout === "loose";
    const isFixed = !figure || figure.tiles.some((tile) => tile.isCentre);
    this.rows.disabled = isFixed || isLoose;
    this.columns.disabled = isFixed;
    this.rows.value = String(figure ? figure.tiles.length / figure.columns : 1);
    this.columns.value = String(figure?.columns ?? 1);
    setText("solve-columns-label", isLoose ? "Letters" : "Columns");
    byId("solve-bonuses").hidden = typeof this.shownGame?.blank.tiles[0]?.value !== "number";
  }

  private showReading(reading: Reading, request: PuzzleRequest): void {
    if (reading.wasRecord && this.source.kind === "text") {
      this.changeSource({ kind: "record", text: request.text, isLink: false });
      return;
    }
    this.game.value = reading.game;
    this.shownGame = gameNamed(reading.game);
    if (this.source.kind === "tiles") this.editor.confirm(reading.figure ?? undefined);
    else this.showFigure(reading.figure ?? undefined);
    // The words found in one puzzle mean nothing in a link's.
    if (this.source.kind === "record" && this.text.value !== reading.line) this.found.value = "";
    if (this.source.kind !== "text") this.text.value = reading.line;
    setText("solve-title", reading.title);
    setText("solve-rules", reading.instructions);

    const link = find("solve-play", HTMLAnchorElement);
    link.href = fragment("play", reading.record);
    link.hidden = request.words === "own" || !reading.figure;
  }

  /** Shows an `error` beside the field, or else what to type. */
  private showNothing(error: string, summary = "Type the puzzle"): void {
    const figure = this.editor.figure;
    let advice = "Its words follow as you type. A space skips a tile, and ? is a wildcard.";
    if (figure?.layout === "sides") advice = "Its solutions follow once every side is filled.";
    if (figure?.tiles.some((tile) => tile.isCentre)) {
      advice = "Its words follow once the centre has a letter. In text, put the centre in [ ].";
    }
    this.showError(error);
    setText("solve-summary", summary);
    setText("solve-remarks", summary === "Searching…" ? "" : advice);
    if (summary !== "Searching…") setText("solve-title", "");
    // A field that is being typed in must not vanish.
    byId("solve-results").hidden = !byId("solve-results").contains(document.activeElement);
  }

  private showError(error: string): void {
    setText("solve-error", error);
    this.text.ariaInvalid = String(error !== "");
  }

  private showAnswers(answers: Answers): void {
    this.showError("");
    setText("solve-summary", answers.summary);
    setText("solve-remarks", answers.remarks.join(". "));
    setText("solve-standing", answers.standing);
    setText("solve-found-note", sentence(answers.foundNote));
    const ranks = answers.ranks.filter(([, points]) => points > 0);
    byId("solve-ranks").replaceChildren(
      ...ranks.map(([name, points]) => {
        const className = points <= answers.points ? "reached" : "";
        return element("li", className, `${name} `, element("b", "", String(points)));
      }),
    );

    byId("solve-hints").replaceChildren(...(this.showsAnswers ? [] : hintsOf(answers.hints)));
    byId("solve-answers").hidden = !this.showsAnswers;
    const groups = answers.groups.flatMap(({ heading, answers: words }) => [
      element("h3", "", heading),
      answerList(words, (text) => void this.showPath(text)),
    ]);
    const isEmpty = this.showsAnswers && groups.length === 0;
    byId("solve-groups").replaceChildren(...(isEmpty ? ["There are none to show."] : groups));
    setText("solve-more", `Show more (${answers.leftOut} left)`);
    byId("solve-more").hidden = answers.leftOut === 0;
    byId("solve-results").hidden = false;
  }

  private async showPath(text: string): Promise<void> {
    // The call fails if the puzzle has changed meanwhile, and then there is no path to show.
    this.editor.light(await this.engine.call("cellsOfAnswer", text).catch(() => []));
    peekAt(byId("solve-figure"));
  }
}

function gameNamed(name: string): GameChoice | undefined {
  return GAMES.find((game) => game.name === name);
}
