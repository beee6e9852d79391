// Starts the page, and shows the view that the address names. No rule of a game is written here or
// in any other module: they all ask the library, through engine.ts.

import { byId, messageOf, setText } from "./dom";
import { library } from "./engine";
import { linkError, nameIn, textIn } from "./links";
import { MakeView } from "./make";
import { PlayView } from "./play";
import { SolveView } from "./solve";

const solve = new SolveView();
const play = new PlayView();
const make = new MakeView();

function followAddress(): void {
  const name = nameIn(location.hash);
  const view = name === "game" ? "play" : name;
  for (const link of document.querySelectorAll("nav a")) {
    const id = link.getAttribute("href")?.slice(1) ?? "";
    byId(id).hidden = id !== view;
    link.setAttribute("aria-current", id === view ? "page" : "false");
  }
  play.pause();

  let text: string | undefined;
  try {
    text = textIn(location.hash);
    setText("page-error", "");
  } catch (error) {
    setText("page-error", linkError(error));
    // Any other game would take the link's place, and its message with it.
    if (view === "play") return;
  }
  if (name === "solve") solve.show(text);
  if (name === "play") play.show(text);
  if (name === "game") play.showSaved(text ?? "");
  if (name === "make") make.show();
}

addEventListener("hashchange", followAddress);
followAddress();

library.catch((error: unknown) => {
  const advice = "It needs the whole file, and a browser from 2023 or later.";
  setText("start-error", `This page cannot start. ${messageOf(error)}. ${advice}`);
});
