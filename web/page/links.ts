// The address's fragment, which says what to show. It may be somebody else's text.
//
//   #solve  #play  #make          a view
//   #solve=RECORD  #play=RECORD   a puzzle in it
//   #game=SAVED                   a game that the browser would not store

import { setText } from "./dom";

const MAX_LENGTH = 200_000;

const NAMES = ["solve", "play", "make", "game"] as const;
export type LinkName = (typeof NAMES)[number];

export function fragment(name: LinkName, text: string): string {
  return `#${name}=${encodeURIComponent(text)}`;
}

/** The name in `hash`. An unknown one means the first view. */
export function nameIn(hash: string): LinkName {
  const written = hash.slice(1).split("=", 1)[0];
  return NAMES.find((name) => name === written) ?? "solve";
}

/** The text after the name, if there is any. It throws if that cannot be read. */
export function textIn(hash: string): string | undefined {
  const start = hash.indexOf("=") + 1;
  if (start === 0 || start === hash.length) return undefined;
  if (hash.length > MAX_LENGTH) {
    throw new Error(`it is too long: the limit is ${MAX_LENGTH.toLocaleString("en")} characters`);
  }
  try {
    return decodeURIComponent(hash.slice(start));
  } catch {
    throw new Error("it is damaged, or was cut short");
  }
}

export function linkError(error: unknown): string {
  return `This link cannot be opened: ${error instanceof Error ? error.message : String(error)}.`;
}

/** The title of a link's record, to show while the library is still opening it. */
export function titleIn(record: string): string {
  try {
    const { title } = JSON.parse(record) as { title?: unknown };
    return typeof title === "string" ? title : "";
  } catch {
    return "";
  }
}

/** Changes the address without opening it again. Any complaint about the old one goes with it. */
export function showAddress(hash: string): void {
  if (location.hash === hash) return;
  history.replaceState(history.state, "", hash);
  setText("page-error", "");
}
