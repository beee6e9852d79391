import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PAGE, gridwords } from "./programs";
import { button, expect, test } from "./support";

const SEED = 7;
const LIST = "prey - a hunted animal\nhabitat - where it lives\nburrow - a <b>hole</b>\n";

const list = (page: Page) => page.locator("#make-list");
const sheets = (page: Page) => page.frameLocator("#make-pages").locator("body");

async function saved(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript((seed) => (Math.random = () => seed / 2 ** 32), SEED);
  await page.goto(`${PAGE}#make`);
});

test("a class set is the command's", async ({ page }) => {
  await page.getByLabel("Title").fill("Nature");
  await list(page).fill(LIST);
  await page.locator("#make-difficulty").selectOption("hard");
  await page.getByLabel("Shape").selectOption("heart");
  await page.getByLabel("Copies").fill("3");
  await page.getByLabel("Name and date").check();

  const options = `--seed ${SEED} --directions hard --shape heart -n 3 --name-line --format html`;
  expect(await saved(page)).toBe(gridwords(`wordsearch ${options}`, `# Nature\n${LIST}`));
  await expect(sheets(page)).toContainText("a <b>hole</b>");
  await expect(page.locator("#make-notes")).toHaveText("4 pages");
});

for (const [game, option] of Object.entries({ cube: " --cube", bee: " --bee", boggle: "" })) {
  test(`a set of ${game} is the command's`, async ({ page }) => {
    await page.locator("#make-game").selectOption(game);
    await page.getByLabel("Puzzles").fill("4");
    const records = gridwords(`generate${option} -n 4 --seed ${SEED} --clean --format json`);
    expect(await saved(page)).toBe(gridwords("print", records));
  });
}

const WAYS_TO_PRINT = {
  Print: (page: Page) => button(page, "Print").click(),
  "Ctrl-P": (page: Page) => page.keyboard.press("Control+p"),
};

for (const [way, print] of Object.entries(WAYS_TO_PRINT)) {
  test(`${way} prints the pages with their key, and not the form`, async ({ page }) => {
    await list(page).fill(LIST);
    await expect(button(page, "Print")).toBeEnabled();
    const printed = await page.locator("#make-pages").evaluateHandle((frame: HTMLIFrameElement) => {
      const texts: string[] = [];
      const pages = frame.contentWindow;
      pages?.addEventListener("beforeprint", () => texts.push(pages.document.body.textContent));
      return texts;
    });
    await print(page);
    const sheet = expect.stringMatching(/a hunted animal[^]*habitat/);
    await expect.poll(() => printed.jsonValue()).toEqual([sheet]);
  });
}

test("a reload makes the same pages", async ({ page }) => {
  await list(page).fill(LIST);
  await page.getByLabel("Large print").check();
  const before = await saved(page);
  await page.addInitScript(() => (Math.random = () => 0.5));
  await page.reload();
  expect(await saved(page)).toBe(before);
});

test("two columns from a spreadsheet have clues under the heading that the page advises", async ({
  page,
}) => {
  await list(page).fill("# Pets\nperro\tdog\ngato\tcat");
  await expect(page.locator("#make-error")).toContainText("Line 2");
  const heading = (await page.locator("#make kbd").allInnerTexts()).join("\t");
  await list(page).fill(`# Pets\n${heading}\nperro\tdog\ngato\tcat`);
  await page.getByLabel("Headings in").selectOption("es");
  const options = `--seed ${SEED} --lang es --format html`;
  expect(await saved(page)).toBe(
    gridwords(`wordsearch ${options}`, "# Pets\nperro - dog\ngato - cat"),
  );
});

test("each bad line is named, and the list stays", async ({ page }) => {
  await list(page).fill("cat\nr2d2\ndog\na");
  await expect(list(page)).toHaveAccessibleDescription(/^Line 2: .*"r2d2".* Line 4: .*"a"/);
  await expect(button(page, "Print")).toBeDisabled();
  await page.reload();
  await expect(list(page)).toHaveValue("cat\nr2d2\ndog\na");
  await expect(page.locator("#make-error")).toContainText("r2d2");
});
