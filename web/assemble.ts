// The last step of web/build: puts the scripts, the styles, the engine and the notices in one file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { Engine, initSync } from "#engine";

const OUT = "target/web";
const NOTICES = ["LICENSE", "dictionaries/NOTICE", `${OUT}/crates.txt`];

function bundled(entry: string, define: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    define,
    target: ["chrome111", "firefox115", "safari16.4"],
  });
  return outputFiles.map((file) => file.text).join("");
}

function asHtml(path: string): string {
  return readFileSync(path, "utf8").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

const library = readFileSync(`${OUT}/engine/engine_bg.wasm`);
initSync({ module: library });
const script = bundled("web/page/main.ts", {
  WORKER_SOURCE: JSON.stringify(bundled("web/page/worker.ts")),
  BUILT_GAMES: JSON.stringify(new Engine().games()),
});
const packed = gzipSync(library, { level: 9 }).toString("base64");

// The browser runs only this script, and lets nothing reach the network.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src data:",
  "form-action 'none'",
  "base-uri 'none'",
];

const parts: Record<string, string> = {
  policy: policy.join("; "),
  style: `<style>${bundled("web/page/style.css")}</style>`,
  notices: NOTICES.map(asHtml).join("\n\n"),
  script: `<script>${script}</script>`,
  engine: `<script id="engine" type="application/gzip">${packed}</script>`,
};
const page = readFileSync("web/page/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (mark) => {
  const part = parts[mark.slice(2, -2)];
  if (part === undefined) throw new Error(`there is nothing for ${mark}`);
  return part;
});
writeFileSync(`${OUT}/gridwords.html`, page);
