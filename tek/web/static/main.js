// Joins the parts: a frame from the table is drawn, and a press is sent back or is one of the page's own doings.

import { announce, bringIntoView, calm, followChanges, notify } from "./attention.js";
import { byId, html, redraw } from "./dom.js";
import { arrivals } from "./fetched.js";
import { frame } from "./frame.js";
import { Link } from "./link.js";
import { watchPresses } from "./presses.js";
import { sheet } from "./sheets.js";
import { boot, isBesideScreen, prefersFolded, recall, remember, state, wide } from "./state.js";
import { language, say, speak } from "./words.js";

/** @import { Frame, Line, View } from "./view.d.ts" */

const SUSPENSE = 1500; // ms
const SHARED_SUSPENSE = 3500; // so that the big screen tells it first
const WATCHERS_REVEAL = 8000; // for which a war's outcome stays, with nobody to press Continue

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** The table's latest word. It is what is shown, except during the suspense. */
const latest = { view: /** @type {View} */ ({}), chronicle: /** @type {Line[]} */ ([]) };
/** What has happened since it was last shown. @type {Line[]} */
const unspoken = [];
let hasAskedName = recall("session", "named") === location.hash;

const link = new Link({
  frame: take,
  status(status) {
    if (status === "offline" && state.status !== "offline") announce(say("page.offline"));
    state.status = status;
    draw();
  },
  goodbye(words) {
    state.goodbye = words;
    state.sheet = "";
    draw();
  },
});

// ---- From the table

/** @param {Frame} message */
function take(message) {
  const isFirst = message.number === 1;
  const parts = Object.entries({ ...(isFirst ? {} : latest.view), ...message.view });
  latest.view = Object.fromEntries(parts.filter(([, part]) => part !== null));
  const { kept, lines } = message.chronicle ?? { kept: 0, lines: [] };
  const isRetold = isFirst || (kept === 0 && latest.chronicle.length > 0);
  if (!isRetold) unspoken.push(...lines);
  latest.chronicle = [...latest.chronicle.slice(0, kept), ...lines];
  state.deadline = typeof message.seconds === "number" ? performance.now() + 1000 * message.seconds : null;
  if (latest.view.edition !== boot.edition) location.reload();
  if (message.notice) notify(message.notice);
  if (state.readWar === null) markAsRead(latest.view.war?.verdict ? latest.view.war.id : ""); // before the reader came
  if (breaksTheSeals() && !state.suspense && (isBesideScreen() || !calm.matches)) {
    state.suspense = true;
    setTimeout(endSuspense, isBesideScreen() ? SHARED_SUSPENSE : SUSPENSE);
  }
  if (!state.suspense) showLatest();
}

function breaksTheSeals() {
  if (isBesideScreen() && state.view.skirmish && !latest.view.skirmish) return true;
  const [before, now] = [state.view.war, latest.view.war];
  return before && before.id === now?.id && !before.sides[0]?.revealed && now.sides[0]?.revealed;
}

function endSuspense() {
  state.suspense = false;
  showLatest();
  draw();
}

function showLatest() {
  for (const line of unspoken.splice(0)) announce(line.words);
  const { me, war, chairs, draft, result } = latest.view;
  if (war?.verdict && !me && war !== state.view.war) setTimeout(() => readWar(war.id), WATCHERS_REVEAL);
  if (me && !me.name && !hasAskedName && (draft || !chairs) && !result) {
    hasAskedName = true;
    remember("session", "named", location.hash);
    state.sheet = "name";
  }
  if (!result) state.copied = false;
  if (!draft) state.considered = "";
  Object.assign(state, latest);
}

// ---- Drawing

function draw() {
  const focused = document.activeElement;
  document.documentElement.lang = language;
  redraw(byId("app"), frame());
  drawSheet();
  followChanges();
  // The keyboard starts again from the question, once the answer that it was on has gone.
  if (focused && !focused.isConnected && !dialog.open)
    document.getElementById("prompt")?.focus({ preventScroll: true });
}

function drawSheet() {
  if (state.sheet) {
    const notice = byId("notice");
    redraw(dialog, sheet());
    if (!notice.isConnected) dialog.append(notice);
    if (!dialog.open) dialog.showModal();
  } else if (dialog.open) {
    dialog.close();
    notify("");
  }
}

// ---- From the reader

/** The page's own doings, by `data-do`. Each is given `data-what`. @type {Record<string, (what: string) => void>} */
const DOINGS = {
  sheet(name) {
    state.sheet = name;
  },
  speak(code) {
    speak(code);
    link.ask({ language });
  },
  fold() {
    state.folded = !prefersFolded();
    state.sheet = "";
  },
  consider(name) {
    state.considered = name;
    bringIntoView(
      [...document.querySelectorAll(".draft .card")].find((card) => card.getAttribute("data-what") === name) ?? null,
    );
  },
  copy() {
    state.copied = copy(state.view.result?.text ?? "");
    if (state.copied) announce(say("daily.copied"));
  },
  "go-to": (id) => bringIntoView(document.getElementById(id)),
  "read-war": () => readWar(state.view.war?.id ?? ""),
};

/** @param {string} id */
function markAsRead(id) {
  state.readWar = id;
  remember("session", "war", id);
}

/** @param {string} id */
function readWar(id) {
  markAsRead(id);
  draw();
}

/** Plain HTTP has no clipboard API. @param {string} text */
function copy(text) {
  const focused = document.activeElement;
  const area = /** @type {HTMLTextAreaElement} */ (html("textarea.unseen", { readonly: true }, text));
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

watchPresses((control, decision) => {
  notify("");
  if (control.do) {
    DOINGS[control.do]?.(control.what ?? "");
  } else if (control.why) {
    notify(control.why);
  } else if (!link.isUp) {
    notify(say("page.offline"));
  } else if (control.warning) {
    state.warned = state.view.menu?.find((item) => item.id === control.press) ?? null;
    state.sheet = "warning";
  } else if (control.press) {
    state.sheet = "";
    if (state.view.war?.verdict && state.view.me) readWar(state.view.war.id);
    link.press(control.press, decision);
  }
  draw();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!link.isUp) {
    notify(say("page.offline"));
  } else if (event.target instanceof HTMLFormElement) {
    hasAskedName = true;
    state.sheet = "";
    link.ask({ name: String(new FormData(event.target).get("name")) });
  }
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) state.typedName = target.value;
});

dialog.addEventListener("close", () => {
  if (!dialog.open) state.sheet = "";
  notify("");
});
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
addEventListener("hashchange", () => location.reload());
arrivals.addEventListener("change", draw);
wide.addEventListener("change", draw);
setInterval(() => state.deadline !== null && draw(), 1000);
draw();
