// The library, running in a worker so that no search can freeze the page.
//
// A search cannot be interrupted. So one that is no longer wanted is ended with its worker, and
// the next call starts another, which knows nothing that the last was told.

import type { Engine, GameChoice } from "#engine";
import { byId } from "./dom";

/** The bundled text of worker.ts. */
declare const WORKER_SOURCE: string;

/** What `Engine.games` gave when the page was built, so that no view has to wait for it. */
declare const BUILT_GAMES: GameChoice[];
export const GAMES = BUILT_GAMES;

/** How long an unwanted job may go on. Most end sooner than a new worker would start. */
const PATIENCE_MS = 150;

type Method = Exclude<Extract<keyof Engine, string>, "free">;

export interface Call {
  id: number;
  method: Method;
  args: unknown[];
}

export type Reply =
  { id: number; value: unknown } | { id: number; error: string; hasCrashed: boolean };

interface Waiter {
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
}

async function compile(): Promise<WebAssembly.Module> {
  // It comes last in the file, so that the rest of the page can be shown while it is read.
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const text = atob(byId("engine").textContent);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

/** It is rejected in a browser that is too old. */
export const library = compile();
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Remote {
  private worker: Worker | undefined;
  private readonly waiters = new Map<number, Waiter>();
  private callCount = 0;
  private jobCount = 0;
  private job: Promise<void> | undefined;

  /** Starts its worker ahead of the first call. */
  prepare(): void {
    this.worker ??= this.start();
  }

  /** Calls are answered in order. An error of the library's rejects with its message. */
  async call<Name extends Method>(
    method: Name,
    ...args: Parameters<Engine[Name]>
  ): Promise<ReturnType<Engine[Name]>> {
    const worker = (this.worker ??= this.start());
    const id = this.callCount++;
    const value = await new Promise((resolve, reject) => {
      this.waiters.set(id, { resolve, reject });
      library.then(() => worker.postMessage({ id, method, args } satisfies Call), reject);
    });
    return value as ReturnType<Engine[Name]>;
  }

  /**
   * Runs `job` in place of any earlier one. After each call that it awaits, it must ask `isWanted`
   * before it shows anything. Only the error of a job that is still wanted goes to `fail`.
   */
  async replaceJob(
    job: (isWanted: () => boolean) => Promise<void>,
    fail: (error: unknown) => void,
  ): Promise<void> {
    const number = ++this.jobCount;
    const isWanted = (): boolean => number === this.jobCount;
    const earlier = this.job;
    if (earlier) {
      await Promise.race([earlier, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      if (this.job === earlier) this.stop("the search was stopped");
      if (!isWanted()) return;
    }
    const running = job(isWanted)
      .catch((error: unknown) => {
        if (isWanted()) fail(error);
      })
      .finally(() => {
        if (this.job === running) this.job = undefined;
      });
    this.job = running;
    await running;
  }

  private start(): Worker {
    const worker = new Worker(workerAddress);
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => this.receive(data));
    worker.addEventListener("error", () => this.stop("this browser cannot run the solver"));
    library.then((module) => worker.postMessage(module), console.error);
    return worker;
  }

  private receive(reply: Reply): void {
    if ("hasCrashed" in reply && reply.hasCrashed) {
      this.stop("the solver failed, perhaps for lack of memory: reload the page");
      return;
    }
    const waiter = this.waiters.get(reply.id);
    this.waiters.delete(reply.id);
    if ("error" in reply) waiter?.reject(new Error(reply.error));
    else waiter?.resolve(reply.value);
  }

  private stop(cause: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.job = undefined;
    for (const waiter of this.waiters.values()) waiter.reject(new Error(cause));
    this.waiters.clear();
  }
}
