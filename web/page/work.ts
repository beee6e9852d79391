// What the user has typed into Solve. Each game and each link has its own, so that looking at one
// puzzle never loses another.

import type { Figure, GameChoice } from "#engine";
import { draft } from "./drafts";
import { GAMES } from "./engine";
import { haveSameShape } from "./figure";

export interface Work {
  /** The tiles or the text, whichever was changed last. A link's text is its record. */
  puzzle: Figure | string;
  found: string;
  minLength: string;
}

const works: Map<string, Work> = new Map(draft("work", () => [...works]));

/** Presets with one figure share theirs, so a board can be tried under the rules of each. */
export function workOfGame({ blank }: GameChoice): Work {
  const first = GAMES.find((game) => haveSameShape(game.blank, blank));
  return workNamed(`game ${first?.name ?? ""}`, blank);
}

export function workOfLink(record: string): Work {
  return workNamed(`link ${record}`, record);
}

function workNamed(name: string, puzzle: Figure | string): Work {
  const work = works.get(name) ?? { puzzle, found: "", minLength: "" };
  works.set(name, work);
  return work;
}
