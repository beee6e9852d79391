// The Solve view. The puzzle comes from its tiles, its text field or a link, whichever the user
// changed last, and the tiles and the text follow.

import type { Figure, GameChoice, PuzzleRequest, Reading } from "#engine";
import { byId, find, messageOf, onClick, setText } from "./dom";
import { draft } from "./drafts";
import { Editor } from "./editor";
import { GAMES, Remote, gameNamed } from "./engine";
import { fragment, linkError, showAddress } from "./links";
import { peekAt } from "./peek";
import { goBackToHints, showNoResults, showResults, wantsAnswers } from "./results";
import { WordListChoice } from "./word-list";
import { type Work, workOfGame, workOfLink } from "./work";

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
  private readonly words = new WordListChoice(() => this.solve());
  private readonly editor = new Editor(byId("solve-figure"), (puzzle) => this.edit(puzzle));

  /** The game that the user last chose or typed in. A link's may be another. */
  private ownGame: GameChoice = gameNamed(draft("game", () => this.ownGame.name) ?? "boggle");
  private work: Work = workOfGame(this.ownGame);
  private isLink = false;
  private limit = FIRST_ANSWERS;

  constructor() {
    this.choice.append(...GAMES.map(({ name, title }) => new Option(title, name)));
    this.choice.addEventListener("change", () => this.changeGame());
    this.text.addEventListener("input", () => this.edit(this.text.value));
    for (const field of [this.rows, this.columns]) {
      field.addEventListener("input", () => this.resize());
      field.addEventListener("change", () => field.reportValidity());
    }
    this.minLength.addEventListener("input", () => {
      this.work.minLength = this.minLength.value;
      this.solve();
    });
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
    this.isLink = record !== undefined;
    this.words.followRecord(this.isLink);
    this.choice.value = this.ownGame.name;

    const { puzzle, found, minLength } = work;
    this.showFigure(typeof puzzle === "string" ? this.game.blank : puzzle);
    // A record is kept out of the text field, since it may have the answers in it.
    this.text.value = typeof puzzle === "string" && !this.isLink ? puzzle : "";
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
    // Text that was no puzzle of the old game may be one of the new.
    const { puzzle } = this.work;
    if (!this.isLink && typeof puzzle === "string" && this.text.ariaInvalid === "true") {
      this.work.puzzle = "";
      workOfGame(this.game).puzzle = puzzle;
    }
    showAddress("#solve");
    this.show(undefined);
  }

  private clear(): void {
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
    if (this.isLink) this.takeOverLink();
    this.work.puzzle = puzzle;
    if (typeof puzzle !== "string") this.showSize(puzzle);
    else if (this.text.value !== puzzle) this.text.value = puzzle;
    // These come one a day from a newspaper, so yesterday's choice must not spoil today's.
    if (this.game.blank.layout === "sides" || hasCentre(this.game.blank)) goBackToHints();
    this.solve();
  }

  /** A link's puzzle becomes the user's own once it is changed, and the words of both are kept. */
  private takeOverLink(): void {
    this.isLink = false;
    this.ownGame = this.game;
    this.work = workOfGame(this.game);
    this.work.found = this.found.value = `${this.work.found}\n${this.found.value}`.trim();
    this.work.minLength = this.minLength.value;
    this.words.followRecord(false);
    showAddress("#solve");
  }

  /** Ends any slow search for another puzzle. */
  private solve(): void {
    this.limit = FIRST_ANSWERS;
    this.editor.light([]);
    this.engine.replaceJob((isWanted) => this.readAndAnswer(isWanted), this.fail);
  }

  /** Waits for any search, whose solution is still wanted. */
  private listAgain(): void {
    this.engine.followJob((isWanted) => this.readAndAnswer(isWanted), this.fail);
  }

  private readonly fail = (error: unknown): void => {
    this.showNothing(this.isLink ? linkError(error) : messageOf(error));
  };

  private request(): PuzzleRequest {
    const { puzzle } = this.work;
    const { value, valueAsNumber, validationMessage } = this.minLength;
    if (validationMessage) throw new Error(`shortest word: ${validationMessage}`);
    return {
      game: this.game.name,
      text: typeof puzzle === "string" ? puzzle : this.editor.text(),
      words: this.words.choice,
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
    const ownList = this.words.ownList();
    const limit = wantsAnswers() ? this.limit : 0;
    const wanted = { found: this.found.value, filter: this.filter.value, limit };
    const slowNotice = setTimeout(() => {
      if (isWanted()) showNoResults("Searching…", "");
    }, SLOW_MS);
    // The puzzle is drawn while it is being solved.
    const [, , answers] = await Promise.all([
      ownList && this.engine.call("useList", ownList),
      this.engine.call("read", request).then((reading) => {
        if (isWanted()) this.showReading(reading);
      }),
      this.engine.call("answers", wanted),
    ]).finally(() => clearTimeout(slowNotice));
    if (isWanted()) showResults(answers, (text) => void this.showPath(text));
  }

  private showReading(reading: Reading): void {
    // A pasted record has rules that its tiles cannot show, so it is opened as a link is.
    if (reading.wasRecord && !this.isLink) {
      this.work.puzzle = "";
      location.hash = fragment("solve", reading.record);
      return;
    }
    const isFromText = typeof this.work.puzzle === "string";
    this.choice.value = reading.game;
    if (isFromText) this.showFigure(reading.figure ?? undefined);
    else if (reading.figure) this.editor.confirm(reading.figure);
    if (this.isLink || !isFromText) this.text.value = reading.line;
    this.showError("");
    setText("solve-title", reading.title);
    setText("solve-rules", reading.instructions);
    const isBox = reading.figure?.layout === "sides";
    setText("solve-found-label", `${isBox ? "Whole solutions" : "Words"} you have found`);

    const link = find("solve-play", HTMLAnchorElement);
    link.href = fragment("play", reading.record);
    link.hidden = this.words.choice === "own" || !reading.figure;
  }

  private showFigure(figure: Figure | undefined): void {
    this.editor.show(figure);
    this.showSize(figure);
    byId("solve-bonuses").hidden = typeof this.game.blank.tiles[0]?.value !== "number";
  }

  private showSize(figure: Figure | undefined): void {
    const isLoose = figure?.layout === "loose";
    this.columns.disabled = !figure || hasCentre(figure);
    this.rows.disabled = this.columns.disabled || isLoose;
    this.rows.value = String(figure ? figure.tiles.length / figure.columns : 1);
    this.columns.value = String(figure?.columns ?? 1);
    setText("solve-columns-label", isLoose ? "Letters" : "Columns");
  }

  /** Says what to type, and shows any `error` beside the field. */
  private showNothing(error: string): void {
    const { blank } = this.game;
    let advice = "Its words follow as you type. A space skips a tile, and ? is a wildcard.";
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
