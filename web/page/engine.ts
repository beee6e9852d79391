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

export function gameNamed(name: string): GameChoice {
  const game = GAMES.find((it) => it.name === name);
  if (!game) throw new Error(`there is no game called ${name}`);
  return game;
}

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

/** After each call that it awaits, it must ask `isWanted` before it shows anything. */
type Job = (isWanted: () => boolean) => Promise<void>;

/** It is given the error of a job that is still wanted. */
type Fail = (error: unknown) => void;

interface Waiter {
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
}

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** A worker unpacks and compiles it, so the page can be typed in meanwhile. */
export const library = new Promise<WebAssembly.Module>((resolve, reject) => {
  const worker = new Worker(workerAddress);
  worker.addEventListener("error", ({ message }) => reject(new Error(message)));
  worker.addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module>) => {
    resolve(data);
    worker.terminate();
  });
  // It comes last in the file, so that the rest of the page is shown while it is read.
  addEventListener("DOMContentLoaded", () => worker.postMessage(byId("engine").textContent));
});

export class Remote {
  private worker: Worker | undefined;
  private readonly waiters = new Map<number, Waiter>();
  private callCount = 0;
  private jobCount = 0;
  private queue = Promise.resolve();
  private running: Job | undefined;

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

  /** Makes any job unwanted, and ends it if it does not soon finish. */
  dropJob(): void {
    this.jobCount += 1;
    const dropped = this.running;
    setTimeout(() => {
      if (dropped && this.running === dropped) this.stop("the search was stopped");
    }, PATIENCE_MS);
  }

  replaceJob(job: Job, fail: Fail): void {
    this.dropJob();
    this.followJob(job, fail);
  }

  /** Runs `job` once any earlier one has finished, unless a later one has come by then. */
  followJob(job: Job, fail: Fail): void {
    const number = ++this.jobCount;
    const isWanted = (): boolean => number === this.jobCount;
    this.queue = this.queue.then(async () => {
      if (!isWanted()) return;
      this.running = job;
      await job(isWanted).catch((error: unknown) => {
        if (isWanted()) fail(error);
      });
      this.running = undefined;
    });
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
    for (const waiter of this.waiters.values()) waiter.reject(new Error(cause));
    this.waiters.clear();
  }
}
