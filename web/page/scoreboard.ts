// What the Play view says of a game: the score, the words found and missed, and the last verdict.

import type { Answer, Opening, Standing } from "#engine";
import { byId, element, find, setText } from "./dom";
import { answerList, hintsOf } from "./words";

type ShowPath = (text: string) => void;

export function tell(message: string, tone: "good" | "error" | "note"): void {
  byId("play-message").replaceChildren(element("span", tone, message));
}

export function showScore(opening: Opening, standing: Standing, showPath: ShowPath): void {
  const { score, rank, goal, share, found, list, hints } = standing;
  const [headline = "", ...details] = rank ? [rank, ...score] : score;
  setText("play-score", headline);
  setText("play-goal", goal);
  find("play-share", HTMLProgressElement).value = share;

  if (list.length > 0) {
    const entries = list.map(([text, isFound]) => element("li", "", isFound ? struck(text) : text));
    byId("play-found").replaceChildren(element("ul", "tags entries", ...entries));
    byId("play-hints").replaceChildren("Each word that is left begins at a marked letter.");
    return;
  }
  byId("play-found").replaceChildren(
    element("h3", "", "Your words ", element("span", "note", details.join(", "))),
    answerList(opening.isChain ? found : found.toReversed(), showPath),
  );
  byId("play-hints").replaceChildren(...hintsOf(hints));
}

export function showMissed(opening: Opening, missed: Answer[], showPath: ShowPath): void {
  if (missed.length === 0) return;
  const heading = opening.isChain ? "Some of the shortest solutions" : "The best that you missed";
  byId("play-missed").replaceChildren(element("p", "note", heading), answerList(missed, showPath));
}

function struck(text: string): HTMLElement {
  return element("s", "", text, element("span", "unseen", ", found"));
}
