// One channel on the screen: its messages, and the box to type in.

import { Composer } from "./composer.js";
import { h, update } from "./dom.js";
import { markdown } from "./markdown.js";
import { drawMessage } from "./messages.js";
import { ask, isWaiting, say, state } from "./store.js";

const SIGNS = { channel: "#", thread: "↳", dm: "@" };

export function channelLabel(channel) {
  return [
    h("span.sign", { "aria-hidden": "true" }, SIGNS[channel.kind]),
    h("span.name", null, channel.kind === "dm" ? say("demo-dms") : channel.name),
  ];
}

export class Pane {
  #shown = null;
  #newest = 0n;
  #expectsReply = false;
  #tapped = {};
  #title = h("h1");
  #messages = h("div.messages");
  // It is laid out from the bottom, so a panel's buttons stay still when its pictures change in height.
  #scroller = h("div.scroller", null, this.#messages);
  #composer = new Composer();
  element = h("section.pane", null, this.#title, this.#scroller, this.#composer.element);

  constructor() {
    this.element.addEventListener("asking", ({ target }) => {
      const message = target.closest(".ephemeral");
      this.#expectsReply = true;
      this.#tapped = { message, firstLine: firstLineOf(message) };
    });
  }

  draw(channel) {
    this.element.hidden = !channel;
    const [shown, newest] = [this.#shown, this.#newest];
    this.#shown = channel && `${state.viewer} ${channel.id}`;
    if (!channel) return;
    const last = channel.messages.at(-1);
    this.#newest = BigInt(last?.id ?? 0);
    this.element.dataset.kind = channel.kind;
    update(this.#title, channelLabel(channel));
    update(this.#messages, introduction(channel), channel.messages.map(drawMessage));
    this.#composer.draw(channel);

    this.#expectsReply &&= isWaiting();
    if (shown !== this.#shown) this.#scroller.scrollTop = 0;
    else if (this.#newest > newest && this.#expectsReply) this.#reveal(this.#messages.lastElementChild);
    else if (this.#expectsReply && this.#hasTurnedPage()) this.#reveal(this.#tapped.message);
    if (channel.unread) ask("read", { channel: channel.id, message: last.id });
  }

  #hasTurnedPage() {
    const { message, firstLine } = this.#tapped;
    return message === this.#messages.lastElementChild && firstLineOf(message) !== firstLine;
  }

  /** A private reply that is taller than the screen is read from its top. A panel is shown from its buttons. */
  #reveal(message) {
    this.#expectsReply = false;
    const hidden = Math.max(0, message.offsetHeight - this.#scroller.clientHeight);
    this.#scroller.scrollTop = message.matches('.ephemeral:not(:has([data-id*=":act:"]))') ? -hidden : 0;
  }
}

function firstLineOf(message) {
  return message?.querySelector(".text > *")?.textContent;
}

function introduction(channel) {
  if (channel.kind === "dm" && channel.messages.length) return null;
  const text = { channel: say("demo-about-channel"), dm: say("demo-about-dms"), thread: "" }[channel.kind];
  return h(
    "div.introduction",
    { "data-key": channel.id },
    h("h2", null, channelLabel(channel)),
    text && markdown(text),
  );
}
