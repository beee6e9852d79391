// Every screen, at both sizes and in both colour schemes.

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PAGE } from "./programs";
import { BEE, BOARD, BOX, PHONE, WORD_SEARCH } from "./support";
import { agree, button, enter, expect, foundWords, link, play, solve, test } from "./support";

const SCREENS: Record<string, (page: Page) => Promise<void>> = {
  "an error in Solve": async (page) => {
    await solve(page, "ruzzle");
    await page.getByText("Size and word list").click();
    await page.locator("#solve-text").fill("abc");
    await expect(page.locator("#solve-error")).not.toBeEmpty();
  },
  hints: async (page) => {
    await page.goto(link("solve", BEE));
    await page.locator("#solve-found").fill("cabinet beat");
    await expect(page.locator("#solve-standing")).not.toBeEmpty();
  },
  answers: async (page) => {
    await page.goto(link("solve", BOARD));
    await page.getByRole("radio", { name: "Answers" }).check();
    await button(page, "limbo 2").click();
  },
  "a board before its clock starts": (page) => play(page, BOARD),
  "a box, with hints and other games": async (page) => {
    await play(page, BEE);
    await enter(page, "cabinet");
    await expect(foundWords(page)).toHaveCount(1);
    await page.getByText("Your games").click();
    await page.goto(link("play", BOX));
    await expect(page.locator("#play-title")).toHaveText("Letter Boxed");
    await enter(page, "blows");
    await page.locator("#play-hints-box summary").click();
  },
  "a word search": (page) => play(page, WORD_SEARCH),
  "the end of a game": async (page) => {
    await play(page, BEE);
    agree(page);
    await button(page, "Finish and see answers").click();
    await expect(page.locator("#play-missed")).not.toBeEmpty();
  },
  "a worksheet": async (page) => {
    await page.goto(`${PAGE}#make`);
    await page.locator("#make-list").fill("cat\ndog");
    await expect(button(page, "Print")).toBeEnabled();
  },
};

const SETTINGS = {
  "a light phone": { ...PHONE, colorScheme: "light" },
  "a dark phone": { ...PHONE, colorScheme: "dark" },
  "a light desktop": { colorScheme: "light" },
  "a dark desktop": { colorScheme: "dark" },
} as const;

for (const [setting, options] of Object.entries(SETTINGS)) {
  test.describe(`on ${setting}`, () => {
    test.use(options);

    for (const [screen, open] of Object.entries(SCREENS)) {
      test(`${screen} fits, and axe-core finds nothing`, async ({ page }) => {
        await open(page);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBe(page.viewportSize()?.width);
        // No script can run among the printed pages, so axe-core would wait for them in vain.
        const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
        expect((await axe.analyze()).violations).toEqual([]);
      });
    }
  });
}
