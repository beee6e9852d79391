import type { Page } from "@playwright/test";
import { gridwords, linesOf } from "./programs";
import { answers, paste, showAnswers, summary, typeTiles } from "./solving";
import { BEE, BOARD, PHONE, button, expect, link, solve, test } from "./support";

/** Each answer with its remark, in alphabetical order. */
async function allAnswers(page: Page) {
  await showAnswers(page);
  await expect(answers(page).first()).toBeVisible();
  const more = page.locator("#solve-more");
  if (await more.isVisible()) await more.click();
  await expect(more).toBeHidden();
  const texts = await page.locator("#solve-groups button").allTextContents();
  return texts.map((text) => text.replace(", a pangram", "").toLowerCase()).sort();
}

const PUZZLES = [
  ["boggle", "boggle", "fxie/amlo/ewbx/astu"],
  ["boggle", "boggle", "qi./?te"],
  ["big", "boggle --rules big", "fxiea/mloew/bxast/uvwxy/zzzzz"],
  ["super", "boggle --rules super", "fxiea/mloew/bxast/uvwxy/zzzzz"],
  ["wordhunt", "boggle --rules wordhunt", "fxie/amlo/ewbx/astu"],
  ["squaredle", "boggle --rules squaredle", "fxie/amlo/ewbx/astu"],
  ["ruzzle", "boggle --rules ruzzle", "f:tl x i e\na m:dw l o"],
  ["wordsearch", "boggle --rules wordsearch", "cats/xoxu/god./zzzz"],
  ["anagram", "anagram", "plates"],
  ["cube", "cube", "ambleswim"],
  ["bee", "bee", "chumbly"],
] as const;

for (const [game, command, letters] of PUZZLES) {
  test(`the answers are the command's: ${game} ${JSON.stringify(letters)}`, async ({ page }) => {
    await solve(page, game);
    await paste(page, letters);
    const shown = await allAnswers(page);

    const { words } = JSON.parse(gridwords(`${command} --format json`, letters)) as {
      words: { word: string; points: number }[];
    };
    const hasPoints = !["wordsearch", "anagram", "cube"].includes(game);
    const expected = words.map(({ word, points }) => (hasPoints ? `${word} ${points}` : word));
    expect(shown).toEqual(expected.sort());
  });
}

test("every game and preset is offered", async ({ page }) => {
  const presets = /--rules[^]*?\[possible\s+values: ([^\]]*)/.exec(gridwords("boggle --help"));
  const games = [...(presets?.[1]?.split(/,\s+/) ?? []), "anagram", "cube", "bee", "boxed"];
  await solve(page, "bee");
  const options = await page.locator("#solve-game option").all();
  const offered = await Promise.all(options.map((option) => option.getAttribute("value")));
  expect(offered.sort()).toEqual(games.sort());
});

test("a box's chains are the command's", async ({ page }) => {
  await solve(page, "boxed");
  await typeTiles(page, "lmeiufwcboas");
  expect(await allAnswers(page)).toEqual(linesOf("boxed lme/iuf/wcb/oas").sort());
});

test("answers follow the tiles, and a word shows its path", async ({ page }) => {
  await solve(page, "boggle");
  await typeTiles(page, "cat");
  await showAnswers(page);
  await expect(answers(page)).toHaveText(["cat"]);

  await typeTiles(page, "fxieamloewbxastu");
  await expect(page.getByLabel("Or paste the letters")).toHaveValue(BOARD.board);
  await expect(page.locator("#solve-groups h3").last()).toHaveText("Rare words");
  await button(page, "limbo 2").click();
  await expect(page.locator("#solve-figure .path")).toHaveAttribute(
    "points",
    "2.5,1.5 2.5,0.5 1.5,1.5 2.5,2.5 3.5,1.5",
  );

  await page.getByLabel("Only words with these letters").fill("BmS");
  await expect(answers(page)).toHaveText(["limbs", "semble", "weambs", "wembs"]);
});

