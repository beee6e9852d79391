// Solve's choice of words: a built-in list, a file of the user's, or whatever a record asks for.

import { byId, find, messageOf, setText } from "./dom";
import { Remote } from "./engine";

/** The library refuses a longer list too, but only once all of it is in memory. */
const MAX_MEBIBYTES = 256;

export class WordListChoice {
  readonly field = find("solve-words", HTMLSelectElement);
  /** It has a worker of its own, so that typing does not interrupt a long list. */
  private readonly compiler = new Remote();
  private compiled: Uint8Array | undefined;

  constructor(private readonly onChange: () => void) {
    this.field.addEventListener("input", onChange);
    const fileField = find("solve-file", HTMLInputElement);
    fileField.addEventListener("change", () => {
      const file = fileField.files?.[0];
      // Choosing the same file again, once it has been mended, must be a change too.
      fileField.value = "";
      if (file) this.load(file);
    });
  }

  /** The user's list as a compiled dictionary, if that is the choice. */
  get ownList(): Uint8Array | undefined {
    return this.field.value === "own" ? this.compiled : undefined;
  }

  /** Offers and chooses the words of a record, or goes back to English once there is none. */
  followRecord(hasRecord: boolean): void {
    if (hasRecord) this.field.value = "recorded";
    else if (this.field.value === "recorded") this.field.value = "english";
    this.offer("recorded", hasRecord);
  }

  private offer(value: string, isOffered: boolean): void {
    const option = [...this.field.options].find((it) => it.value === value);
    if (option) option.hidden = option.disabled = !isOffered;
  }

  private load(file: File): void {
    const tell = (text: string, tone: "note" | "error"): void => {
      setText("solve-file-note", `${file.name}: ${text}`);
      byId("solve-file-note").className = tone;
    };
    tell("reading…", "note");
    void this.compiler.replaceJob(
      async (isWanted) => {
        if (file.size > MAX_MEBIBYTES * 2 ** 20)
          throw new Error(`the limit is ${MAX_MEBIBYTES} MiB`);
        const bytes = new Uint8Array(await file.arrayBuffer());
        const description = await this.compiler.call("compileList", bytes);
        const compiled = await this.compiler.call("compiledList");
        if (!isWanted()) return;
        tell(description, "note");
        this.compiled = compiled;
        this.offer("own", true);
        this.field.value = "own";
        this.onChange();
      },
      (error) => tell(messageOf(error), "error"),
    );
  }
}
