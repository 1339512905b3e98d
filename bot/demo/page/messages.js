// A message and its components, as Discord draws them.

import { h, openDialog } from "./dom.js";
import { chooseFrom, optionsOf } from "./forms.js";
import { emoji, formatTime, inline, markdown, nameOf } from "./markdown.js";
import { act, say, state } from "./store.js";

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const COMPONENTS_V2 = 1 << 15;
const BUTTON_STYLES = { 1: "blue", 2: "grey", 3: "green", 4: "red" };
const AVATAR_COLOURS = 6;

// By Discord's number for each type of component.
const COMPONENTS = {
  1: (row, message) => h("div.row", null, drawAll(row.components, message)),
  2: button,
  3: menu,
  5: menu,
  6: menu,
  7: menu,
  8: menu,
  9: (section, message) =>
    h(
      "div.section",
      null,
      h("div.blocks", null, drawAll(section.components, message)),
      drawAll([section.accessory], message),
    ),
  10: (text) => markdown(text.content),
  11: (thumbnail, message) =>
    h("div.thumbnail", null, picture(fileOf(thumbnail.media, message), thumbnail.description)),
  12: (gallery, message) =>
    h(
      "div.gallery",
      null,
      gallery.items.map((item) => picture(fileOf(item.media, message), item.description)),
    ),
  13: (part, message) => download(fileOf(part.file, message)),
  14: (separator) => h(separator.divider === false ? "hr.blank" : "hr"),
  17: (container, message) => h("div.container.blocks", null, drawAll(container.components, message)),
};

export function drawMessage(message) {
  if (message.thread)
    return h(
      "p.thread-started",
      { "data-key": message.id },
      say("demo-new-thread"),
      " ",
      inline(`<#${message.thread}>`),
    );
  const ephemeral = message.flags & EPHEMERAL;
  const looseFiles = message.flags & COMPONENTS_V2 ? [] : message.files;
  const dismiss = h(
    "button.link",
    { onclick: () => act("dismiss", { message: message.id }) },
    say("demo-dismiss"),
  );
  return h(
    `article.message.${ephemeral ? "ephemeral" : ""}.${message.pinged ? "pinged" : ""}`,
    { "data-key": message.id },
    avatar(message.author),
    h(
      "header",
      null,
      h("b", null, nameOf("users", message.author)),
      message.author === state.bot.id && h("span.app-tag", null, say("demo-app")),
      h("time", null, formatTime(Date.parse(message.at) / 1000, { timeStyle: "short" })),
    ),
    h(
      "div.blocks",
      null,
      message.flags & LOADING && h("p.small", null, say("demo-thinking")),
      message.content && markdown(message.content),
      looseFiles.map((file) => (file.width ? h("div.gallery", null, picture(file)) : download(file))),
      drawAll(message.components, message),
    ),
    ephemeral && h("footer", null, `${say("demo-only-you")} · `, dismiss),
  );
}

export function avatar(id) {
  if (id === state.bot.id) return h("img.avatar", { src: "icon.svg", alt: "" });
  const colour = state.people.findIndex((person) => person.id === id) % AVATAR_COLOURS;
  return h(
    `span.avatar.colour-${colour}`,
    { "aria-hidden": "true" },
    [...nameOf("users", id)][0].toUpperCase(),
  );
}

function drawAll(components, message) {
  return components.map(
    (part) => COMPONENTS[part.type]?.(part, message) ?? h("p.small", null, say("demo-not-drawn")),
  );
}

function button(part, message) {
  const face = [part.emoji && emoji(part.emoji), part.label && h("span", null, part.label)];
  if (part.url)
    return h(
      "a.button.grey",
      { href: /^https?:/.test(part.url) && part.url, target: "_blank", rel: "noreferrer" },
      face,
      "↗",
    );
  const onclick = (event) => tap(event.currentTarget, message, part);
  return h(
    `button.button.${BUTTON_STYLES[part.style]}`,
    { disabled: part.disabled, "data-id": part.custom_id, onclick },
    face,
  );
}

function menu(part, message) {
  const chosen = optionsOf(part).filter((option) => option.default);
  const onclick = ({ currentTarget }) =>
    chooseFrom(part, (values) => tap(currentTarget, message, part, values));
  return h(
    `button.menu.${chosen.length ? "" : "empty"}`,
    { disabled: part.disabled, "data-id": part.custom_id, "aria-haspopup": "dialog", onclick },
    h(
      "span",
      null,
      chosen.map((option) => option.label).join(", ") || part.placeholder || say("demo-choose"),
    ),
  );
}

const unanswered = new Set();

/** As in Discord, a control takes no second tap until the first has been answered. */
async function tap(element, message, part, values) {
  const key = `${message.id} ${part.custom_id}`;
  if (unanswered.has(key)) return;
  unanswered.add(key);
  element.classList.add("waiting");
  element.dispatchEvent(new Event("asking", { bubbles: true }));
  await act("tap", { message: message.id, control: part.custom_id, values });
  element.classList.remove("waiting");
  unanswered.delete(key);
}

function fileOf(media, message) {
  return message.files.find((file) => media.url.endsWith(`/${file.name}`));
}

function picture(file, alt) {
  if (!file) return h("p.small", null, say("demo-not-drawn"));
  const attributes = { src: file.url, alt: alt ?? file.name };
  const enlarge = () =>
    openDialog("dialog.enlarged", { onclick: (event) => event.currentTarget.close() }, h("img", attributes));
  return h("img.picture", { ...attributes, width: file.width, height: file.height, onclick: enlarge });
}

function download(file) {
  const size = `${(file.size / 1024).toFixed(1)} KB`;
  return h(
    "a.download",
    { href: file.url, download: file.name },
    h("span", null, file.name),
    h("small", null, size),
  );
}
