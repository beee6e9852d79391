// The player's games, wherever they are kept.
//
// Another tab may be playing the same game. So opening one writes nothing, and each change is made
// to what is stored at that moment.
//
// A game that the browser will not store is kept in this tab's history, which outlasts a reload.
// The open one is also in the address, which a bookmark keeps.

import { fragment } from "./links";
import { type SavedGame, allSaved, load, remove, store, unplayed } from "./saved";

const unstored = new Map<string, SavedGame>(history.state as [string, SavedGame][] | null);

function keepInHistory(): void {
  if (unstored.size > 0 || history.state) history.replaceState([...unstored], "");
}

// Each entry of the history has a state of its own.
addEventListener("hashchange", keepInHistory);

/** The game of `record` as it was left. */
export function gameOf(record: string): SavedGame {
  return structuredClone(unstored.get(record)) ?? load(record) ?? unplayed(record);
}

/** The latest first. */
export function allGames(): SavedGame[] {
  const stored = allSaved().filter(({ record }) => !unstored.has(record));
  return [...unstored.values(), ...stored].sort((one, other) => other.savedAt - one.savedAt);
}

/** Changes the game of `record`, saves it, and returns it. */
export function update(record: string, change: (game: SavedGame) => void): SavedGame {
  const game = gameOf(record);
  change(game);
  game.savedAt = Date.now();
  if (store(game)) unstored.delete(record);
  else unstored.set(record, game);
  keepInHistory();
  return game;
}

/**
 * Takes the words and the clock of a game in an address, if it goes on from the one that is here.
 * The address may be old, or somebody else's, so it never removes a word or ends a game.
 */
export function adopt({ record, label, words, secondsUsed, isTimed }: SavedGame): void {
  const known = gameOf(record);
  const goesOn = known.words.every((word, index) => word === words[index]);
  if (unstored.has(record) || !goesOn) return;
  update(record, (game) => {
    Object.assign(game, { label, words, isTimed });
    game.secondsUsed = Math.max(game.secondsUsed, secondsUsed);
  });
}

export function forget(record: string): void {
  remove(record);
  unstored.delete(record);
  keepInHistory();
}

export function isUnstored(record: string): boolean {
  return unstored.has(record);
}

export function linkTo(game: SavedGame): string {
  if (isUnstored(game.record)) return fragment("game", JSON.stringify(game));
  return fragment("play", game.record);
}
