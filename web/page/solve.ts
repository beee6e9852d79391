// The Solve view. The puzzle comes from its tiles or its text field, whichever the user changed
// last, and the other follows. Both follow the record of a link.

import type { Figure, GameChoice, PuzzleRequest, Reading } from "#engine";
import { byId, find, messageOf, onClick, setText } from "./dom";
import { keepDraft, lastDraft } from "./drafts";
import { Editor } from "./editor";
import { GAMES, Remote, gameNamed } from "./engine";
import { fragment, linkError, showAddress } from "./links";
import { peekAt } from "./peek";
import { goBackToHints, showNoResults, showResults, wantsAnswers } from "./results";
import { WordListChoice } from "./word-list";
import { type Work, isEmpty, workOfGame, workOfLink } from "./work";

/** How many answers are shown at first. More would slow each keystroke on a phone. */
const FIRST_ANSWERS = 120;
const MORE_ANSWERS = 1000;

/** A search that takes longer says so. */
const SLOW_MS = 250;

export class SolveView {
  private readonly engine = new Remote();
  private readonly choice = find("solve-game", HTMLSelectElement);
  private readonly text = find("solve-text", HTMLTextAreaElement);
  private readonly rows = find("solve-rows", HTMLInputElement);
  private readonly columns = find("solve-columns", HTMLInputElement);
  private readonly minLength = find("solve-min-length", HTMLInputElement);
  private readonly found = find("solve-found", HTMLTextAreaElement);
  private readonly filter = find("solve-filter", HTMLInputElement);
  private readonly words = new WordListChoice((words) => this.change({ words }));
  private readonly editor = new Editor(byId("solve-figure"), (puzzle) => this.edit(puzzle));

  /** The game that the user last chose. A link's may be another. */
  private ownGame = gameNamed(lastDraft("game", "boggle"));
  private work = workOfGame(this.ownGame);
  /** The puzzle before the last edit, or before a run of edits that were refused. */
  private replaced: Work["puzzle"] = "";
  /** Text that the library could not read, and that may be a puzzle of some other game. */
  private refused: string | undefined;
  private limit = FIRST_ANSWERS;

  constructor() {
    this.choice.append(...GAMES.map(({ name, title }) => new Option(title, name)));
    this.choice.addEventListener("change", () => this.changeGame());
    keepDraft("game", () => this.ownGame.name);
    this.text.addEventListener("input", () => this.edit(this.text.value));
    for (const field of [this.rows, this.columns]) {
      field.addEventListener("input", () => this.resize());
      field.addEventListener("change", () => field.reportValidity());
    }
    this.minLength.addEventListener("input", () =>
      this.change({ minLength: this.minLength.value }),
    );
    for (const button of byId("solve-bonuses").querySelectorAll("button")) {
      button.addEventListener("pointerdown", (event) => event.preventDefault());
      button.addEventListener("click", () => this.editor.toggleBonus(button.value));
    }
    onClick("solve-clear", () => this.clear());

    byId("solve-results").addEventListener("input", () => {
      this.work.found = this.found.value;
      this.listAgain();
    });
    onClick("solve-more", () => {
      this.limit += MORE_ANSWERS;
      this.listAgain();
    });
  }

  /** Opens the `record` of a link, or else the user's own puzzle. */
  show(record: string | undefined): void {
    this.engine.prepare();
    const work = record === undefined ? workOfGame(this.ownGame) : workOfLink(record);
    if (work !== this.work) goBackToHints();
    this.work = work;
    this.replaced = "";
    this.choice.value = this.ownGame.name;
    this.editor.qFace = this.ownGame.qFace;

    const { puzzle, isLink, found, minLength } = work;
    this.editor.isReadOnly = this.text.readOnly = isLink;
    setText("solve-clear", isLink ? "Close" : "Clear");
    setText("solve-text-label", isLink ? "The link's letters" : "Or paste the letters");
    this.showFigure(typeof puzzle === "string" ? this.game.blank : puzzle);
    // A record is kept out of the text field, since it may have the answers in it.
    this.text.value = typeof puzzle === "string" && !isLink ? puzzle : "";
    this.found.value = found;
    this.minLength.value = minLength;
    this.filter.value = "";
    this.solve();
  }

  private get game(): GameChoice {
    return gameNamed(this.choice.value);
  }

  private changeGame(): void {
    this.ownGame = this.game;
    const next = workOfGame(this.game);
    // It is copied and not moved, since it may only be unfinished.
    if (this.refused !== undefined && isEmpty(next)) next.puzzle = this.refused;
    showAddress("#solve");
    this.show(undefined);
  }

  private clear(): void {
    if (this.work.isLink) {
      location.hash = "#solve";
      return;
    }
    this.filter.value = "";
    this.showFigure(this.game.blank);
    this.edit(this.game.blank);
    if (this.found.value !== "" && confirm("Clear the words that you have found, too?")) {
      this.work.found = this.found.value = "";
    }
    byId("solve-figure").querySelector("input")?.focus();
  }

  private resize(): void {
    if (!this.rows.validity.valid || !this.columns.validity.valid) return;
    this.editor.resize(this.rows.valueAsNumber, this.columns.valueAsNumber);
  }

  private edit(puzzle: Figure | string): void {
    if (this.refused === undefined) this.replaced = this.work.puzzle;
    if (typeof puzzle !== "string") this.showSize(puzzle);
    else if (this.text.value !== puzzle) this.text.value = puzzle;
    // These come one a day from a newspaper, so yesterday's choice must not spoil today's.
    if (this.game.blank.layout === "sides" || hasCentre(this.game.blank)) goBackToHints();
    showAddress("#solve");
    this.change({ puzzle });
  }

