// The message box, with its list of commands, options and values. The server reads the line.

import { h, update } from "./dom.js";
import { ask, say } from "./store.js";

export class Composer {
  #channel;
  #suggestions = [];
  #marked = -1;
  #asking = false;
  #list = h("div.suggestions", { role: "listbox" });
  #problem = h("p.problem", { role: "alert" });
  #input = h("input", {
    maxlength: 2000,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  #slash = h(
    "button.slash",
    { type: "button", onclick: () => this.#write(this.#input.value ? "" : "/") },
    "/",
  );
  #send = h("button.send", null, "↑");
  element = h(
    "form.composer",
    null,
    this.#list,
    this.#problem,
    h("div.box", null, this.#slash, this.#input, this.#send),
  );

  constructor() {
    this.#input.oninput = () => this.#changed();
    this.#input.onfocus = () => this.#suggest();
    this.#input.onblur = () => this.#offer([]);
    this.#input.onkeydown = (event) => this.#press(event);
    // Keeps the focus in the box, and so the list open, while the list or a button is pressed.
    this.element.onmousedown = (event) => event.target === this.#input || event.preventDefault();
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
  }

  draw(channel) {
    this.#channel = channel.id;
    this.#input.placeholder = this.#input.ariaLabel = say("demo-type-here");
    this.#slash.ariaLabel = say("demo-commands");
    this.#send.ariaLabel = say("demo-send");
  }

  #write(line) {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#changed();
  }

  #changed() {
    this.#problem.textContent = "";
    this.#marked = -1;
    this.#suggest();
  }

  /** One question at a time. An answer for a line that has changed meanwhile is dropped. */
  async #suggest() {
    const line = this.#input.value;
    if (!line) return this.#offer([]);
    if (this.#asking) return;
    this.#asking = true;
    const { suggestions = [], unfinished } = await ask("suggest", { channel: this.#channel, line });
    this.#asking = false;
    if (line !== this.#input.value) this.#suggest();
    // Enter then completes half a command's name, where it would send a whole one.
    else if (document.activeElement === this.#input) this.#offer(suggestions, unfinished ? 0 : -1);
  }

  #offer(suggestions, marked = -1) {
    this.#suggestions = suggestions;
    this.#marked = marked;
    const row = ({ label, note, line }, index) =>
      h(
        "button.option",
        {
          type: "button",
          role: "option",
          tabindex: -1,
          "aria-selected": String(index === marked),
          onclick: () => this.#write(line),
        },
        h("span", null, label, note && h("small", null, note)),
      );
    update(this.#list, suggestions.map(row));
    this.#list.children[Math.max(marked, 0)]?.scrollIntoView({ block: "nearest" });
  }

  #press(event) {
    const count = this.#suggestions.length;
    if (!count || event.isComposing) return;
    if (event.key === "ArrowDown") this.#offer(this.#suggestions, (this.#marked + 1) % count);
    else if (event.key === "ArrowUp")
      this.#offer(this.#suggestions, (this.#marked < 1 ? count : this.#marked) - 1);
    else if (event.key === "Escape") this.#offer([]);
    else if (event.key === "Tab" || (event.key === "Enter" && this.#marked >= 0))
      this.#write(this.#suggestions[Math.max(this.#marked, 0)].line);
    else return;
    event.preventDefault();
  }

  async #submit() {
    const line = this.#input.value;
    if (!line.trim()) return;
    this.#input.value = "";
    this.#offer([]);
    this.element.dispatchEvent(new Event("asking", { bubbles: true }));
    const { error } = await ask("send", { channel: this.#channel, line });
    this.#problem.textContent = error ?? "";
    if (error) this.#input.value ||= line;
    // A phone's keyboard would cover the reply.
    else if (!this.#input.value && matchMedia("(pointer: coarse)").matches) this.#input.blur();
  }
}
