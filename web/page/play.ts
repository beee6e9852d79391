// The Play view. The library judges each word, and the saved game is just the words that it accepted.

import type { Opening, Standing } from "#engine";
import { Clock } from "./clock";
import { byId, find, messageOf, onClick, randomSeed, sentence, setText } from "./dom";
import { GAMES, Remote } from "./engine";
import { GamesList, share } from "./games-list";
import { fragment, linkError, showAddress, titleIn } from "./links";
import { peekAt } from "./peek";
import { type SavedGame, parseSaved } from "./saved";
import { showMissed, showScore, tell } from "./scoreboard";
import * as shelf from "./shelf";
import { Speller } from "./speller";

const FIRST_GAME = "bee";

const UNSTORED =
  "This browser will not store the game, so it is kept in this page's address. " +
  "Bookmark the page to come back to it.";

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
  private readonly list = new GamesList();
  private readonly speller = new Speller(this.engine, (line) => this.enter(line));
  private game: OpenGame | undefined;

  constructor() {
    this.choice.append(...GAMES.map(({ name, title }) => new Option(title, name)));
    this.choice.value = FIRST_GAME;
    this.choice.addEventListener("change", () => this.openDaily());
    onClick("play-daily", () => this.openDaily());
    onClick("play-new", () => {
      this.open(() => this.engine.call("randomPuzzle", this.choice.value, randomSeed()));
    });

    this.onClickInGame("play-start", (game) => this.start(game, true));
    this.onClickInGame("play-untimed", (game) => this.start(game, false));
    this.onClickInGame("play-clock", () => {
      this.pause();
      byId("play-start").focus();
    });
    this.onClickInGame("play-shuffle", ({ opening }) => {
      this.speller.view?.shuffle(opening.movableCells);
    });
    this.onClickInGame("play-take-back", (game) => this.speller.later(() => this.takeBack(game)));
    this.onClickInGame("play-link", ({ saved }) => void share(saved.record));
    this.onClickInGame("play-finish", (game) => {
      if (confirm("Finish this game, and show its answers?")) this.finish(game);
    });
    this.onClickInGame("play-again", ({ saved }) => {
      if (saved.words.length > 0 && !confirm("Start again, without your words?")) return;
      shelf.forget(saved.record);
      this.openRecord(saved.record);
    });
    this.hintsBox.addEventListener("toggle", () => this.markHints());

    document.addEventListener("visibilitychange", () => this.pause());
    addEventListener("storage", () => this.followOtherTab());
  }

  /** Opens the `record` of a link, or else the last game, or else today's. */
  show(record: string | undefined): void {
    if (record !== undefined) {
      this.openRecord(record, linkError);
      return;
    }
    const last = this.game?.saved ?? shelf.allGames().find((game) => !game.isOver);
    if (last) this.openRecord(last.record);
    else this.openDaily();
  }

  /** Opens a game that was kept in the address. */
  showSaved(text: string): void {
    const saved = parseSaved(text);
    if (!saved) {
      setText("page-error", linkError("its game is damaged, or is from a later version"));
      return;
    }
    const adopt = async (): Promise<string> => {
      // Nothing is kept of a puzzle that cannot be opened.
      await this.engine.call("open", saved.record, saved.words);
      shelf.adopt(saved);
      return saved.record;
    };
    this.open(adopt, "Opening…", linkError);
  }

  /** Stops any clock, and hides the tiles until it starts again. */
  pause(): void {
    const { game } = this;
    if (!game?.clock?.isRunning) return;
    game.clock.stop();
    this.save(game);
    this.showState(game);
  }

  private followOtherTab(): void {
    if (!this.game) return;
    const { saved, clock } = this.game;
    if (JSON.stringify(shelf.gameOf(saved.record)) === JSON.stringify(saved)) return;
    // Saving this clock would make the other tab follow this one in turn.
    clock?.stop();
    this.openRecord(saved.record);
  }

  private onClickInGame(id: string, handle: (game: OpenGame) => void): void {
    onClick(id, () => {
      if (this.game) handle(this.game);
    });
  }

  private openDaily(): void {
    const now = new Date();
    const date = now.toLocaleDateString("en-GB", {
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    });
    this.open(() => this.engine.call("dailyPuzzle", this.choice.value, now.getTime() / 1000, date));
  }

  private openRecord(record: string, describe = messageOf): void {
    this.open(() => Promise.resolve(record), titleIn(record) || "Opening…", describe);
  }

  private open(
    getRecord: () => Promise<string>,
    heading = "Making a puzzle…",
    describe = messageOf,
  ): void {
    this.pause();
    this.game = undefined;
    this.speller.isEnabled = false;
    byId("play-table").hidden = byId("play-clock").hidden = true;
    setText("play-title", heading);
    setText("play-error", "");
    this.engine.replaceJob(
      async (isWanted) => {
        const record = await getRecord();
        while (isWanted()) {
          const { words } = shelf.gameOf(record);
          const opening = await this.engine.call("open", record, words);
          // Another tab may have found a word meanwhile.
          const saved = shelf.gameOf(record);
          if (isWanted() && String(saved.words) === String(words)) {
            this.begin(saved, opening);
            return;
          }
        }
      },
      (error) => {
        setText("play-title", "No puzzle");
        setText("play-error", describe(error));
        this.list.show(undefined);
      },
    );
  }

  private begin(saved: SavedGame, opening: Opening): void {
    const game: OpenGame = { saved, opening, standing: opening.standing, clock: undefined };
    if (opening.seconds > 0 && saved.isTimed && !saved.isOver) {
      game.clock = new Clock(opening.seconds, saved.secondsUsed, () => this.finish(game));
    }
    this.game = game;

    this.choice.value = opening.game;
    setText("play-title", opening.title);
    setText("play-rules", opening.instructions);
    find("play-solve", HTMLAnchorElement).href = fragment("solve", saved.record);
    byId("play-link-field").hidden = true;
    byId("play-shuffle").hidden = opening.movableCells.length === 0;
    byId("play-take-back").hidden = !opening.isChain;
    this.hintsBox.open = false;
    find("play-rules-box", HTMLDetailsElement).open = saved.words.length === 0;
    tell(game.standing.list.length > 0 ? "Drag along a word, or touch its two ends." : "", "note");
    this.speller.show(opening);
    this.showStanding(game);
    this.showState(game);
    this.showWhereKept(saved);
    byId("play-table").hidden = false;
    this.speller.readyForTyping();
  }

  /** Saves the clock, with any other `change`. */
  private save(game: OpenGame, change?: (saved: SavedGame) => void): void {
    game.saved = shelf.update(game.saved.record, (saved) => {
      saved.label = game.opening.label;
      saved.isChain = game.opening.isChain;
      saved.secondsUsed = Math.max(saved.secondsUsed, game.clock?.secondsUsed ?? 0);
      change?.(saved);
    });
    if (game === this.game) this.showWhereKept(game.saved);
  }

  private start(game: OpenGame, isTimed: boolean): void {
    if (!isTimed) game.clock = undefined;
    game.clock?.start();
    this.save(game, (saved) => (saved.isTimed = isTimed));
    this.showState(game);
    // On a phone, the line would bring up a keyboard over the tiles.
    const hasKeyboard = matchMedia("(pointer: fine)").matches;
    (hasKeyboard ? byId("play-line") : this.speller.view?.controls[0])?.focus();
  }

  private finish(game: OpenGame): void {
    game.clock?.stop();
    this.save(game, (saved) => (saved.isOver = true));
    game.clock = undefined;
    this.showState(game);
    byId("play-end-title").focus();
  }

  private async enter(line: string): Promise<void> {
    const { game } = this;
    if (!game) return;
    const { accepted, message, hasRejection, standing } = await this.engine.call("enter", line);
    if (accepted.length > 0) this.save(game, (saved) => saved.words.push(...accepted));
    if (game !== this.game) return;

    const isPromoted = standing.rank !== game.standing.rank;
    tell(
      sentence(message) + (isPromoted ? ` — ${standing.rank}!` : ""),
      hasRejection ? "error" : "good",
    );
    const isTriumph = isPromoted || standing.isComplete || standing.found.at(-1)?.isPangram;
    if (accepted.length > 0 && isTriumph) this.speller.view?.cheer();
    game.standing = standing;
    this.showStanding(game);
    // A chain that is complete may yet be taken back for a shorter one.
    if (standing.isComplete && !game.opening.isChain) this.finish(game);
  }

  private async takeBack(game: OpenGame): Promise<void> {
    const taken = await this.engine.call("takeBack");
    if (!taken || game !== this.game) return;
    this.save(game, ({ words }) => words.splice(words.lastIndexOf(taken.word)));
    tell(`Took back ${taken.word}`, "note");
    this.speller.clear();
    game.standing = taken.standing;
    this.showStanding(game);
  }

  private showWhereKept(saved: SavedGame): void {
    setText("play-unsaved", shelf.isUnstored(saved.record) ? UNSTORED : "");
    if (!byId("play").hidden) showAddress(shelf.linkTo(saved));
    this.list.show(saved.record);
  }

  /** Shows the parts that suit a game that is waiting for its clock, running, or over. */
  private showState(game: OpenGame): void {
    const { saved, clock, standing, opening } = game;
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
    byId("play-finish").hidden = byId("play-goal").hidden = saved.isOver;
    byId("play-again").hidden = byId("play-end").hidden = !saved.isOver;
    byId("play-missed").replaceChildren();
    if (!saved.isOver) return;

    const isTimeUp = saved.secondsUsed > 0 && saved.secondsUsed === opening.seconds;
    const verdict = standing.isComplete ? "Well done!" : isTimeUp ? "Time is up." : "Game over.";
    tell(verdict, standing.isComplete ? "good" : "note");
    setText("play-end-title", `${verdict} ${standing.score.join(", ")}`);
    this.speller.clear();
    this.speller.later(async () => {
      const missed = await this.engine.call("missed");
      if (game === this.game) showMissed(opening, missed, this.showPath);
    });
  }

  private showStanding({ opening, standing }: OpenGame): void {
    showScore(opening, standing, this.showPath);
    this.speller.view?.mark("used", standing.usedCells);
    this.speller.view?.drawTrails(standing.trails);
    this.speller.begin(standing.nextLetter);
    this.markHints();
  }

  private markHints(): void {
    const hinted = this.hintsBox.open ? this.game?.standing.hintedCells : undefined;
    this.speller.view?.mark("hinted", hinted ?? []);
  }

  private readonly showPath = (text: string): void => {
    this.speller.later(async () => {
      this.speller.view?.light(await this.engine.call("cellsOfPlayed", text));
      peekAt(byId("play-figure"));
    });
  };
}
