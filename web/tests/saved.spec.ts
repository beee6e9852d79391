import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PAGE } from "./programs";
import { BEE, BOX, button, enter, expect, foundWords, play, test } from "./support";

/** What a browser's localStorage had, in format 1. It must open in every later release. */
const STORED = JSON.parse(
  readFileSync(new URL("saved-games-1.json", import.meta.url), "utf8"),
) as Record<string, string>;

const storage = (page: Page) =>
  page.evaluate(() => Object.fromEntries<string>(Object.entries(localStorage)));

async function fillStorage(page: Page, items: typeof STORED) {
  await page.goto(PAGE);
  await page.evaluate((items) => Object.assign(localStorage, items), items);
}

test("games of format 1 open whole", async ({ page }) => {
  const open = async (label: string) => {
    await page.getByRole("link", { name: label }).click();
    await expect(page.locator("#play-title")).toContainText(label);
  };
  await fillStorage(page, STORED);
  await page.goto(`${PAGE}#play`);
  await expect(foundWords(page)).toHaveText(["titanic", "cabinet"]);

  await page.getByText("Your games").click();
  await open("Boggle");
  await expect(foundWords(page)).toHaveText(["limbo", "amble"]);
  await expect(page.locator("#play-veil-text")).toContainText("You have 1:58 ");
  await open("Word Hunt");
  await expect(foundWords(page)).toHaveText(["cats"]);
  await expect(page.getByLabel("Your word")).toBeVisible();
  await open("Letter Boxed");
  await expect(page.getByLabel("Your word")).toHaveValue("s");
  await open("Word search");
  await expect(page.locator("#play-end-title")).toHaveText("Game over. 1 of 3 words");
});

test("a game outlasts its tab", async ({ page, context }) => {
  await play(page, BEE);
  await enter(page, "cabinet");
  await expect(foundWords(page)).toHaveText(["cabinet"]);
  await page.close();

  const next = await context.newPage();
  await next.goto(`${PAGE}#play`);
  await expect(foundWords(next)).toHaveText(["cabinet"]);
});

test("two tabs keep each other's words", async ({ page, context }) => {
  const other = await context.newPage();
  await play(page, BEE);
  await play(other, BEE);
  await enter(page, "cabinet");
  await expect(foundWords(other)).toHaveText(["cabinet"]);
  await enter(other, "acne");
  await expect(foundWords(page)).toHaveText(["acne", "cabinet"]);
});

test("a game of a later version is left as it is", async ({ page }) => {
  const later = Object.entries(STORED).map(([key, game]) => [key, game.replace(":1,", ":2,")]);
  const items = Object.fromEntries(later) as typeof STORED;
  await fillStorage(page, items);
  await play(page, BEE);
  await enter(page, "acne");
  await expect(foundWords(page)).toHaveText(["acne"]);
  expect(await storage(page)).toEqual(items);
});

test("nothing is lost when storage fills up", async ({ page }) => {
  await play(page, BEE);
  await enter(page, "cabinet");
  await expect(foundWords(page)).toHaveCount(1);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Try half as much.
      }
    }
  });
  await enter(page, "titanic");
  await expect(page.locator("#play-unsaved")).toContainText("kept in this page's address");
  await page.reload();
  await expect(foundWords(page)).toHaveText(["titanic", "cabinet"]);
});

test("nothing is lost when storage is refused", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await play(page, BOX);
  await enter(page, "blowflies");
  await expect(foundWords(page)).toHaveText(["blowflies"]);
  await button(page, "New").click();
  await expect(foundWords(page)).toHaveCount(0);

  await page.reload();
  await page.goBack();
  await expect(foundWords(page)).toHaveText(["blowflies"]);
});

test("a game in a link takes no word from the stored one", async ({ page }) => {
  await play(page, BEE);
  await enter(page, "cabinet");
  await expect(foundWords(page)).toHaveCount(1);
  const stored = JSON.parse(Object.values(await storage(page)).join()) as { savedAt: number };
  const linked = { ...stored, words: ["acne", "cite"], savedAt: stored.savedAt + 1 };
  await page.goto(`${PAGE}#game=${encodeURIComponent(JSON.stringify(linked))}`);
  await expect(foundWords(page)).toHaveText(["cabinet", "cite", "acne"]);
});
