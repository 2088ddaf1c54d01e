// Drawing the reader's attention: by scrolling, by a notice, and aloud for a screen reader.

import { shownDock } from "./dock.js";
import { byId, html, redraw } from "./dom.js";
import { isFolded, shownWar, state } from "./state.js";
import { rich, say, spoken } from "./words.js";

const NOTICE_TIME = 4500; // ms
const BUZZ = 60; // ms
const MOST_SPOKEN = 12; // announcements that stay in the document

const last = { head: "", lights: "", prompt: "", isAsked: false, decision: "" };
let noticeTimer = 0;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** With no words, it takes the last one away. @param {string} words */
export function notify(words) {
  const notice = byId("notice");
  const sheet = byId("sheet");
  // Nothing outside an open sheet is seen or heard.
  const parent = sheet.hasAttribute("open") ? sheet : document.body;
  if (notice.parentElement !== parent) parent.append(notice);
  redraw(notice, [words && html("p", { key: performance.now() }, rich(words))]);
  clearTimeout(noticeTimer);
  if (words) noticeTimer = setTimeout(() => notify(""), NOTICE_TIME);
}

/** @param {string} words */
export function announce(words) {
  const log = byId("spoken");
  log.append(html("p", {}, spoken(words)));
  if (log.childElementCount > MOST_SPOKEN) log.firstElementChild?.remove();
}

/** @param {Element | null} element */
export function bringIntoView(element) {
  const table = document.getElementById("table");
  if (!element || !table) return;
  const top = table.scrollTop + element.getBoundingClientRect().top - table.getBoundingClientRect().top - 4;
  table.scrollTo({ top, behavior: calm.matches ? "instant" : "smooth" });
}

/** After each drawing. */
export function followChanges() {
  followHead();
  followLights();
  followPrompt();
}

function followHead() {
  const { view } = state;
  const war = shownWar();
  const occasion = [view.result?.title, Boolean(view.chairs), Boolean(view.draft), isFolded()];
  const head = (war ? [war.id, state.suspense, war.sides[0]?.revealed] : occasion).join();
  if (head !== last.head) {
    document.getElementById("table")?.scrollTo(0, 0);
    last.lights = "";
  }
  last.head = head;
}

/** Show a card that has something to pick, unless one is in view. */
function followLights() {
  const { regions = {}, chosen, origin } = state.view.lights ?? {};
  const lit = chosen ? [chosen] : Object.keys(regions);
  const lights = [origin, ...lit].join();
  if (lights === last.lights || shownWar()?.verdict) return;
  last.lights = lights;
  const kingdoms = (state.view.kingdoms ?? []).filter(({ card }) => lit.some((id) => id.startsWith(card)));
  const lands = kingdoms.flatMap(({ card }) => document.querySelector(`#card-${card} .land`) ?? []);
  if (!lands.some(isInView)) bringIntoView(lands[0]?.parentElement ?? null);
}

/** @param {Element} element */
function isInView(element) {
  const box = element.getBoundingClientRect();
  const table = byId("table").getBoundingClientRect();
  return Math.min(box.bottom, table.bottom) - Math.max(box.top, table.top) > 0.8 * Math.min(box.height, table.height);
}

function followPrompt() {
  const { title = "", words = "", asks = false } = shownDock();
  const prompt = `${title}\n${words}`.trim();
  if (prompt && prompt !== last.prompt) announce(prompt);
  if (asks && !last.isAsked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  last.prompt = prompt;
  last.isAsked = asks;
  document.title = asks ? `● ${say("page.question")} · ${say("title.name")}` : say("title.name");
}