test("hints come before any answer, and leave out the words found", async ({ page }) => {
  await page.goto(link("solve", BEE));
  const { counted } = JSON.parse(gridwords("bee cabinet --format json")) as {
    counted: { count: number; points: number };
  };
  await expect(summary(page)).toHaveText(`${counted.count} words, ${counted.points} points`);
  const wordsLeft = page.locator("#solve-hints tfoot td").last();
  await expect(wordsLeft).toHaveText(String(counted.count));
  expect(await page.locator("main").textContent()).not.toContain("titanic");

  await page.getByLabel("Words you have found").fill("Titanic, acne\nbeat");
  await expect(wordsLeft).toHaveText(String(counted.count - 2));
  await expect(page.locator("#solve-standing")).toContainText("Found 2 words, 8 points");
  await expect(page.locator("#solve-found-note")).toContainText("beat");
});

test("a slur is counted, and not shown", async ({ page }) => {
  await page.goto(link("solve", BEE));
  expect(await allAnswers(page)).toHaveLength(linesOf("bee cabinet").length - 1);
  await expect(page.locator("#solve-remarks")).toContainText("1 slur left out");
});

test("bad letters get the library's message, and stay", async ({ page }) => {
  await solve(page, "boxed");
  await paste(page, "abc/def/ghi/jka");
  const field = page.getByLabel("Or paste the letters");
  await expect(field).toHaveAccessibleDescription("The letter 'a' is given twice");
  await expect(field).toHaveValue("abc/def/ghi/jka");
});

test("a list can be chosen or loaded, and a bad file changes nothing", async ({ page }) => {
  const load = (name: string, buffer: Buffer) =>
    page.getByLabel("Or load your own list").setInputFiles({ name, mimeType: "", buffer });
  await solve(page, "anagram");
  await paste(page, "plates");
  await page.getByText("Size and word list").click();
  await page.locator("#solve-words").selectOption("basic");
  expect(await allAnswers(page)).toEqual(linesOf("anagram plates -d basic").sort());

  await load("mine.txt", Buffer.from("\uFEFFTEPAL\r\nslep\r\nzebra\r\n"));
  await expect(answers(page)).toHaveText(["tepal", "slep"]);
  await load("old.txt", Buffer.from("tea\ncaf\xE9\n", "latin1"));
  await expect(page.locator("#solve-file-note")).toContainText(/old.txt: Line 2: .* not UTF-8/);
  await expect(answers(page)).toHaveText(["tepal", "slep"]);
});

test("a slow search gives way to the next, with the same list", async ({ page }) => {
  await solve(page, "ruzzle");
  await page.getByText("Size and word list").click();
  const buffer = Buffer.from(gridwords("dict words") + "tsac\n");
  await page.locator("#solve-file").setInputFiles({ name: "mine.txt", mimeType: "", buffer });
  await expect(page.locator("#solve-words")).toHaveValue("own");

  await paste(page, "?:tl e ?:dw s/t ?:tw a ?/?:dl r ?:tl i/n ?:dw e ?");
  // The puzzle is drawn as its search begins.
  await expect(page.locator("#solve-figure [data-bonus=tw]")).toHaveCount(1);
  const ends = page.workers().map((worker) => worker.waitForEvent("close"));
  await paste(page, "ca/st");
  await Promise.any(ends);
  await showAnswers(page);
  await expect(answers(page).filter({ hasText: "tsac" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a word far down the list shows its path without scrolling", async ({ page }) => {
    await page.goto(link("solve", BOARD));
    await showAnswers(page);
    const word = button(page, "wax 1");
    await word.tap();
    await expect(page.locator(".peek .lit")).toHaveCount(3);
    await expect(page.locator(".peek")).toBeInViewport({ ratio: 1 });
    await expect(word).toBeInViewport();
  });
});
