// The Play view. The library judges each word, and the saved game is just the words that it accepted.

import type { Opening, Standing } from "#engine";
import { Clock } from "./clock";
import { byId, element, find, messageOf, onClick, randomSeed, sentence, setText } from "./dom";
import { GAMES, Remote } from "./engine";
import { fragment, linkError, titleIn } from "./links";
import { peekAt } from "./peek";
import { type SavedGame, keyOf, merged, parseSaved, unplayed } from "./saved";
import { Shelf } from "./shelf";
import { Speller } from "./speller";
import { answerList, hintsOf } from "./words";

const FIRST_GAME = "bee";

interface OpenGame {
  saved: SavedGame;
  opening: Opening;
  standing: Standing;
  /** There is none in a game without a time limit, or one that is over. */
  clock: Clock | undefined;
}

export class PlayView {
  private readonly engine = new Remote();
  private readonly choice = find("play-game", HTMLSelectElement);
  private readonly hintsBox = find("play-hints-box", HTMLDetailsElement);
  private readonly shelf = new Shelf();
  private readonly speller: Speller;
  private game: OpenGame | undefined;
  /** The last thing that the player used was a mouse, and not a finger or the keyboard. */
  private usesMouse = false;

  constructor() {
    const fail = (error: unknown): void => this.tell(messageOf(error), "error");
    this.speller = new Speller(this.engine, (line) => this.enter(line), fail);
    this.choice.append(...GAMES.map(({ name, title }) => new Option(title, name)));
    this.choice.value = FIRST_GAME;

    this.choice.addEventListener("change", () => this.openDaily(this.choice.value));
    onClick("play-daily", () => this.openDaily(this.choice.value));
    onClick("play-new", () => {
      this.openNew(() => this.engine.call("randomPuzzle", this.choice.value, randomSeed()));
    });
    onClick("play-again", () => {
      if (this.game) this.openSaved(unplayed(this.game.saved.record), messageOf);
    });
    onClick("play-start", () => this.start(true));
    onClick("play-untimed", () => this.start(false));
    onClick("play-clock", () => {
      this.pause();
      byId("play-start").focus();
    });
    onClick("play-finish", () => {
      if (confirm("Finish this game, and show its answers?")) this.finish();
    });
    onClick("play-shuffle", () =>
      this.speller.view?.shuffle(this.game?.opening.movableCells ?? []),
    );
    onClick("play-take-back", () => this.speller.later(() => this.takeBack()));
    onClick("play-link", () => void this.share());
    this.hintsBox.addEventListener("toggle", () => this.showHints());
    byId("play-open").addEventListener("submit", (event) => {
      event.preventDefault();
      const link = find("play-open-text", HTMLInputElement).value.trim();
      if (link.includes("#")) location.hash = link.slice(link.indexOf("#"));
      else setText("play-error", linkError("it has no puzzle in it"));
    });

    addEventListener("keydown", (event) => this.sendTypingToLine(event));
    addEventListener("pointerdown", (event) => (this.usesMouse = event.pointerType === "mouse"));
    // Otherwise Enter would press again whichever button was clicked last, such as New.
    byId("play-form").addEventListener("click", () => this.readyForTyping());
    addEventListener("pagehide", () => this.pause());
    document.addEventListener("visibilitychange", () => this.pause());
    addEventListener("storage", (event) => this.followOtherTab(event));
  }

  /** Opens the `record` of a link, or else the last game. */
  show(record: string | undefined): void {
    const latest = this.shelf.latest();
    if (this.game && (record ?? latest?.record) === this.game.saved.record) {
      this.shelf.show(this.game.saved);
    } else if (record !== undefined) {
      this.openSaved(this.shelf.gameOf(record), linkError);
    } else if (latest) {
      this.openSaved(latest, messageOf);
    } else {
      this.openDaily(FIRST_GAME);
    }
  }

  /** Opens a game that was kept in the address. */
  openSavedText(text: string): void {
    const saved = parseSaved(text);
    if (!saved) {
      setText("page-error", linkError("its game is damaged, or is from a later version"));
      return;
    }
    this.openSaved(merged(saved, this.shelf.gameOf(saved.record)), linkError);
  }

  /** Stops any clock, and hides the tiles until it starts again. */
  pause(): void {
    if (!this.game?.clock?.isRunning) return;
    this.game.clock.stop();
    this.save();
    this.showState();
  }

  private openDaily(name: string): void {
    const now = new Date();
    const date = now.toLocaleDateString("en-GB", {
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    });
    this.openNew(() => this.engine.call("dailyPuzzle", name, now.getTime() / 1000, date));
  }

  private openNew(makeRecord: () => Promise<string>): void {
    this.open(async () => this.shelf.gameOf(await makeRecord()), "Making a puzzle…", messageOf);
  }

