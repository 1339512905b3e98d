// The list that a menu opens, and the bot's modals.

import { h, openDialog } from "./dom.js";
import { emoji, markdown } from "./markdown.js";
import { act, ask, channelOf, say, state } from "./store.js";

// Discord's numbers for types of component.
const [ROW, TEXT_INPUT, TEXT, LABEL, RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX] = [1, 4, 10, 18, 21, 22, 23];
const ENTITY_MENUS = { 5: ["users"], 6: ["roles"], 7: ["users", "roles"], 8: ["channels"] };
const PUBLIC_THREAD = 11;
const PARAGRAPH = 2;

/** A menu's own options, or the people, roles or channels that Discord would list in it. */
export function optionsOf(menu) {
  if (menu.options) return menu.options;
  const chosen = (menu.default_values ?? []).map((one) => String(one.id));
  const takesThreads = !menu.channel_types?.length || menu.channel_types.includes(PUBLIC_THREAD);
  return (ENTITY_MENUS[menu.type] ?? [])
    .flatMap((kind) => Object.entries(state.names[kind]))
    .filter(([id]) => takesThreads || channelOf(id)?.kind !== "thread")
    .map(([value, label]) => ({ value, label, default: chosen.includes(value) }));
}

export function chooseFrom(menu, choose) {
  const done = (values) => {
    dialog.close();
    choose(values);
  };
  const title = menu.placeholder || say("demo-choose");
  const single = (option) =>
    h(
      `button.option.${option.default ? "chosen" : ""}`,
      { type: "button", onclick: () => done([option.value]) },
      optionFace(option),
    );
  const isSingle = (menu.max_values ?? 1) === 1 && menu.min_values !== 0;
  const list = isSingle
    ? { element: h("div.options", null, optionsOf(menu).map(single)) }
    : tickList(menu, "checkbox", menu.min_values ?? 1);
  const dialog = sheet(title, list.element, !isSingle && say("demo-done"), () => done(list.value()));
}

let shownForm = { key: null };

/** Opens or closes the modal to match the state, and otherwise leaves what has been typed alone. */
export function drawForm() {
  const key = state.form && JSON.stringify([state.viewer, state.form]);
  if (key === shownForm.key) return;
  const previous = shownForm.dialog;
  shownForm = { key };
  previous?.close();
  if (!key) return;
  const fields = new Map();
  const problem = h("p.problem", { role: "alert" });
  const body = h(
    "div.fields",
    null,
    state.form.components.map((part) => formPart(part, fields)),
    problem,
  );
  const dialog = sheet(state.form.title, body, say("demo-submit"), async () => {
    const values = Object.fromEntries([...fields].map(([id, field]) => [id, field.value()]));
    const { error } = await ask("submit", { values });
    problem.textContent = error ?? "";
    if (error) problem.scrollIntoView();
  });
  dialog.addEventListener("close", () => shownForm.dialog === dialog && act("submit"));
  shownForm.dialog = dialog;
}

function sheet(title, body, submitLabel, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  const close = h(
    "button.close",
    { type: "button", "aria-label": say("demo-close"), onclick: () => dialog.close() },
    "×",
  );
  const footer = submitLabel && h("footer", null, h("button.button.blue", null, submitLabel));
  const form = h("form", { onsubmit }, h("header", null, h("h2", null, title), close), body, footer);
  const dialog = openDialog("dialog.sheet", { "aria-label": title }, form);
  return dialog;
}

function formPart(part, fields) {
  if (part.type === TEXT) return markdown(part.content);
  if (part.type === ROW) return part.components.map((child) => formPart(child, fields));
  const control = part.type === LABEL ? part.component : part;
  const field = fieldFor(control, part.label);
  fields.set(control.custom_id, field);
  const legend = control.type !== CHECKBOX && h("legend", null, part.label);
  return h(
    "fieldset",
    { "data-id": control.custom_id },
    legend,
    part.description && h("p.small", null, part.description),
    field.element,
  );
}

/** An `element`, and a function that reads its `value` in the form that Discord sends. */
function fieldFor(control, label) {
  const required = control.required ?? true;
  if (control.type === TEXT_INPUT) {
    const limits = { required, minlength: control.min_length, maxlength: control.max_length };
    const element = h(control.style === PARAGRAPH ? "textarea" : "input", {
      ...limits,
      placeholder: control.placeholder,
      "aria-label": label,
    });
    element.value = control.value ?? "";
    return { element, value: () => element.value };
  }
  if (control.type === CHECKBOX) {
    const box = h("input", { type: "checkbox", checked: control.default });
    return { element: h("label.option", null, box, label), value: () => box.checked };
  }
  if (control.type === RADIO_GROUP) {
    const list = tickList(control, "radio", Number(required));
    return { element: list.element, value: () => list.value()[0] ?? null };
  }
  if (control.type === CHECKBOX_GROUP || control.max_values > 1)
    return tickList(control, "checkbox", required ? (control.min_values ?? 1) : 0);
  const options = optionsOf(control).map((one) =>
    h("option", { value: one.value, selected: one.default }, one.label),
  );
  const blank = h("option", { value: "" }, control.placeholder || say("demo-choose"));
  const element = h("select", { required, "aria-label": label }, blank, options);
  return { element, value: () => (element.value ? [element.value] : []) };
}

function tickList(control, type, least) {
  const options = optionsOf(control);
  const boxes = options.map((option) =>
    h("input", { type, name: control.custom_id, value: option.value, checked: option.default }),
  );
  const value = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const check = () => {
    const count = value().length;
    const tooMany = count > (control.max_values ?? boxes.length);
    boxes[0]?.setCustomValidity(
      count < least ? say("demo-too-few-chosen") : tooMany ? say("demo-too-many-chosen") : "",
    );
  };
  check();
  const rows = options.map((option, index) => h("label.option", null, boxes[index], optionFace(option)));
  return { element: h("div.options", { onchange: check }, rows), value };
}

function optionFace(option) {
  return [
    option.emoji && emoji(option.emoji),
    h("span", null, option.label, option.description && h("small", null, option.description)),
  ];
}
