import type { Page } from "@playwright/test";
import { PAGE, gridwords, linesOf } from "./programs";
import { BEE, BOARD, BOX, PHONE, WORD_SEARCH } from "./support";
import { agree, button, drag, enter, expect, foundWords, play, tap, test, tile } from "./support";

const message = (page: Page) => page.locator("#play-message");
const line = (page: Page) => page.getByLabel("Your word");

function recordInAddress(page: Page) {
  return decodeURIComponent(new URL(page.url()).hash.replace("#play=", ""));
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("a board is played by dragging and tapping", async ({ page }) => {
    await play(page, BOARD);
    await expect(tile(page, 0)).toBeHidden();
    await button(page, "Start").tap();

    await drag(page, 4, 5, 10, 6, 3);
    await expect(message(page)).toHaveText("Amble: 2 points");
    // The finger goes on to B, and draws back.
    await drag(page, 6, 2, 5, 10, 5, 8);
    await expect(message(page)).toHaveText("Lime: 1 point");

    // A tile that is out of reach begins another word.
    await tap(page, 0, 9, 12, 13, 14);
    await button(page, "Delete").tap();
    await expect(line(page)).toHaveValue("was");
    await button(page, "Enter").tap();
    await expect(foundWords(page)).toHaveText(["was", "lime", "amble"]);
  });

  test("a bee's letters serve again, wherever they are shuffled", async ({ page }) => {
    await play(page, BEE);
    await button(page, "Shuffle").tap();
    await tap(page, 6, 3, 6, 1, 4, 3, 0);
    await button(page, "Enter").tap();
    await expect(message(page)).toContainText("Titanic: 7 points");
  });

  test("a slide across a bee takes only its first letter", async ({ page }) => {
    await play(page, BEE);
    await drag(page, 1, 4);
    await expect(line(page)).toHaveValue("a");
  });

  test("an anagram is dragged around its ring", async ({ page }) => {
    await play(page, { game: "anagram", letters: "plates" });
    await drag(page, 0, 2, 5, 3);
    await expect(foundWords(page)).toHaveText(["past"]);
  });

  test("a box says why a letter cannot come next", async ({ page }) => {
    await play(page, BOX);
    await tap(page, 8, 0, 9, 6);
    await expect(line(page)).toHaveValue("blow");
    await tap(page, 7);
    await expect(message(page)).toHaveText("The next letter must be on another side");
    await button(page, "Enter").tap();
    await expect(foundWords(page)).toHaveText(["blow"]);
  });

  test("a word search takes a drag or a word's two ends", async ({ page }) => {
    await play(page, WORD_SEARCH);
    await expect(page.locator(".entries li")).toHaveText(["Cat", "Cow", "it barks"]);
    await drag(page, 0, 10);
    await tap(page, 12, 14);
    await expect(page.locator(".entries s")).toHaveText(["Cow, found", "Dog, found"]);
    await drag(page, 2, 0);
    await expect(page.locator("#play-end-title")).toHaveText("Well done! 3 of 3 words");
  });

  test("today's bee has hints", async ({ page }) => {
    await page.goto(`${PAGE}#play`);
    await page.locator("#play-hints-box summary").tap();
    const { counted } = JSON.parse(gridwords("bee --format json", recordInAddress(page))) as {
      counted: { count: number };
    };
    await expect(page.locator("#play-hints tfoot td").last()).toHaveText(String(counted.count));
  });
});

