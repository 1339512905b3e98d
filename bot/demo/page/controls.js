// What Discord does not have: the opening choice, the people to be, the clock, and the notifications as a list.

import { h } from "./dom.js";
import { emoji, formatTime, inline } from "./markdown.js";
import { avatar } from "./messages.js";
import { act, channelOf, goTo, say, state, viewer } from "./store.js";

const SKIPS = [
  ["demo-minute", 60],
  ["demo-hour", 3600],
  ["demo-day", 86400],
];
const CLOCK = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
const FANNED_TILES = ["1s", "5p", "7z", "6z", "8m"];

export const badge = (count) => count > 0 && h("span.badge", null, String(count));

export function welcome(close) {
  const begin = (details) => async (event) => {
    event.currentTarget.closest(".choices").inert = true;
    const { channel } = await act("begin", details);
    close();
    if (channel) goTo(channel);
  };
  const choice = (details, tile, title, note) =>
    h(
      "button.choice",
      { onclick: begin(details), "data-choice": details.game ?? details.choice },
      tileFace(tile),
      h("span", null, h("b", null, title), h("small", null, note)),
    );
  const play = ({ name, title, note }, index) =>
    choice({ choice: "computers", game: name }, ["2m", "1z"][index % 2], title, note);
  return h(
    "div.card",
    null,
    h("div.fan", { "aria-hidden": "true" }, FANNED_TILES.map(tileFace)),
    h("h1", null, say("demo-title")),
    h("p.lead", null, say("demo-imitation")),
    h(
      "div.choices",
      null,
      choice({ choice: "learn" }, "1p", say("demo-learn"), say("demo-learn-note")),
      state.games.map(play),
      choice({ choice: "friends" }, "4s", say("demo-friends"), say("demo-friends-note")),
      h("button.link", { onclick: begin({ choice: "look" }), "data-choice": "look" }, say("demo-look")),
    ),
    languages(),
  );
}

/** The bot has two emojis of each tile, and the one without an index in its corner comes last. */
function tileFace(tile) {
  const name = state.emojis.findLast((one) => one.startsWith(tile));
  return name && emoji({ name, id: true });
}

export function controls(close, showWelcome) {
  const section = (title, ...body) => h("section", null, h("h2", null, title), body);
  const skip = ([key, seconds]) =>
    h("button", { "data-skip": seconds, onclick: () => act("skip", { seconds }) }, say(key));
  const dms = () => act("change", { dmsOpen: !viewer().dmsOpen });
  return [
    h(
      "div.drawer-top",
      null,
      h("p", null, say("demo-imitation-short")),
      h("button.close", { "aria-label": say("demo-close"), onclick: close }, "×"),
    ),
    section(
      say("demo-clock"),
      h("p.now", null, formatTime(state.now, CLOCK)),
      h("div.segments", null, SKIPS.map(skip)),
      h("p.small", null, say("demo-clock-note")),
    ),
    section(
      [say("demo-people"), h("span", null, say("demo-plays-alone"))],
      h(
        "ul.people",
        null,
        state.people.map((one) => person(one, close)),
      ),
      addPerson(),
    ),
    section(
      viewer().name,
      languages(),
      h("label.setting", null, say("demo-dms-open"), toggle(viewer().dmsOpen, say("demo-dms-open"), dms)),
    ),
    section(
      say("demo-notifications"),
      state.notifications.toReversed().map(notification),
      !state.notifications.length && h("p.small", null, say("demo-no-notifications")),
    ),
    h("button.link", { onclick: showWelcome }, say("demo-start-page")),
  ];
}

function languages() {
  const one = ([language, name]) =>
    h(
      "button",
      {
        lang: language,
        "aria-pressed": String(language === state.language),
        onclick: () => act("change", { language }),
      },
      name,
    );
  return h("div.segments", null, Object.entries(state.languages).map(one));
}

function toggle(on, label, onclick) {
  return h("button.toggle", { role: "switch", "aria-checked": String(on), "aria-label": label, onclick });
}

function person({ id, name, manager, playsAlone, pings }, close) {
  const isViewer = id === state.viewer;
  const become = async () => {
    await act("view", { person: id });
    close();
  };
  const leaveAlone = () => act("change", { person: id, playsAlone: !playsAlone });
  return h(
    "li",
    { "data-key": id, "aria-current": isViewer && "true" },
    h(
      "button.person",
      { onclick: become },
      avatar(id),
      h("span.name", null, name),
      manager && h("small", null, say("demo-manager")),
      badge(pings),
    ),
    isViewer
      ? h("span.you", null, say("demo-you"))
      : toggle(playsAlone, `${name}: ${say("demo-plays-alone")}`, leaveAlone),
  );
}

function addPerson() {
  const onsubmit = async (event) => {
    event.preventDefault();
    const input = event.currentTarget.elements.newcomer;
    if (!(await act("add", { name: input.value || state.nextName })).error) input.value = "";
  };
  const input = h("input", {
    name: "newcomer",
    maxlength: 32,
    autocomplete: "off",
    placeholder: state.nextName,
    "aria-label": say("demo-name"),
  });
  return h("form.add", { onsubmit }, input, h("button", null, say("demo-add")));
}

export function notification({ id, channel, text, silent }) {
  const place = channelOf(channel);
  const source = [
    place?.kind === "dm" || !place ? state.bot.name : `#${place.name}`,
    silent && ` · ${say("demo-silent")}`,
  ];
  return h(
    "button.notification",
    { "data-key": id, onclick: () => goTo(channel) },
    avatar(state.bot.id),
    h(
      "span",
      null,
      h("b", null, source),
      text ? h("span", null, inline(text)) : h("i", null, say("demo-blank")),
    ),
  );
}
