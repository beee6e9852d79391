// On a phone, a list of words is below its figure. Scrolling up to show a word's path would lose
// the reader's place, so a small copy of the figure floats over the list until the next touch.

import { element } from "./dom";

/** A figure that has no more than this off the screen needs no copy. */
const SLACK_PX = 16;

let floating: HTMLElement | undefined;

/** Floats a copy of what is in `holder`, unless that can be seen where it is. */
export function peekAt(holder: HTMLElement): void {
  putAway();
  const { top, bottom } = holder.getBoundingClientRect();
  const figure = holder.firstElementChild;
  if (!figure || (top > -SLACK_PX && bottom < innerHeight + SLACK_PX)) return;

  const word = document.querySelector(".words [aria-current]");
  const isWordHigh = (word?.getBoundingClientRect().top ?? 0) < innerHeight / 2;
  floating = element("div", `peek ${isWordHigh ? "low" : "high"}`, figure.cloneNode(true));
  floating.inert = true;
  document.body.append(floating);
}

function putAway(): void {
  floating?.remove();
}

for (const type of ["pointerdown", "keydown", "wheel", "hashchange"]) {
  addEventListener(type, putAway, { passive: true });
}
