// What the user has typed into Solve. Each game and each link has its own, so that looking at one
// puzzle never loses another.

import type { Figure, GameChoice } from "#engine";
import { keepDraft, lastDraft } from "./drafts";
import { GAMES } from "./engine";
import { haveSameShape } from "./figure";

export interface Work {
  /** The tiles or the text, whichever was changed last. A link's text is its record. */
  puzzle: Figure | string;
  /** A link's puzzle cannot be changed, since its tiles do not show all its rules. */
  isLink: boolean;
  found: string;
  minLength: string;
  /** The name of a built-in list, or `own`, or `recorded`. */
  words: string;
}

const works = new Map<string, Work>(lastDraft("work", []));
keepDraft("work", () => [...works]);

/** Presets with one figure share theirs, so a board can be tried under the rules of each. */
export function workOfGame({ blank }: GameChoice): Work {
  const first = GAMES.find((game) => haveSameShape(game.blank, blank));
  return workNamed(`game ${first?.name ?? ""}`, { puzzle: blank, isLink: false, words: "english" });
}

export function workOfLink(record: string): Work {
  return workNamed(`link ${record}`, { puzzle: record, isLink: true, words: "recorded" });
}

export function isEmpty({ puzzle }: Work): boolean {
  return typeof puzzle === "string" ? puzzle === "" : puzzle.tiles.every((tile) => !tile.text);
}

function workNamed(name: string, fresh: Omit<Work, "found" | "minLength">): Work {
  const work = works.get(name) ?? { ...fresh, found: "", minLength: "" };
  works.set(name, work);
  return work;
}
