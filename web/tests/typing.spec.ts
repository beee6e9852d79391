// What is typed into Solve is read as it was meant, and is not lost.

import type { Page } from "@playwright/test";
import { PAGE, linesOf } from "./programs";
import { paste, showAnswers, summary, text, typeTiles } from "./solving";
import { BEE, BOARD, button, expect, link, solve, test } from "./support";

const found = (page: Page) => page.locator("#solve-found");
const choose = (page: Page, game: string) => page.locator("#solve-game").selectOption(game);

test("each preset reads a typed Q in its own way", async ({ page }) => {
  await solve(page, "boggle");
  await typeTiles(page, "quitq");
  await expect(text(page)).toHaveValue("[qu]it[qu]/..../..../....");
  await choose(page, "wordhunt");
  await expect(page.locator("#solve-figure input").nth(3)).toHaveValue("Q");
});

test("separators that are typed into tiles move no letter", async ({ page }) => {
  await solve(page, "boggle");
  await typeTiles(page, "f,x,i,q/um.o ew\nas tu");
  await expect(text(page)).toHaveValue("fxi[qu]/um.o/ew../astu");
});

test("a rack grows as it is typed", async ({ page }) => {
  await solve(page, "anagram");
  await typeTiles(page, "plastered");
  await expect(text(page)).toHaveValue("plastered");
});

test("a bonus goes on the last tile that was typed", async ({ page }) => {
  await solve(page, "ruzzle");
  await typeTiles(page, "ox");
  await button(page, "TL, triple letter").click();
  await expect(text(page)).toHaveValue(/^o x:tl /);
});

test("a size loses no letter on its way, and a bad number is named", async ({ page }) => {
  await solve(page, "boggle");
  await typeTiles(page, "fxieamloewbxastu");
  await page.getByText("Size and word list").click();
  for (const rows of ["1", "10", "5"]) await page.getByLabel("Rows").fill(rows);
  await expect(text(page)).toHaveValue(`${BOARD.board}/....`);
  await page.getByLabel("Shortest word").fill("300");
  await expect(text(page)).toHaveAccessibleDescription(/^Shortest word: .*255/);
});

test("a new bee begins with hints again", async ({ page }) => {
  await solve(page, "bee");
  await paste(page, "cabinet");
  await showAnswers(page);
  await paste(page, "gainlty");
  await expect(page.locator("#solve-hints table")).toBeVisible();
  await expect(page.locator("#solve-groups bdi")).toHaveCount(0);
});

test("a puzzle and its words outlast other games, a link and a reload", async ({ page }) => {
  await solve(page, "boxed");
  await typeTiles(page, "lmeiu");
  await choose(page, "bee");
  await typeTiles(page, "chumbly");
  await found(page).fill("chum");
  await page.goto(link("solve", BEE));
  await expect(text(page)).toHaveValue("cabinet");
  await expect(text(page)).not.toBeEditable();
  await expect(found(page)).toHaveValue("");
  await button(page, "Close").click();
  await choose(page, "cube");
  await paste(page, "1");
  await expect(page.locator("#solve-error")).not.toBeEmpty();
  await choose(page, "bee");
  await page.goto(`${PAGE}#solve=%7B%2`);
  await page.reload();

  await expect(text(page)).toHaveValue("chumbly");
  await expect(page.locator("#solve-standing")).toContainText("Found 1 word, 1 point");
  await expect(page.locator("#solve-error")).toBeEmpty();
  await choose(page, "boxed");
  await expect(page.locator("#solve-figure input").nth(4)).toHaveValue("U");
});

test("letters that were pasted before their game was chosen go along to it", async ({ page }) => {
  await solve(page, "boggle");
  await paste(page, "chumbly");
  await expect(page.locator("#solve-error")).not.toBeEmpty();
  await choose(page, "bee");
  await expect(page.locator("#solve-figure .centre input")).toHaveValue("C");
  await choose(page, "boggle");
  await expect(text(page)).toHaveValue("chumbly");
});

test("a pasted record with a mistake stays", async ({ page }) => {
  const record = JSON.stringify({ ...BEE, letters: "cab1net" });
  await solve(page, "boggle");
  await paste(page, record);
  await expect(text(page)).toHaveAccessibleDescription(/'1' is a digit/);
  await expect(text(page)).toHaveValue(record);
});

test("a pasted record keeps its rules through a reload", async ({ page }) => {
  const total = `${linesOf(`boggle ${BOARD.board} --wrap -d basic`).length} words`;
  await solve(page, "bee");
  await paste(page, JSON.stringify({ ...BOARD, wrap: true, dictionary: "basic" }));
  await expect(summary(page)).toContainText(total);
  await page.reload();
  await expect(summary(page)).toContainText(total);
});

test("after a reload, English never stands in for a loaded list", async ({ page }) => {
  await solve(page, "boggle");
  await paste(page, "ca/st");
  const file = { name: "mine.txt", mimeType: "", buffer: Buffer.from("cat\n") };
  await page.locator("#solve-file").setInputFiles(file);
  await expect(summary(page)).toHaveText("1 word, 1 point");
  await page.reload();
  await expect(text(page)).toHaveAccessibleDescription(/^Load your word list again/);
  await choose(page, "bee");
  await paste(page, "chumbly");
  await expect(page.locator("#solve-hints table")).toBeVisible();
});