  private openSaved(saved: SavedGame, describe: (error: unknown) => string): void {
    this.open(() => Promise.resolve(saved), titleIn(saved.record) || "Opening…", describe);
  }

  private open(
    getSaved: () => Promise<SavedGame>,
    heading: string,
    describe: (error: unknown) => string,
  ): void {
    this.pause();
    this.game = undefined;
    this.speller.isEnabled = false;
    byId("play-table").hidden = byId("play-clock").hidden = true;
    setText("play-title", heading);
    setText("play-error", "");
    setText("page-error", "");
    void this.engine.replaceJob(
      async (isWanted) => {
        const saved = await getSaved();
        if (!isWanted()) return;
        const opening = await this.engine.call("open", saved.record, saved.words);
        if (isWanted()) this.begin(saved, opening);
      },
      (error) => {
        setText("play-title", "No puzzle");
        setText("play-error", describe(error));
      },
    );
  }

  private begin(saved: SavedGame, opening: Opening): void {
    const { seconds, standing, title } = opening;
    const hasClock = seconds > 0 && saved.isTimed && !saved.isOver;
    const clock = hasClock ? new Clock(seconds, saved.secondsUsed, () => this.finish()) : undefined;
    this.game = { saved, opening, standing, clock };
    saved.label = `${title}: ${opening.line}`.slice(0, 60);
    this.save();

    this.choice.value = opening.game;
    setText("play-title", title);
    setText("play-rules", opening.instructions);
    find("play-solve", HTMLAnchorElement).href = fragment("solve", saved.record);
    byId("play-link-field").hidden = true;
    byId("play-shuffle").hidden = opening.movableCells.length === 0;
    byId("play-take-back").hidden = opening.figure.layout !== "sides";
    this.hintsBox.open = false;
    find("play-rules-box", HTMLDetailsElement).open = saved.words.length === 0;
    this.speller.show(opening.figure);
    this.tell(standing.list.length > 0 ? "Drag along a word, or touch its two ends." : "", "note");
    this.showStanding(standing);
    this.showState();
    byId("play-table").hidden = false;
    this.readyForTyping();
  }

  /** A finger's focus would bring up a keyboard over the tiles, and a keyboard's must stay put. */
  private readyForTyping(): void {
    if (this.usesMouse) byId("play-line").focus({ preventScroll: true });
  }

  private save(): void {
    if (!this.game) return;
    const { saved, clock } = this.game;
    saved.secondsUsed = clock?.secondsUsed ?? saved.secondsUsed;
    this.shelf.keep(saved);
  }

  private start(isTimed: boolean): void {
    if (!this.game) return;
    this.game.saved.isTimed = isTimed;
    if (!isTimed) this.game.clock = undefined;
    this.game.clock?.start();
    this.save();
    this.showState();
    // On a phone, the line would bring up a keyboard over the tiles.
    const hasKeyboard = matchMedia("(pointer: fine)").matches;
    (hasKeyboard ? byId("play-line") : this.speller.view?.controls[0])?.focus();
  }

  private finish(): void {
    if (!this.game) return;
    this.game.clock?.stop();
    this.game.saved.isOver = true;
    this.save();
    this.game.clock = undefined;
    this.showState();
    byId("play-end-title").focus();
  }

  private async enter(line: string): Promise<void> {
    const { game } = this;
    if (!game) return;
    const played = await this.engine.call("enter", line);
    game.saved.words.push(...played.accepted);
    if (game !== this.game) {
      this.shelf.keep(game.saved);
      return;
    }
    this.save();
    const { rank } = played.standing;
    const promotion = rank === game.standing.rank ? "" : ` — ${rank}!`;
    this.tell(sentence(played.message) + promotion, played.hasRejection ? "error" : "good");
    this.showStanding(played.standing);
    // A chain that is complete may yet be taken back for a shorter one.
    if (played.standing.isComplete && game.opening.figure.layout !== "sides") this.finish();
  }

  private async takeBack(): Promise<void> {
    const { game } = this;
    const taken = await this.engine.call("takeBack");
    if (!game || !taken || game !== this.game) return;
    game.saved.words.splice(game.saved.words.lastIndexOf(taken.word));
    this.save();
    this.tell(`Took back ${taken.word}`, "note");
    find("play-line", HTMLInputElement).value = "";
    this.showStanding(taken.standing);
  }

  private async share(): Promise<void> {
    if (!this.game) return;
    const field = find("play-link-text", HTMLInputElement);
    field.value = new URL(fragment("play", this.game.saved.record), location.href).href;
    // An address on this computer would tell a friend the names of its folders, and not open.
    const isFile = location.protocol === "file:";
    if (isFile) field.value = `gridwords.html${new URL(field.value).hash}`;
    byId("play-link-field").hidden = false;
    field.select();
    const advice = isFile ? " A friend with this page can open it under Your games." : "";
    try {
      await navigator.clipboard.writeText(field.value);
      setText("play-link-note", `The link is copied.${advice}`);
    } catch {
      setText("play-link-note", `Copy this link.${advice}`);
    }
  }

