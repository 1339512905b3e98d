// Draws the whole page from each new state. A phone shows one channel, and a wide screen the DMs beside it.

import { badge, controls, notification, welcome } from "./controls.js";
import { h, update } from "./dom.js";
import { drawForm } from "./forms.js";
import { avatar } from "./messages.js";
import { channelLabel, Pane } from "./pane.js";
import { act, channelOf, goTo, listen, say, state, toast, viewer } from "./store.js";

const byId = (id) => document.getElementById(id);
const wide = matchMedia("(min-width: 1040px)");
const panes = [new Pane(), new Pane()];
let [drawerOpen, welcomeAgain] = [false, false];
let announced = { viewer: null, ids: [] };

/** What is being looked at is "dm" or a channel's id, so it holds for any viewer and across a reload. */
function shownChannels() {
  const dms = state.channels.find((channel) => channel.kind === "dm");
  // `majiang demo --rules` opens with a table already dealt.
  const place = (sessionStorage.place ??= dms.messages.length ? "dm" : "server");
  const inServer = channelOf(sessionStorage.channel) ?? state.channels[0];
  return wide.matches ? [inServer, dms] : [place === "dm" ? dms : inServer];
}

function draw() {
  const shown = shownChannels();
  const welcoming = welcomeAgain || !state.welcomed;
  document.documentElement.lang = state.language;
  byId("app").inert = welcoming;
  byId("app").classList.toggle("drawer-open", drawerOpen);
  update(byId("welcome"), welcoming && welcome(() => setWelcome(false)));
  update(
    byId("brand"),
    avatar(state.bot.id),
    h("span", null, h("b", null, state.server), h("small", null, say("demo-imitation-short"))),
  );
  update(
    byId("places"),
    state.channels.map((channel) => place(channel, shown.includes(channel))),
  );
  update(byId("menu-button"), menuButton());
  update(
    byId("controls"),
    controls(
      () => setDrawer(false),
      () => setWelcome(true),
    ),
  );
  panes.forEach((pane, index) => pane.draw(shown[index]));
  drawForm();
  announce(shown);
  if (!state.connected) toast(h("div.toast.refusal", null, say("demo-stopped")));
}

function place(channel, isShown) {
  return h(
    `button.place.${channel.unread && !isShown ? "unread" : ""}`,
    {
      "data-key": channel.id,
      "data-kind": channel.kind,
      "aria-current": isShown && "true",
      onclick: () => goTo(channel.id),
    },
    channelLabel(channel),
    !isShown && badge(channel.pings),
  );
}

function menuButton() {
  const waiting = state.people.some((person) => person.pings && !person.playsAlone && person !== viewer());
  const attributes = {
    "aria-label": say("demo-controls"),
    "aria-expanded": String(drawerOpen),
    onclick: () => setDrawer(!drawerOpen),
  };
  return h(waiting ? "button.unread" : "button", attributes, avatar(state.viewer), h("span", null, "☰"));
}

/** Shows a new notification as a phone would: not if it is silent, nor if its channel is in view. */
function announce(shown) {
  const fresh = state.notifications.filter((one) => !announced.ids.includes(one.id) && !one.silent);
  const unseen = fresh.findLast((one) => !shown.includes(channelOf(one.channel)));
  if (announced.viewer !== state.viewer) byId("toasts").replaceChildren();
  else if (unseen) toast(h("div.toast", null, notification(unseen)));
  announced = { viewer: state.viewer, ids: state.notifications.map((one) => one.id) };
}

function setDrawer(open) {
  drawerOpen = open;
  draw();
}

function setWelcome(open) {
  welcomeAgain = open;
  state.welcomed = true;
  setDrawer(false);
}

addEventListener("goto", ({ detail }) => {
  const isDm = channelOf(detail)?.kind === "dm";
  sessionStorage.place = isDm ? "dm" : "server";
  if (!isDm) sessionStorage.channel = detail;
  byId("toasts").replaceChildren();
  setDrawer(false);
  byId("places").querySelector("[aria-current]").scrollIntoView({ block: "nearest", inline: "nearest" });
});
byId("app").addEventListener("click", (event) => event.target === byId("app") && setDrawer(false));
wide.onchange = () => state.words && draw();
byId("panes").append(...panes.map((pane) => pane.element));

listen(() => {
  if (!state.welcomed && !sessionStorage.greeted && navigator.language.startsWith("zh")) {
    act("change", { language: /TW|HK|MO|Hant/.test(navigator.language) ? "zh-TW" : "zh-CN" });
  }
  sessionStorage.greeted = true;
  draw();
});
