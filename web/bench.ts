// Times the page on a slow processor: `npm --prefix web run bench`, after web/build.
//
// It slows the processor four times in two ways. Chromium's own throttle is the usual one, but it
// spares the worker in which the library runs. So a brake also stops the whole browser for three
// milliseconds in every four.

import { Worker } from "node:worker_threads";
import { type Page, chromium } from "@playwright/test";
import { CHROMIUM, PAGE } from "./tests/programs";

const RUNS = 11;

/** The board that has most words. Each keystroke changes its first tile. */
const RICHEST = "perslatgsineters";

/** For a thread of its own, whose waits are finer than a timer's. */
const BRAKE = `
  const group = -require("node:worker_threads").workerData;
  const wait = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  for (;;) {
    process.kill(group, "SIGSTOP");
    wait(3);
    process.kill(group, "SIGCONT");
    wait(1);
  }`;

const server = await chromium.launchServer(CHROMIUM);
const browser = await chromium.connect(server.wsEndpoint());

async function median(measure: () => Promise<number>): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return times.sort((one, other) => one - other)[RUNS >> 1] ?? NaN;
}

/** Each page has a profile of its own, so nothing is cached. */
async function inNewPage(throttle: number, use: (page: Page) => Promise<number>): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 360, height: 680 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: throttle });
  const result = await use(page);
  await page.close();
  return result;
}

/** How long a fixed sum takes, to tell how much the page has really been slowed. */
function timeSum(page: Page): Promise<number> {
  return page.evaluate(() => {
    const start = performance.now();
    let sum = 0;
    for (let step = 0; step < 3e7; step++) sum += Math.sqrt(step);
    return sum > 0 ? performance.now() - start : NaN;
  });
}

/** From the start of loading to the first frame that has `selector`. */
async function timeLoad(page: Page, address: string, selector: string): Promise<number> {
  await page.addInitScript((selector) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => console.log(performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true });
  }, selector);
  const message = page.waitForEvent("console", (it) => it.type() === "log");
  await page.goto(address);
  return Number((await message).text());
}

/** From a key going down to the end of the first frame that has its answers. */
async function timeKeystrokes(page: Page): Promise<number> {
  await page.goto(PAGE);
  await page.locator("#solve-figure input").first().waitFor();
  await page.locator("#solve-text").fill(RICHEST);
  await page.getByRole("radio", { name: "Answers" }).check();
  await page.locator("#solve-more").waitFor();
  await page.evaluate(() => {
    let start = 0;
    addEventListener("keydown", (event) => (start = event.timeStamp));
    new MutationObserver(() => {
      requestAnimationFrame(() => setTimeout(() => console.log(performance.now() - start)));
    }).observe(document.querySelector("#solve-groups") ?? document, { childList: true });
  });

  let count = 0;
  return median(async () => {
    await page.locator("#solve-figure input").first().focus();
    // A typist's pause, in which the browser finishes with the last key.
    await page.waitForTimeout(500);
    const message = page.waitForEvent("console");
    await page.keyboard.press(count++ % 2 === 0 ? "d" : "p");
    return Number((await message).text());
  });
}

async function measureAll(throttle: number): Promise<Record<string, number>> {
  const load = (address: string, selector: string): Promise<number> =>
    median(() => inNewPage(throttle, (page) => timeLoad(page, address, selector)));
  return {
    "a fixed sum": await inNewPage(throttle, (page) => median(() => timeSum(page))),
    "an empty page": await load("data:text/html,<p>", "p"),
    "tiles to type in": await load(PAGE, "#solve-figure input"),
    "a link's hints": await load(`${PAGE}#solve={"board":"${RICHEST}"}`, "#solve-hints table"),
    "today's bee": await load(`${PAGE}#play`, "#play-figure button"),
    "a keystroke": await inNewPage(throttle, timeKeystrokes),
  };
}

const plain = await measureAll(1);
const throttled = await measureAll(4);
const brake = new Worker(BRAKE, { eval: true, workerData: server.process().pid });
const braked = await measureAll(1);
await brake.terminate();
await server.kill();

console.log("Milliseconds, and how many times as long as at full speed:");
const rows = Object.entries(plain).map(([work, time]) => {
  const cell = (slowed = NaN): string => `${slowed.toFixed(0)} (${(slowed / time).toFixed(1)})`;
  const row = {
    plain: Math.round(time),
    throttled: cell(throttled[work]),
    braked: cell(braked[work]),
  };
  return [work, row] as const;
});
console.table(Object.fromEntries(rows));
