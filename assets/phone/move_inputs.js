// @ts-check
// One move as a button, or as a form if it takes an amount or a text.

import { button, dot, field, form, h, minusButton, select } from "./dom.js";
import { forgetTyped, keepTyped, typedFor } from "./typing.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {(fields: { amount?: number, text?: string }) => Promise<boolean>} Make
 */

const FIRST_AMOUNT = 10;
const LONGEST_SLIDER = 1000;

/** @param {Control} control */
const labelOf = (control) => (control.proxy ? `${control.proxy}: ${control.label}` : control.label);

/** @param {Control} control */
function caption({ button: name, ...control }) {
  const marked = control.seat != null && (control.proxy || control.group);
  // On a phone, “ANSWER” above “Dispute” would read as the way to answer.
  return [
    name && name !== "ANSWER" && !control.group && h("small", {}, name),
    h("span", {}, marked && dot(control.seat), labelOf(control)),
  ];
}

/** @param {Control} control */
function lookOf(control) {
  const byWord = { yes: "CORRECT", no: "WRONG" }[control.word ?? ""];
  return control.group || control.menu ? "plain" : `move.${control.button || byWord || "own"}`;
}

/** @type {(control: Control, make: Make) => HTMLElement} */
export function moveButton(control, make) {
  return button(lookOf(control), caption(control), () => {
    // Under a heading that trails off, a label is only the end of the sentence.
    const start = control.group?.endsWith("…") ? `${control.group.slice(0, -1)} ` : "";
    if (!control.menu || confirm(`${start}${control.label}?`)) make({});
  });
}

/** @type {(control: Control, make: Make, ticket: string) => HTMLElement} With a ticket, what is typed is kept. */
export function moveForm(control, make, ticket) {
  const { amounts, blank } = control;
  const amount = amounts && amountInput(amounts, control);
  const text = blank && textInput(blank);
  const submit = async () => {
    if (!(await make({ amount: amount?.value(), text: text?.value ?? "" }))) return;
    element.reset();
    forgetTyped(ticket);
    if (control.seat != null) element.closest("details")?.removeAttribute("open");
  };
  const save = control.menu && h("button.plain", { "aria-label": `Save: ${labelOf(control)}` }, "Save");
  const typed = blank && field(`${blank.prompt}${blank.optional ? " (optional)" : ""}`, text);
  const element =
    save && !(amount && blank)
      ? form(submit, h(".inline", {}, amount?.element ?? typed, save))
      : form(
          submit,
          amount?.element,
          text && blank.numeric ? h(".inline", {}, typed, minusButton(text)) : typed,
          save || h(`button.${lookOf(control)}`, {}, caption(control)),
        );
  for (const input of ticket ? element.querySelectorAll("input") : []) {
    if (typedFor(ticket) != null) input.value = `${typedFor(ticket)}`; // else it follows what others save
    input.addEventListener("input", () => keepTyped(ticket, input.value));
  }
  if (control.seat != null) element.dataset.whose = control.proxy || control.label;
  return element;
}

/** @param {import("./controls.js").Blank} blank */
const textInput = ({ now, limit, optional, numeric }) =>
  h("input", {
    defaultValue: now,
    maxLength: limit,
    required: !optional,
    autocomplete: "off",
    enterKeyHint: "send",
    inputMode: numeric ? "decimal" : "text",
  });

/** @type {(amounts: number[], control: Control) => { element: HTMLElement, value: () => number }} */
function amountInput([low, high], control) {
  const { halves, menu } = control;
  const signed = low < 0; // a phone's number pad may have no minus key
  // A correction starts empty, or a hurried Save would enter a score that nobody chose.
  const first = signed || menu ? "" : Math.max(low, Math.min(FIRST_AMOUNT, high));
  const range = { min: signed ? (halves ? 0.5 : 1) : low, max: high, step: halves ? 0.5 : 1, defaultValue: first };
  const number = h("input.amount", {
    type: "number",
    inputMode: halves ? "decimal" : "numeric",
    required: true,
    ...range,
  });
  if (signed) {
    const sign = select(Object.entries({ 1: "Add", "-1": "Take away" }));
    const element = h(".inline", {}, field("Change", sign), field("Points", number));
    return { element, value: () => sign.value * number.value };
  }
  const value = () => Number(number.value);
  const typed = field(`${labelOf(control)}, from ${low} to ${high}`, number);
  if (menu) return { element: typed, value };
  const slider = h("input", { type: "range", "aria-label": "Slide to choose", ...range });
  slider.oninput = () => (number.value = slider.value);
  number.oninput = () => (slider.value = number.value);
  return { element: h("", {}, typed, high - low <= LONGEST_SLIDER && slider), value };
}