  private sendTypingToLine(event: KeyboardEvent): void {
    this.usesMouse = false;
    const isInField = event.target instanceof Element && event.target.matches("input, select");
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (isLetter && !isInField && !byId("play").hidden) byId("play-line").focus();
  }

  /** Two tabs with one game must not overwrite each other's words. */
  private followOtherTab({ key, newValue }: StorageEvent): void {
    const [own, other] = [this.game?.saved, parseSaved(newValue)];
    if (!own || !other || key !== keyOf(own.record)) return;
    if (String(other.words) === String(own.words) && other.isOver === own.isOver) return;
    this.game?.clock?.stop();
    this.openSaved(other, messageOf);
  }

  private tell(message: string, tone: "good" | "error" | "note"): void {
    byId("play-message").replaceChildren(element("span", tone, message));
  }

  /** Shows the parts that suit a game that is waiting for its clock, running, or over. */
  private showState(): void {
    if (!this.game) return;
    const { saved, clock, standing } = this.game;
    const isWaiting = clock !== undefined && !clock.isRunning;
    this.speller.isEnabled = !isWaiting && !saved.isOver;
    byId("play-veil").hidden = !isWaiting;
    byId("play-form").hidden = isWaiting;
    byId("play-clock").hidden = !clock?.isRunning;
    setText("play-veil-text", `You have ${clock?.text ?? ""} to find as many words as you can.`);
    setText("play-start", saved.secondsUsed > 0 ? "Carry on" : "Start");

    // With its list on the screen, typing would be no way to find a word search's words.
    byId("play-line").hidden = byId("play-keys").hidden = saved.isOver || standing.list.length > 0;
    this.hintsBox.hidden = saved.isOver || isWaiting;
    byId("play-finish").hidden = saved.isOver;
    byId("play-again").hidden = byId("play-end").hidden = !saved.isOver;
    byId("play-missed").replaceChildren();
    if (!saved.isOver) return;

    this.speller.view?.light([]);
    const isTimeUp = saved.secondsUsed > 0 && saved.secondsUsed === this.game.opening.seconds;
    const verdict = standing.isComplete ? "Well done!" : isTimeUp ? "Time is up." : "Game over.";
    this.tell(verdict, standing.isComplete ? "good" : "note");
    setText("play-end-title", `${verdict} ${standing.score.join(", ")}`);
    this.speller.later(() => this.showMissed());
  }

  private async showMissed(): Promise<void> {
    const missed = await this.engine.call("missed");
    if (missed.length === 0 || !this.game?.saved.isOver) return;
    const isBox = this.game.opening.figure.layout === "sides";
    const heading = isBox ? "Some of the shortest solutions" : "The best that you missed";
    const list = answerList(missed, (text) => this.showPath(text));
    byId("play-missed").replaceChildren(element("p", "note", heading), list);
  }

  private showStanding(standing: Standing): void {
    if (!this.game) return;
    this.game.standing = standing;
    const { score, rank, goal, found, list } = standing;
    const [headline = "", ...details] = rank ? [rank, ...score] : score;
    setText("play-score", headline);
    setText("play-goal", goal);
    find("play-share", HTMLProgressElement).value = standing.share;

    const entries = list.map(([text, isFound]) => element("li", "", isFound ? struck(text) : text));
    const isChain = this.game.opening.figure.layout === "sides";
    const words = answerList(isChain ? found : found.toReversed(), (text) => this.showPath(text));
    const tally = element("span", "note", details.join(", "));
    byId("play-found").replaceChildren(
      element("h3", "", list.length > 0 ? "To find" : "Your words", " ", tally),
      list.length > 0 ? element("ul", "entries", ...entries) : words,
    );
    this.speller.view?.mark("used", standing.usedCells);
    this.speller.view?.drawTrails(standing.trails);
    this.speller.begin(standing.nextLetter);
    this.showHints();
  }

  private showHints(): void {
    if (!this.game) return;
    const { hints, hintedCells, list } = this.game.standing;
    const isShown = this.hintsBox.open;
    const note = element("p", "", "Each word that is left begins at a marked letter.");
    byId("play-hints").replaceChildren(...(list.length > 0 ? [note] : hintsOf(hints)));
    this.speller.view?.mark("hinted", isShown ? hintedCells : []);
  }

  private showPath(text: string): void {
    this.speller.later(async () => {
      this.speller.view?.light(await this.engine.call("cellsOfPlayed", text));
      peekAt(byId("play-figure"));
    });
  }
}

function struck(text: string): HTMLElement {
  return element("s", "", text, element("span", "unseen", ", found"));
}