  private change(changes: Partial<Work>): void {
    Object.assign(this.work, changes);
    this.solve();
  }

  /** Ends any slow search for another puzzle. */
  private solve(): void {
    this.limit = FIRST_ANSWERS;
    this.refused = undefined;
    this.words.show(this.work);
    this.editor.light([]);
    this.engine.replaceJob((isWanted) => this.readAndAnswer(isWanted), this.fail);
  }

  /** Waits for any search, whose solution is still wanted. */
  private listAgain(): void {
    this.engine.followJob((isWanted) => this.readAndAnswer(isWanted), this.fail);
  }

  private readonly fail = (error: unknown): void => {
    const { words, minLength } = this.work;
    const isLinkAsGiven = words === "recorded" && minLength === "";
    this.showNothing(isLinkAsGiven ? linkError(error) : messageOf(error));
  };

  private request(): PuzzleRequest {
    const { puzzle, words } = this.work;
    const { value, valueAsNumber, validationMessage } = this.minLength;
    if (validationMessage) throw new Error(`shortest word: ${validationMessage}`);
    return {
      game: this.game.name,
      text: typeof puzzle === "string" ? puzzle : this.editor.text(),
      words,
      minLength: value === "" ? null : valueAsNumber,
    };
  }

  private async readAndAnswer(isWanted: () => boolean): Promise<void> {
    const request = this.request();
    if (request.text.trim() === "") {
      if (typeof this.work.puzzle === "string") this.showFigure(this.game.blank);
      else this.text.value = "";
      this.showNothing("");
      return;
    }
    const ownList = request.words === "own" && this.words.ownList();
    const limit = wantsAnswers() ? this.limit : 0;
    const wanted = { found: this.found.value, filter: this.filter.value, limit };
    const slowNotice = setTimeout(() => {
      if (isWanted()) showNoResults("Searching…", "");
    }, SLOW_MS);
    // The puzzle is drawn while it is being solved.
    const [, , answers] = await Promise.all([
      ownList && this.engine.call("useList", ownList),
      this.read(request, isWanted),
      this.engine.call("answers", wanted),
    ]).finally(() => clearTimeout(slowNotice));
    if (isWanted()) showResults(answers, (text) => void this.showPath(text));
  }

  private async read(request: PuzzleRequest, isWanted: () => boolean): Promise<void> {
    try {
      const reading = await this.engine.call("read", request);
      if (isWanted()) this.showReading(reading);
    } catch (error) {
      const { puzzle, isLink } = this.work;
      if (isWanted() && !isLink && typeof puzzle === "string") this.refused = puzzle;
      throw error;
    }
  }

  private showReading(reading: Reading): void {
    // A pasted record has its own game and rules, so it is opened as a link is.
    if (reading.wasRecord && !this.work.isLink) {
      this.work.puzzle = this.replaced;
      location.hash = fragment("solve", this.text.value);
      return;
    }
    const isFromText = typeof this.work.puzzle === "string";
    if (this.work.isLink) this.choice.value = reading.game;
    if (isFromText) this.showFigure(reading.figure ?? undefined);
    else if (reading.figure) this.editor.confirm(reading.figure);
    if (this.work.isLink || !isFromText) this.text.value = reading.line;
    this.showError("");
    setText("solve-title", reading.title);
    setText("solve-rules", reading.instructions);
    const isBox = reading.figure?.layout === "sides";
    setText("solve-found-label", `${isBox ? "Whole solutions" : "Words"} you have found`);

    const link = find("solve-play", HTMLAnchorElement);
    link.href = fragment("play", reading.record);
    link.hidden = this.work.words === "own" || !reading.figure;
  }

  private showFigure(figure: Figure | undefined): void {
    this.editor.show(figure);
    this.showSize(figure);
    byId("solve-bonuses").hidden =
      this.work.isLink || typeof this.game.blank.tiles[0]?.value !== "number";
  }

  private showSize(figure: Figure | undefined): void {
    const isLoose = figure?.layout === "loose";
    this.columns.disabled = !figure || hasCentre(figure) || this.work.isLink;
    this.rows.disabled = this.columns.disabled || isLoose;
    this.rows.value = String(figure ? figure.tiles.length / figure.columns : 1);
    this.columns.value = String(figure?.columns ?? 1);
    setText("solve-columns-label", isLoose ? "Letters" : "Columns");
  }

  /** Says what to type, and shows any `error` beside the field. */
  private showNothing(error: string): void {
    const { blank } = this.game;
    let advice = "Its words follow as you type. A full stop skips a tile, and ? is a wildcard.";
    if (blank.layout === "sides") advice = "Its solutions follow once every side is filled.";
    if (hasCentre(blank)) {
      advice = "Its words follow once the centre has a letter. In text, put the centre in [ ].";
    }
    this.showError(error);
    setText("solve-title", "");
    showNoResults("Type the puzzle", advice);
  }

  private showError(error: string): void {
    setText("solve-error", error);
    this.text.ariaInvalid = String(error !== "");
  }

  private async showPath(text: string): Promise<void> {
    // The call fails if the puzzle has changed meanwhile, and then there is no path to show.
    this.editor.light(await this.engine.call("cellsOfAnswer", text).catch(() => []));
    peekAt(byId("solve-figure"));
  }
}

function hasCentre({ tiles }: Figure): boolean {
  return tiles.some((tile) => tile.isCentre);
}
