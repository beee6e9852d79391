import type { Page } from "@playwright/test";

export const text = (page: Page) => page.locator("#solve-text");
export const paste = (page: Page, letters: string) => text(page).fill(letters);
export const summary = (page: Page) => page.locator("#solve-summary");
export const answers = (page: Page) => page.locator("#solve-groups bdi");
export const showAnswers = (page: Page) => page.getByRole("radio", { name: "Answers" }).check();

export async function typeTiles(page: Page, letters: string) {
  await page.locator("#solve-figure input").first().focus();
  await page.keyboard.type(letters);
}
