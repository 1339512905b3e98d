// The latest state from the server, and the way to ask the server for something.

import { h } from "./dom.js";

const RECONNECT_MS = 1000;
const TOAST_MS = 6000;

/** Filled by `listen`. snapshot.py says what it holds. */
export const state = {};
export const say = (key) => state.words[key];
export const viewer = () => state.people.find((person) => person.id === state.viewer);
export const channelOf = (id) => state.channels.find((channel) => channel.id === id);

export function listen(draw) {
  const socket = new WebSocket(`ws://${location.host}/states`);
  socket.onmessage = (event) => {
    Object.assign(state, JSON.parse(event.data), { connected: true });
    draw();
    dispatchEvent(new Event("drawn"));
  };
  socket.onclose = () => {
    if (state.connected) {
      state.connected = false;
      draw();
    }
    dispatchEvent(new Event("drawn"));
    setTimeout(() => listen(draw), RECONNECT_MS);
  };
}

let waiting = 0;
export const isWaiting = () => waiting > 0;

/** One of the actions in actions.py. Resolves once its outcome is drawn, with an `error` if it was refused. */
export async function ask(name, details = {}) {
  const body = JSON.stringify({ person: state.viewer, ...details });
  waiting += 1;
  document.body.setAttribute("aria-busy", "true");
  try {
    const answer = await (await fetch(`/do/${name}`, { method: "POST", body })).json();
    while (state.connected && state.version < answer.version) {
      await new Promise((resolve) => addEventListener("drawn", resolve, { once: true }));
    }
    return answer;
  } catch {
    return { error: say("demo-stopped") };
  } finally {
    waiting -= 1;
    document.body.setAttribute("aria-busy", String(isWaiting()));
  }
}

/** As `ask`, and shows a refusal. */
export async function act(name, details) {
  const answer = await ask(name, details);
  if (answer.error) toast(h("div.toast.refusal", null, answer.error));
  return answer;
}

export function toast(element) {
  document.getElementById("toasts").replaceChildren(element);
  element.addEventListener("click", () => element.remove());
  setTimeout(() => element.remove(), TOAST_MS);
}

/** Asks main.js to bring a channel into view. */
export function goTo(channel) {
  dispatchEvent(new CustomEvent("goto", { detail: channel }));
}
