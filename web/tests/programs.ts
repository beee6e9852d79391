// Where the page, the browser and the command are.

import { execFileSync } from "node:child_process";

const TARGET = new URL("../../target/", import.meta.url);

export const PAGE = new URL("web/gridwords.html", TARGET).href;

export const CHROMIUM = {
  executablePath:
    process.env.CHROME_PATH ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
};

/** What the command prints. The spaces of `args` part its arguments. */
export function gridwords(args: string, input = ""): string {
  const options = {
    cwd: new URL("debug", TARGET),
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 24,
  } as const;
  return execFileSync("./gridwords", args.split(" "), options);
}

export function linesOf(args: string, input = ""): string[] {
  return gridwords(args, input).trimEnd().split("\n");
}
