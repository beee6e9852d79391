// The worker's side of engine.ts. It is sent the packed library to compile, or else the compiled
// library and then calls.

import { Engine, initSync } from "#engine";
import type { Call, Reply } from "./engine";

let engine: Engine | undefined;

async function compile(base64: string): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

function answer({ id, method, args }: Call): Reply {
  try {
    const methods = engine as unknown as Record<Call["method"], (...args: unknown[]) => unknown>;
    return { id, value: methods[method](...args) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { id, error: message, hasCrashed: error instanceof WebAssembly.RuntimeError };
  }
}

addEventListener("message", ({ data }: MessageEvent<string | WebAssembly.Module | Call>) => {
  if (typeof data === "string") {
    compile(data).then((module) => postMessage(module), reportError);
  } else if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    engine = new Engine();
  } else {
    postMessage(answer(data));
  }
});
