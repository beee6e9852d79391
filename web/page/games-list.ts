// The foot of the Play view: the list of saved games, and the links between friends.

import { byId, counted, element, find, setText } from "./dom";
import { fragment, linkError } from "./links";
import type { SavedGame } from "./saved";
import { allGames, forget, linkTo } from "./shelf";

export class GamesList {
  private readonly box = find("play-games", HTMLDetailsElement);
  private openRecord: string | undefined;

  constructor() {
    this.box.addEventListener("toggle", () => this.show(this.openRecord));
    byId("play-open").addEventListener("submit", (event) => {
      event.preventDefault();
      // A link may come with the rest of a friend's message.
      const link = /#\w+=\S+/.exec(find("play-open-text", HTMLInputElement).value);
      setText("play-open-error", link ? "" : linkError("it has no puzzle in it"));
      if (link) location.hash = link[0];
    });
  }

  /** Lists every game but the one that is open. */
  show(openRecord: string | undefined): void {
    this.openRecord = openRecord;
    if (!this.box.open) return;
    const others = allGames().filter(({ record }) => record !== openRecord);
    byId("play-saved").replaceChildren(...others.map((game) => this.itemFor(game)));
  }

  private itemFor(game: SavedGame): HTMLElement {
    const link = element("a", "", game.label);
    link.href = linkTo(game);
    const day = new Date(game.savedAt).toLocaleDateString(undefined, { dateStyle: "medium" });
    const state = `${counted(game.words.length, "word")}${game.isOver ? ", finished" : ""}`;
    const description = element("span", "", link, element("small", "", `${day}: ${state}`));

    const button = element("button", "", "Remove");
    button.ariaLabel = `Remove ${game.label}`;
    button.addEventListener("click", () => {
      if (!confirm(`Remove ${game.label} (${state})?`)) return;
      forget(game.record);
      this.show(this.openRecord);
    });
    return element("li", "", description, button);
  }
}

/** Shows a link to the puzzle of `record`, and copies it. */
export async function share(record: string): Promise<void> {
  // An address on this computer would tell a friend the names of its folders, and not open.
  const isFile = location.protocol === "file:";
  const page = isFile ? "gridwords.html" : location.origin + location.pathname;
  const field = find("play-link-text", HTMLInputElement);
  field.value = page + fragment("play", record);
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
