// What has been typed into a view outlasts a reload. A phone may reload a tab whenever its owner
// looks at another app. Nothing here outlasts the tab, so it is not a stored format.

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Fills `fields` as they were when this tab last left the page, and keeps them for next time. */
export function keepAcrossReloads(fields: Field[]): void {
  withDrafts((storage) => {
    for (const field of fields) restore(field, storage.getItem(keyOf(field)));
  });
  // This is the last event that a page can count on, whether it is left, reloaded or hidden.
  document.addEventListener("visibilitychange", () => {
    withDrafts((storage) => {
      for (const field of fields) storage.setItem(keyOf(field), draftOf(field));
    });
  });
}

function keyOf(field: Field): string {
  return `gridwords:draft:${field.id}`;
}

function isTick(field: Field): field is HTMLInputElement & { type: "checkbox" } {
  return field.type === "checkbox";
}

function draftOf(field: Field): string {
  return isTick(field) ? String(field.checked) : field.value;
}

function restore(field: Field, draft: string | null): void {
  if (draft === null) return;
  if (field instanceof HTMLSelectElement) {
    const option = [...field.options].find(({ value, disabled }) => value === draft && !disabled);
    if (option) option.selected = true;
  } else if (isTick(field)) {
    field.checked = draft === "true";
  } else {
    field.value = draft;
  }
}

function withDrafts(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // Without storage, a reload empties the fields as it does on any page.
  }
}
