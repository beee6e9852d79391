// Solve's choice of words: a built-in list, a file of the user's, or whatever a record asks for.

import { byId, find, messageOf, setText } from "./dom";
import { Remote } from "./engine";
import type { Work } from "./work";

/** The library refuses a longer list too, but only once all of it is in memory. */
const MAX_MEBIBYTES = 256;

export class WordListChoice {
  private readonly field = find("solve-words", HTMLSelectElement);
  /** It has a worker of its own, so that typing does not interrupt a long list. */
  private readonly compiler = new Remote();
  private compiled: Uint8Array | undefined;

  constructor(private readonly onChoose: (words: string) => void) {
    this.field.addEventListener("change", () => onChoose(this.field.value));
    const fileField = find("solve-file", HTMLInputElement);
    fileField.addEventListener("change", () => {
      const file = fileField.files?.[0];
      // Choosing the same file again, once it has been mended, must be a change too.
      fileField.value = "";
      if (file) this.load(file);
    });
  }

  /** The user's list as a compiled dictionary. */
  ownList(): Uint8Array {
    if (!this.compiled) throw new Error("load your word list again, or choose another");
    return this.compiled;
  }

  show({ words, isLink, minLength }: Work): void {
    for (const option of this.field.options) {
      if (option.value === "recorded") option.hidden = !isLink;
      if (option.value === "own") option.hidden = !this.compiled && words !== "own";
      option.disabled = option.hidden === true;
    }
    this.field.value = words;

    // These fields are usually folded away, so their heading tells of what changes the answers.
    const notes = [];
    if (words !== "english" && words !== "recorded")
      notes.push(this.field.selectedOptions[0]?.text);
    if (minLength !== "") notes.push(`from ${minLength} letters`);
    setText("solve-words-note", notes.join("; "));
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
        tell(`${description}. Each game has its own choice of list.`, "note");
        this.compiled = compiled;
        this.onChoose("own");
      },
      (error) => tell(messageOf(error), "error"),
    );
  }
}
