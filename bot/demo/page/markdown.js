// Discord's markdown, with its mentions, emojis and timestamps, as elements.

import { h } from "./dom.js";
import { channelOf, goTo, say, state } from "./store.js";

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = [
  ["year", 31536000],
  ["month", 2592000],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

const wrap = (selector) => (text) => h(selector, null, inline(text));
const mention = (kind) => (id) => h("span.mention", null, `@${nameOf(kind, id)}`);
const link = (label, href) => h("a", { href, target: "_blank", rel: "noreferrer" }, label);

// Tried in this order at each place in a line.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(`+)(.+?)\1/y, (_, code) => h("code", null, code)],
  [/<a?:(\w+):\d+>/y, (name) => emoji({ name, id: true })],
  [/<@!?(\d+)>/y, mention("users")],
  [/<@&(\d+)>/y, mention("roles")],
  [/<#(\d+)>/y, channelLink],
  [/<(\/[^:<>]+):\d+>/y, (name) => h("span.mention", null, name)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, timestamp],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (label, href) => link(inline(label), href)],
  [/(https?:\/\/[^\s<>]*[^\s<>.,:;)])/y, (href) => link(href, href)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?!\s)((?:\\.|[^\\*])+?)\*/y, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, (text) => h("span.spoiler", { tabindex: 0 }, inline(text))],
];
const LINES = [
  [/^### +/, "h4"],
  [/^## +/, "h3"],
  [/^# +/, "h2"],
  [/^-# +/, "p.small"],
  [/^> /, "blockquote"],
  [/^ *[-*] +/, "p.bullet"],
  [/^/, "p"],
];

export function markdown(text) {
  const pieces = text.split(/\n?```(?:\w*\n)?([^]*?)\n?```\n?/);
  const blocks = pieces.map((piece, index) =>
    index % 2 ? h("pre", null, piece) : piece && piece.split("\n").map(line),
  );
  return h("div.text", null, blocks);
}

function line(text) {
  const [mark, selector] = LINES.find(([mark]) => mark.test(text));
  return h(selector, null, inline(text.replace(mark, "")));
}

export function inline(text) {
  const parts = [""];
  for (let at = 0; at < text.length;) {
    const [part, length] = partAt(text, at);
    if (typeof part === "string") parts[parts.length - 1] += part;
    else parts.push(part, "");
    at += length;
  }
  return parts;
}

function partAt(text, at) {
  for (const [pattern, build] of INLINE) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return [build(...found.slice(1)), found[0].length];
  }
  return [text[at], 1];
}

/** One of the bot's own if it has an id, or else a Unicode one. */
export function emoji({ name, id }) {
  if (!id) return h("span", null, name);
  return state.emojis.includes(name)
    ? h("img.emoji", { src: `/emojis/${name}`, alt: name.split("_")[0] })
    : `:${name}:`;
}

export function nameOf(kind, id) {
  return id === state.bot.id ? state.bot.name : (state.names[kind][id] ?? say("demo-unknown"));
}

function channelLink(id) {
  return h(
    "button.mention",
    { type: "button", disabled: !channelOf(id), onclick: () => goTo(id) },
    `#${nameOf("channels", id)}`,
  );
}

export function formatTime(seconds, style) {
  return new Intl.DateTimeFormat(state.language, style).format(seconds * 1000);
}

/** A relative time counts from the demo's clock, and not from the computer's. */
function timestamp(seconds, style = "f") {
  const title = formatTime(seconds, TIME_STYLES.F);
  if (style !== "R") return h("time", { title }, formatTime(seconds, TIME_STYLES[style]));
  const left = seconds - state.now;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(left) >= size) ?? ["second", 1];
  return h(
    "time",
    { title },
    new Intl.RelativeTimeFormat(state.language).format(Math.round(left / size), unit),
  );
}
