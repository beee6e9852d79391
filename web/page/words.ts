// Lists of words, and tables of hints.

import type { Answer, Hints } from "#engine";
import { counted, element } from "./dom";

/** A list of `answers`. Touching one calls `show` with its text. */
export function answerList(answers: Answer[], show: (text: string) => void): HTMLElement {
  const items = answers.map(({ text, remark, isPangram }) => {
    const button = element("button", isPangram ? "pangram" : "", element("bdi", "", text));
    if (remark) button.append(" ", element("small", "", remark));
    if (isPangram) button.append(element("span", "unseen", ", a pangram"));
    button.type = "button";
    button.tabIndex = -1;
    button.addEventListener("click", () => {
      document.querySelector(".words [aria-current]")?.removeAttribute("aria-current");
      button.setAttribute("aria-current", "true");
      show(text);
    });
    return element("li", "", button);
  });
  const list = element("ul", "words", ...items);
  moveWithArrows(list);
  return list;
}

/** A list may have hundreds of words, so it is one stop for the Tab key. */
function moveWithArrows(list: HTMLElement): void {
  const buttons = [...list.querySelectorAll("button")];
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
  if (buttons[0]) buttons[0].tabIndex = 0;
  list.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = buttons[buttons.findIndex((button) => button === event.target) + step];
    next?.focus();
    next?.click();
  });
}

export function hintsOf({ lengths, starts, chain, pangrams }: Hints): HTMLElement[] {
  if (chain.length > 0) {
    const links = chain.map(([first, length]) => `${first}… ${counted(length, "letter")}`);
    return [element("h3", "", "One solution"), tags(links)];
  }
  if (lengths.length === 0) return [element("p", "note", "There is nothing to give a hint for.")];
  const parts = [
    element("h3", "", "Words left, by first letter and length"),
    lengthTable(lengths),
    element("h3", "", "By first two letters"),
    tags(starts.map(([letters, count]) => `${letters} ${count}`)),
  ];
  if (pangrams > 0) {
    parts.unshift(element("p", "", `${counted(pangrams, "pangram")} to find, with every letter.`));
  }
  return parts;
}

function tags(texts: string[]): HTMLElement {
  return element("ul", "tags", ...texts.map((text) => element("li", "", text)));
}

function lengthTable(counts: Hints["lengths"]): HTMLElement {
  const letters = [...new Set(counts.map(([letter]) => letter))];
  const lengths = [...new Set(counts.map(([, length]) => length))].sort((a, b) => a - b);

  const row = (heading: string, own: Hints["lengths"]): HTMLElement => {
    const cells = lengths.map((length) => total(own.filter((count) => count[1] === length)));
    const data = [...cells, total(own)].map((sum) => element("td", "", sum ? String(sum) : ""));
    return element("tr", "", header(heading, "row"), ...data);
  };
  const headings = ["Length", ...lengths.map(String), "All"].map((text) => header(text, "col"));
  const rows = letters.map((letter) => {
    const own = counts.filter(([first]) => first === letter);
    return row(letter, own);
  });
  const table = element(
    "table",
    "",
    element("thead", "", element("tr", "", ...headings)),
    element("tbody", "", ...rows),
    element("tfoot", "", row("All", counts)),
  );

  // A wide table scrolls, which a keyboard can do only with the focus on it.
  const scroller = element("div", "scroller", table);
  scroller.tabIndex = 0;
  scroller.setAttribute("role", "group");
  scroller.setAttribute("aria-label", "Words by first letter and length");
  return scroller;
}

function total(counts: Hints["lengths"]): number {
  return counts.reduce((sum, [, , count]) => sum + count, 0);
}

function header(text: string, scope: "row" | "col"): HTMLElement {
  const cell = element("th", "", text);
  cell.scope = scope;
  return cell;
}
