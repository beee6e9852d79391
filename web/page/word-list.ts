// Solve's choice of words: a built-in list, a file of the user's, or whatever a record asks for.

import { byId, find, messageOf, setText } from "./dom";
import { draft } from "./drafts";
import { Remote } from "./engine";

/** The library refuses a longer list too, but only once all of it is in memory. */
const MAX_MEBIBYTES = 256;

export class WordListChoice {
  private readonly field = find("solve-words", HTMLSelectElement);
  /** It has a worker of its own, so that typing does not interrupt a long list. */
  private readonly compiler = new Remote();
  private compiled: Uint8Array | undefined;
  /** What the user chose for puzzles of their own. */
  private usual: string = draft("words", () => this.usual) ?? "english";
  private hasRecord = false;

  constructor(private readonly onChange: () => void) {
    this.field.addEventListener("change", () => this.choose(this.field.value));
    const fileField = find("solve-file", HTMLInputElement);
    fileField.addEventListener("change", () => {
      const file = fileField.files?.[0];
      // Choosing the same file again, once it has been mended, must be a change too.
      fileField.value = "";
      if (file) this.load(file);
    });
  }

  get choice(): string {
    return this.field.value;
  }

  /** The user's list as a compiled dictionary, if that is the choice. */
  ownList(): Uint8Array | undefined {
    if (this.choice !== "own") return undefined;
    if (!this.compiled) throw new Error("load your word list again, or choose another");
    return this.compiled;
  }

  /** Chooses the words of a record, or else the user's usual ones. */
  followRecord(hasRecord: boolean): void {
    this.hasRecord = hasRecord;
    this.show(hasRecord ? "recorded" : this.usual);
  }

  private choose(choice: string): void {
    if (!this.hasRecord) this.usual = choice;
    this.show(choice);
    this.onChange();
  }

  private show(choice: string): void {
    for (const option of this.field.options) {
      if (option.value === "recorded") option.hidden = !this.hasRecord;
      if (option.value === "own") option.hidden = !this.compiled && choice !== "own";
      option.disabled = option.hidden === true;
    }
    this.field.value = choice;
    // The field is usually folded away, so its heading tells of a choice that changes the answers.
    const isPlain = choice === "english" || choice === "recorded";
    setText("solve-words-note", isPlain ? "" : (this.field.selectedOptions[0]?.text ?? ""));
  }

  private load(file: File): void {
    const tell = (text: string, tone: "note" | "error"): void => {
      setText("solve-file-note", `${file.name}: ${text}`);
      byId("solve-file-note").className = tone;
    };
    tell("reading…", "note");
    this.compiler.replaceJob(
      async (isWanted) => {
        if (file.size > MAX_MEBIBYTES * 2 ** 20)
          throw new Error(`the limit is ${MAX_MEBIBYTES} MiB`);
        const bytes = new Uint8Array(await file.arrayBuffer());
        if (!isWanted()) return;
        const description = await this.compiler.call("compileList", bytes);
        const compiled = await this.compiler.call("compiledList");
        if (!isWanted()) return;
        tell(description, "note");
        this.compiled = compiled;
        this.choose("own");
      },
      (error) => tell(messageOf(error), "error"),
    );
  }
}
