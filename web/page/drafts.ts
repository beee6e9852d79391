// What has been typed into a view outlasts a reload. A phone may reload a tab whenever its owner
// looks at another app. Nothing here outlasts the tab, so it is not a stored format.

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What `current` gave when this tab last left the page, if it has. */
export function draft<Value>(name: string, current: () => Value): Value | undefined {
  const key = `gridwords:draft:${name}`;
  // This is the last event that a page can count on, whether it is left, reloaded or hidden.
  document.addEventListener("visibilitychange", () => {
    unlessRefused(() => sessionStorage.setItem(key, JSON.stringify(current())));
  });
  return unlessRefused(() => JSON.parse(sessionStorage.getItem(key) ?? "") as Value);
}

export function keepDraftOf(field: Field): void {
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    field.checked = draft(field.id, () => field.checked) ?? field.checked;
  } else {
    field.value = draft(field.id, () => field.value) ?? field.value;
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
