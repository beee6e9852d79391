// The worker's side of engine.ts. Its first message is the compiled library, and the rest are calls.

import { Engine, initSync } from "#engine";
import type { Call, Reply } from "./engine";

let engine: Engine | undefined;

function answer({ id, method, args }: Call): Reply {
  try {
    const methods = engine as unknown as Record<Call["method"], (...args: unknown[]) => unknown>;
    return { id, value: methods[method](...args) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { id, error: message, hasCrashed: error instanceof WebAssembly.RuntimeError };
  }
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    engine = new Engine();
  } else {
    postMessage(answer(data));
  }
});