test.describe("by keyboard", () => {
  test("typing lights the tiles, and each word gets its verdict", async ({ page }) => {
    await play(page, BEE);
    await page.keyboard.type("cab");
    await expect(page.locator("#play-figure .lit")).toHaveText(["C", "A", "B"]);
    await enter(page, "inet");
    await expect(message(page)).toContainText("Cabinet: 14 points, a pangram!");
    await enter(page, "beat");
    await expect(message(page)).toHaveText("Beat: it needs the centre letter");
    await enter(page, "acne", "CABINET");
    await expect(message(page)).toHaveText("Cabinet: already found");
    await expect(foundWords(page)).toHaveText(["acne", "cabinet"]);
  });

  test("a box fills in the next letter, and takes a word back", async ({ page }) => {
    await play(page, BOX);
    await enter(page, "blows");
    await expect(line(page)).toHaveValue("s");
    await button(page, "Take back").press("Enter");
    await expect(line(page)).toHaveValue("");
    await enter(page, "blowflies");
    await expect(line(page)).toHaveValue("s");
    await enter(page, "sumac");
    await expect(page.locator("#play-score")).toHaveText("Solved in 2 words");
    await page.reload();
    await expect(foundWords(page)).toHaveText(["blowflies", "sumac"]);
  });

  test("the arrow keys reach every tile of a word search", async ({ page }) => {
    await play(page, WORD_SEARCH);
    await button(page, "New").focus();
    for (const key of ["Tab", "Enter", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"]) {
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
    await expect(message(page)).toHaveText("Cow: yes");
  });
});

test("a Hebrew word search begins on the right, as it does on paper", async ({ page }) => {
  await play(page, { game: "wordsearch", board: "ילד/אבג", entries: ["ילד"] });
  const [first, second] = [await tile(page, 0).boundingBox(), await tile(page, 1).boundingBox()];
  expect(first?.x).toBeGreaterThan(second?.x ?? Infinity);
});

test("Enter after a click on New and on tiles enters the word", async ({ page }) => {
  await play(page, BEE);
  await button(page, "New").click();
  await tile(page, 0).click();
  await expect(line(page)).not.toHaveValue("");
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("too short");
});

const COMMANDS = { big: "boggle", ruzzle: "boggle", anagram: "anagram", cube: "cube", bee: "bee" };

for (const [game, command] of Object.entries(COMMANDS)) {
  test(`a new ${game} is complete with the command's answers`, async ({ page }) => {
    await page.addInitScript(() => (Math.random = () => 0.5));
    await play(page, WORD_SEARCH);
    await page.locator("#play-game").selectOption(game);
    await button(page, "New").click();
    await expect(page.locator("#play-table")).toBeVisible();
    if (command === "boggle") await button(page, "Play without the clock").click();

    const words = linesOf(`${command} -d standard --clean`, recordInAddress(page));
    const WORDS_A_LINE = 25;
    while (words.length > 0) {
      await line(page).fill(words.splice(0, WORDS_A_LINE).join(" "));
      await line(page).press("Enter");
    }
    await expect(page.locator("#play-end-title")).toContainText("Well done!");
  });
}

test("today's puzzle lasts until midnight UTC", async ({ page }) => {
  const recordAt = async (time: string) => {
    await page.clock.setFixedTime(time);
    await button(page, "Today's").click();
    await expect(page.locator("#play-table")).toBeVisible();
    return JSON.parse(recordInAddress(page)) as { letters: string; title: string };
  };
  await play(page, BEE);
  const early = await recordAt("2027-03-01T00:00:00Z");
  expect(early.title).toBe("Spelling bee, 1 Mar");
  expect(await recordAt("2027-03-01T23:59:59Z")).toEqual(early);
  expect((await recordAt("2027-03-02T00:00:00Z")).letters).not.toBe(early.letters);
});

test("the clock waits while the board is hidden, and ends the game", async ({ page }) => {
  await page.clock.install();
  await play(page, BOARD);
  await button(page, "Start").click();
  await page.clock.fastForward("01:00");
  await page.locator("#play-clock").click();
  await expect(tile(page, 0)).toBeHidden();
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect(page.locator("#play-veil-text")).toContainText(/You have (2:00|1:[345]\d) /);

  await button(page, "Carry on").click();
  await page.clock.fastForward("02:00");
  await expect(page.locator("#play-end-title")).toContainText("Time is up.");
  await expect(page.locator("#play-missed")).toContainText("amble");
  await expect(line(page)).toBeHidden();
});

test("finishing and starting again ask first", async ({ page }) => {
  await play(page, BEE);
  await enter(page, "acne");
  await button(page, "Finish and see answers").click();
  await expect(page.locator("#play-end")).toBeHidden();
  agree(page);
  await button(page, "Finish and see answers").click();
  await expect(page.locator("#play-missed")).toContainText("cabinet");

  await button(page, "Play it again").click();
  await expect(foundWords(page)).toHaveText(["acne"]);
  agree(page);
  await button(page, "Play it again").click();
  await expect(line(page)).toBeVisible();
  await expect(foundWords(page)).toHaveCount(0);
});
