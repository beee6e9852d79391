import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PAGE } from "./programs";
import { BEE, BOARD, BOX, agree, button, enter, expect, foundWords, play, test } from "./support";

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

test("a tab that is following a game takes no word from it", async ({ page, context }) => {
  const words = ["cabinet", "titanic", "acne", "cite", "nice", "cabin", "tacit", "antic", "cane"];
  const other = await context.newPage();
  await play(page, BEE);
  await play(other, BEE);
  await enter(page, ...words);
  await expect(foundWords(other)).toHaveText(words.toReversed());
  await enter(other, "tact");
  await expect(foundWords(page)).toHaveText([...words, "tact"].toReversed());
});

test("a game is removed only if the player agrees", async ({ page }) => {
  await fillStorage(page, STORED);
  await page.goto(`${PAGE}#play`);
  await expect(foundWords(page)).toHaveCount(2);
  await page.getByText("Your games").click();
  await button(page, "Remove Word Hunt: ca/st").click();
  expect(await storage(page)).toEqual(STORED);
  agree(page);
  await button(page, "Remove Word Hunt: ca/st").click();
  await expect(page.locator("#play-saved li")).toHaveCount(3);
  expect(Object.values(await storage(page)).join()).not.toContain("Word Hunt");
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

test("nothing is lost when storage fills up", async ({ page, context }) => {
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

  await page.evaluate(() => localStorage.removeItem("filler"));
  const other = await context.newPage();
  await play(other, BEE);
  await enter(other, "acne");
  await expect(foundWords(page)).toHaveText(["acne", "titanic", "cabinet"]);
  await enter(page, "cite");
  await expect(foundWords(other)).toHaveText(["cite", "acne", "titanic", "cabinet"]);
});

test.describe("when storage is refused", () => {
  test.beforeEach(async ({ context, page }) => {
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException("refused", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    await play(page, BOX);
    await enter(page, "blowflies");
    await expect(foundWords(page)).toHaveText(["blowflies"]);
  });

  test("a game outlasts another game, another view and a reload", async ({ page }) => {
    await button(page, "New").click();
    await expect(foundWords(page)).toHaveCount(0);
    await page.getByRole("link", { name: "Make" }).click();
    await expect(page.locator("#make")).toBeVisible();
    await page.reload();
    await page.getByRole("link", { name: "Play" }).click();
    await expect(foundWords(page)).toHaveText(["blowflies"]);
  });

  test("its address opens it in a new tab", async ({ page, context }) => {
    const next = await context.newPage();
    await next.goto(page.url());
    await expect(foundWords(next)).toHaveText(["blowflies"]);
  });

  test("an old address does not undo a move", async ({ page }) => {
    const old = page.url();
    await button(page, "Take back").click();
    await expect(foundWords(page)).toHaveCount(0);
    await page.goto(old);
    await expect(page).not.toHaveURL(old);
    await enter(page, "blows");
    await expect(foundWords(page)).toHaveText(["blows"]);
  });
});

test("a game in a link adds its words to the stored one, and nothing else", async ({ page }) => {
  await play(page, BOARD);
  await button(page, "Play without the clock").click();
  await enter(page, "amble");
  await expect(foundWords(page)).toHaveCount(1);
  const stored = JSON.parse(Object.values(await storage(page)).join()) as object;
  const open = (changes: object) =>
    page.goto(`${PAGE}#game=${encodeURIComponent(JSON.stringify({ ...stored, ...changes }))}`);

  await open({ words: ["limb"], isOver: true, isTimed: true, secondsUsed: 180, savedAt: 2 ** 50 });
  await expect(foundWords(page)).toHaveText(["limb", "amble"]);
  await expect(page.getByLabel("Your word")).toBeVisible();
  await open({ record: "{oops" });
  await expect(page.locator("#play-error")).toContainText("This link cannot be opened");
  expect(Object.keys(await storage(page))).toHaveLength(1);
});
