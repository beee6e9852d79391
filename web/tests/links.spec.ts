import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PAGE, gridwords } from "./programs";
import { BEE, button, enter, expect, foundWords, link, play, test } from "./support";

const MARKUP = "<img id=marker src=x onerror=alert(1)>";

test("a shared link has the puzzle, and none of its words or folders", async ({ page }) => {
  await play(page, { game: "cube", letters: "ncbcioune" });
  await enter(page, "bunion");
  await expect(foundWords(page)).toHaveCount(1);
  await button(page, "Share").click();
  const shared = await page.locator("#play-link-text").inputValue();
  expect(shared).toMatch(/^gridwords\.html#play=/);
  expect(shared).not.toMatch(/bunion|concubine/);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await play(page, BEE);
  await page.getByText("Your games").click();
  await page.getByLabel("A friend's link").fill(`Try this! ${shared} I got 3`);
  await button(page, "Open").click();
  await expect(page.locator("#play-figure")).toHaveText("NCBCIOUNE");
  await expect(foundWords(page)).toHaveCount(0);
});

for (const view of ["solve", "play"] as const) {
  test(`${view} opens the command's record, and shows no answer`, async ({ page }) => {
    const record = JSON.parse(gridwords("generate --cube --seed 1 --format json")) as {
      answers: string[];
    };
    const longest = record.answers.find((word) => word.length === 9) ?? "";
    await page.goto(link(view, { ...record, answers: [longest] }));
    await expect(page.locator(`#${view}`)).toContainText("1 word");
    expect(await page.locator("main").textContent()).not.toContain(longest);
    expect(await page.locator("#solve-text").inputValue()).not.toContain(longest);
  });

  test(`${view} shows a link's text as text`, async ({ page }) => {
    const entries = [{ entry: "cat", clue: MARKUP }];
    await page.goto(link(view, { game: "wordsearch", board: "cat/xxx", title: MARKUP, entries }));
    await expect(page.locator(`#${view}`)).toContainText("1 word");
    await expect(page.locator(`#${view}-title`)).toHaveText(MARKUP);
    await page.goto(link(view, { game: MARKUP }));
    await expect(page.locator(`#${view}-error`)).toContainText(MARKUP);
    await expect(page.locator("#marker")).toHaveCount(0);
  });

  test(`${view} says what is wrong with a link`, async ({ page }) => {
    const causes = {
      "%7B%22game%22%3A%2": "it is damaged, or was cut short",
      "%7B%22game%22%3A": "the record is cut short",
      ["x".repeat(200_000)]: "it is too long: the limit is 200,000 characters",
    };
    for (const [text, cause] of Object.entries(causes)) {
      await page.goto(`${PAGE}#${view}=${text}`);
      await expect(page.getByText(`This link cannot be opened: ${cause}.`)).toBeVisible();
    }
  });
}

test("a file that was cut short says so", async ({ browser }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/cut.html`, readFileSync(new URL(PAGE)).subarray(0, 2 ** 21));
  const page = await browser.newPage();
  await page.goto(`file://${outputDir}/cut.html`);
  await expect(page.locator("#start-error")).toContainText("It needs the whole file");
  await page.close();
});

test("the notices are in the file", async ({ page }) => {
  await page.goto(PAGE);
  await page.getByText("Licences and credits").click();
  for (const notice of ["Kevin Atkinson", "J Ross Beresford", "WordNet", "wasm-bindgen"]) {
    await expect(page.locator("footer pre")).toContainText(notice);
  }
});
