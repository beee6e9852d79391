// The right-hand side of Solve: a puzzle's totals and ranks, and its hints or its answers.

import type { Answers } from "#engine";
import { byId, element, find, sentence, setText } from "./dom";
import { answerList, hintsOf } from "./words";

const hintsChoice = find("solve-show-hints", HTMLInputElement);

export function wantsAnswers(): boolean {
  return !hintsChoice.checked;
}

export function goBackToHints(): void {
  hintsChoice.checked = true;
}

export function showNoResults(summary: string, advice: string): void {
  setText("solve-summary", summary);
  setText("solve-remarks", advice);
  // A field that is being typed in must not vanish.
  byId("solve-results").hidden = !byId("solve-results").contains(document.activeElement);
}

/** Touching an answer calls `showPath` with its text. */
export function showResults(answers: Answers, showPath: (text: string) => void): void {
  setText("solve-summary", answers.summary);
  setText("solve-remarks", answers.remarks.join(". "));
  setText("solve-standing", answers.standing);
  setText("solve-found-note", sentence(answers.foundNote));
  const ranks = answers.ranks.filter(([, points]) => points > 0);
  byId("solve-ranks").replaceChildren(
    ...ranks.map(([name, points]) => {
      const className = points <= answers.points ? "reached" : "";
      return element("li", className, `${name} `, element("b", "", String(points)));
    }),
  );

  byId("solve-hints").replaceChildren(...(wantsAnswers() ? [] : hintsOf(answers.hints)));
  byId("solve-answers").hidden = !wantsAnswers();
  const groups = answers.groups.flatMap(({ heading, answers: words }) => [
    element("h3", "", heading),
    answerList(words, showPath),
  ]);
  byId("solve-groups").replaceChildren(...(groups.length > 0 ? groups : ["There are none."]));
  setText("solve-more", `Show more (${answers.leftOut} left)`);
  byId("solve-more").hidden = answers.leftOut === 0;
  byId("solve-results").hidden = false;
}
