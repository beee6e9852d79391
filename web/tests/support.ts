import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { PAGE } from "./programs";

export { expect };

export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };

export const BOARD = { board: "fxie/amlo/ewbx/astu" };
export const BEE = { game: "bee", letters: "cabinet" };
export const BOX = { game: "boxed", sides: ["lme", "iuf", "wcb", "oas"] };
export const WORD_SEARCH = {
  game: "wordsearch",
  board: "catx/xoxx/xxwx/dogx",
  entries: ["Cat", "Cow", { entry: "Dog", clue: "it barks" }],
};

/** Every test also fails if the page throws, or asks for anything but itself. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(PAGE) && !/^(data|blob):/.test(address)) faults.push(address);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function link(view: "solve" | "play", record: object): string {
  return `${PAGE}#${view}=${encodeURIComponent(JSON.stringify(record))}`;
}

/** Opens Solve with the empty figure of `game`. */
export async function solve(page: Page, game: string): Promise<void> {
  await page.goto(PAGE);
  await page.locator("#solve-game").selectOption(game);
}

export async function play(page: Page, record: object): Promise<void> {
  await page.goto(link("play", record));
  await expect(page.locator("#play-table")).toBeVisible();
}

/** Types each word and Enter, wherever the focus is. */
export async function enter(page: Page, ...words: string[]): Promise<void> {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

/** Says yes to the next question that the page asks. Playwright says no to any other. */
export function agree(page: Page): void {
  page.once("dialog", (dialog) => void dialog.accept());
}

export function foundWords(page: Page): Locator {
  return page.locator("#play-found bdi");
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** A tile of the game in play, counting row by row from 0. */
export function tile(page: Page, cell: number): Locator {
  return page.locator("#play-figure button").nth(cell);
}

export async function tap(page: Page, ...cells: number[]): Promise<void> {
  for (const cell of cells) await tile(page, cell).tap();
}

/** Draws a finger through the middles of `cells`, and over whatever lies between them. */
export async function drag(page: Page, ...cells: number[]): Promise<void> {
  const STEPS = 6;
  const middles: { x: number; y: number }[] = [];
  for (const cell of cells) {
    const box = await tile(page, cell).boundingBox();
    if (!box) throw new Error(`tile ${cell} is hidden`);
    middles.push({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }

  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: typeof middles) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", middles.slice(0, 1));
  for (const [index, to] of middles.entries()) {
    const from = middles[index - 1] ?? to;
    for (let step = 1; step <= STEPS; step++) {
      const along = (start: number, end: number) => start + ((end - start) * step) / STEPS;
      await touch("touchMove", [{ x: along(from.x, to.x), y: along(from.y, to.y) }]);
    }
  }
  await touch("touchEnd", []);
}
