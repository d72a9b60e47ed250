// Reading a form, and filling one in from the map.

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => /** @type {HTMLInputElement[]} */ ([...form.elements]);

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function valueOf(form, name) {
  const fields = fieldsOf(form).filter((field) => field.name === name);
  const ticked = fields.filter((field) => field.checked).map((field) => field.value);
  if (fields[0].type !== "checkbox") return fields[0].value;
  return "flag" in fields[0].dataset ? ticked.length > 0 : ticked;
}

/** @param {HTMLFormElement} form */
export function valuesOf(form) {
  const names = fieldsOf(form).filter((field) => field.name && !field.disabled).map((field) => field.name);
  return Object.fromEntries(names.map((name) => [name, valueOf(form, name)]));
}

/**
 * A click on the map ticks that name, or else puts it in the first list that is empty, or else in the last.
 * @param {HTMLElement} panel
 * @param {string} name
 */
export function pick(panel, name) {
  const form = panel.querySelector("form[data-picks]");
  if (!form) return;
  const tick = [...form.querySelectorAll("input")].findLast((box) => box.type === "checkbox" && box.value === name);
  const lists = [...form.querySelectorAll("select")].filter((list) => [...list].some((each) => each.value === name));
  const list = lists.find((each) => !each.value) ?? lists.at(-1);
  if (tick) tick.click();
  else if (list) list.value = name;
  (tick ?? list)?.focus({ preventScroll: true });
}
