// What has been typed into a view outlasts a reload. A phone may reload a tab whenever its owner
// looks at another app. Nothing here outlasts the tab, so it is not a stored format.

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const PREFIX = "gridwords:draft:";

/** Keeps what `current` gives whenever this tab leaves the page. */
export function keepDraft(name: string, current: () => unknown): void {
  // This is the last event that a page can count on, whether it is left, reloaded or hidden.
  document.addEventListener("visibilitychange", () => {
    unlessRefused(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(current())));
  });
}

/** What was last kept under `name`, or else `fresh`. */
export function lastDraft<Value>(name: string, fresh: Value): Value {
  const text = unlessRefused(() => sessionStorage.getItem(PREFIX + name));
  return text ? (JSON.parse(text) as Value) : fresh;
}

/** Fills `field` as it was, and keeps it from now on. */
export function restoreField(field: Field): void {
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    field.checked = lastDraft(field.id, field.checked);
    keepDraft(field.id, () => field.checked);
  } else {
    field.value = lastDraft(field.id, field.value);
    keepDraft(field.id, () => field.value);
  }
}

/** Even naming its storage throws in a browser that refuses it. */
export function unlessRefused<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
