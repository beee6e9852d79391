// The player's games: the one that is open, and the list of the others.
//
// A game that the browser will not store goes into the page's address instead. A reload, a bookmark
// and the browser's history all keep that.

import { byId, counted, element, setText } from "./dom";
import { fragment, showAddress } from "./links";
import { type SavedGame, allSaved, load, remove, store, unplayed } from "./saved";

const UNSAVED =
  "This browser will not store the game, so it is kept in this page's address. " +
  "Bookmark the page to come back to it.";

export class Shelf {
  /** The games of this visit that could not be stored, by record. */
  private readonly unstored = new Map<string, SavedGame>();
  private open: SavedGame | undefined;

  /** The game of `record` as it was left. */
  gameOf(record: string): SavedGame {
    return this.unstored.get(record) ?? load(record) ?? unplayed(record);
  }

  latest(): SavedGame | undefined {
    return this.open ?? allSaved()[0];
  }

  /** Saves `game`, and makes it the open one. */
  keep(game: SavedGame): void {
    if (this.open && this.open.record !== game.record) this.leave(this.open.record);
    this.open = game;
    game.savedAt = Date.now();
    if (store(game)) this.unstored.delete(game.record);
    else this.unstored.set(game.record, game);
    this.show(game);
  }

  /** Makes `game` the open one, and brings the address and the list up to date. */
  show(game: SavedGame): void {
    this.open = game;
    setText("play-unsaved", this.unstored.has(game.record) ? UNSAVED : "");
    if (!byId("play").hidden) showAddress(this.linkTo(game));

    const stored = allSaved().filter(({ record }) => !this.unstored.has(record));
    const others = [...this.unstored.values(), ...stored].filter((it) => it.record !== game.record);
    byId("play-saved").replaceChildren(...others.map((other) => this.itemFor(other, game)));
  }

  private linkTo(game: SavedGame): string {
    if (this.unstored.has(game.record)) return fragment("game", JSON.stringify(game));
    return fragment("play", game.record);
  }

  private leave(record: string): void {
    const game = this.gameOf(record);
    // A puzzle that was only looked at is not worth a place in the list.
    if (game.words.length === 0 && game.secondsUsed === 0) this.drop(game);
    // The next game's address must not replace the only copy of this one.
    else if (this.unstored.has(record)) history.pushState(null, "");
  }

  private drop(game: SavedGame): void {
    if (load(game.record)) remove(game);
    this.unstored.delete(game.record);
  }

  private itemFor(game: SavedGame, open: SavedGame): HTMLElement {
    const link = element("a", "", game.label);
    link.href = this.linkTo(game);
    const day = new Date(game.savedAt).toLocaleDateString(undefined, { dateStyle: "medium" });
    const state = `${counted(game.words.length, "word")}${game.isOver ? ", finished" : ""}`;
    const button = element("button", "", "Remove");
    button.ariaLabel = `Remove ${game.label}`;
    button.addEventListener("click", () => {
      if (!confirm(`Remove ${game.label}, with its ${state}?`)) return;
      this.drop(game);
      this.show(open);
    });
    return element(
      "li",
      "",
      element("span", "", link, element("small", "", `${day}: ${state}`)),
      button,
    );
  }
}
