import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/programs";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web/test-results",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // These are long enough for a busy machine. Speed is for bench.ts to measure.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: CHROMIUM, viewport: { width: 1280, height: 760 } },
});
