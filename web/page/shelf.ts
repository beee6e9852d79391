// The player's games, wherever they are kept.
//
// Another tab may be playing the same game. So opening a puzzle writes nothing, and each change is made
// to what is stored at that moment.
//
// A game that the browser will not store is kept in this tab's history, which outlasts a reload.
// The open one is also in the address, which a bookmark keeps.

import { fragment } from "./links";
import { type SavedGame, allSaved, load, merged, remove, store, unplayed } from "./saved";

const unstored = new Map<string, SavedGame>();

// Each entry of the history has its own copy, which may be older or newer than the one here.
function followHistory(): void {
  for (const game of (history.state ?? []) as SavedGame[]) {
    unstored.set(game.record, merged(game, unstored.get(game.record) ?? game));
  }
  keepInHistory();
}

function keepInHistory(): void {
  if (unstored.size > 0 || history.state) history.replaceState([...unstored.values()], "");
}

addEventListener("hashchange", followHistory);
followHistory();

/** The game of `record` as it was left. */
export function gameOf(record: string): SavedGame {
  const stored = load(record) ?? unplayed(record);
  return merged(stored, unstored.get(record) ?? stored);
}

/** The latest first. */
export function allGames(): SavedGame[] {
  const records = new Set([...unstored.keys(), ...allSaved().map((game) => game.record)]);
  return [...records].map(gameOf).sort((one, other) => other.savedAt - one.savedAt);
}

/** Changes the game of `record`, saves it, and returns it. */
export function update(record: string, change: (game: SavedGame) => void): SavedGame {
  const game = gameOf(record);
  change(game);
  game.savedAt = Date.now();
  keep(game);
  return game;
}

function keep(game: SavedGame): void {
  if (store(game)) unstored.delete(game.record);
  else unstored.set(game.record, game);
  keepInHistory();
}

/**
 * Takes in the game of an address. That may be somebody else's, so it never ends a game, and it
 * brings only its words to one that is here already.
 */
export function adopt(linked: SavedGame): void {
  const known = gameOf(linked.record);
  const base = known.savedAt === 0 ? { ...linked, isOver: false } : known;
  const { words, savedAt } = merged(linked, known);
  keep({ ...base, words, savedAt: Math.min(savedAt, Date.now()) });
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
