// The address's fragment, which says what to show. It may be somebody else's text.
//
//   #solve  #play  #make          a view
//   #solve=RECORD  #play=RECORD   a puzzle in it
//   #game=SAVED                   a game that the browser would not store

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
  if (start === 0) return undefined;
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

function objectIn(text: string): { title?: unknown } | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return value instanceof Object && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isJsonObject(text: string): boolean {
  return objectIn(text) !== undefined;
}

/** The title of a link's record, to show while the library is still opening it. */
export function titleIn(record: string): string {
  const title = objectIn(record)?.title;
  return typeof title === "string" ? title : "";
}

/** Changes the address without opening it again. */
export function showAddress(hash: string): void {
  if (location.hash !== hash) history.replaceState(history.state, "", hash);
}
