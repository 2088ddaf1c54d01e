// The dock: the question and its answers, always in reach of a thumb.

import { actionCard, button, ownButton, pressable, stepper, tile } from "./controls.js";
import { html } from "./dom.js";
import { isBesideScreen, shownWar, state, wide } from "./state.js";
import { icon, picture, rich, say } from "./words.js";

/** @import { Leaf } from "./dom.js" */
/** @import { Dock, Drafted } from "./view.d.ts" */

/** The table's question waits behind a war's reveal. @returns {Dock} */
export function shownDock() {
  const war = shownWar();
  if (state.suspense) {
    return { title: say("war.suspense"), words: isBesideScreen() ? say("page.look_up") : "", icon: "envelope" };
  }
  if (war?.verdict && state.view.me) {
    return { title: war.verdict, words: war.aftermath ?? "", icon: war.allied ? "peace" : "swords" };
  }
  return state.view.dock ?? {};
}

export function holdsActions() {
  return Boolean(state.view.actions && (shownDock().choosing || wide.matches));
}

export function dock() {
  const { view } = state;
  const shown = shownDock();
  const isReading = shown !== view.dock && !state.suspense;
  const actions = view.actions && holdsActions() && actionCard(view.actions);
  // A lone plain button, such as Pass, must not look like the main answer, nor take a row from the map.
  const [first, ...others] = shown.buttons ?? [];
  const aside = shown.choosing && first?.tone === "plain" && others.length === 0 && button(first);
  return html(
    `section.dock.${shown.asks ? "asks" : ""}`,
    { "aria-label": say("page.question") },
    prompt(shown, aside),
    shown.choosing && actions,
    shown.regions &&
      html("div.regions", { role: "group", "aria-label": say("page.regions") }, shown.regions.map(region)),
    shown.strength && html("div.strength", {}, stepper(shown.strength)),
    shown.steppers && html("div.steppers", {}, shown.steppers.map(stepper)),
    shown.tiles && html("div.tiles", {}, shown.tiles.map(tile)),
    view.draft && draftAnswers(view.draft),
    html(
      "div.buttons",
      {},
      !aside && shown.buttons?.map(button),
      isReading && ownButton("button.go", "read-war", {}, say("button.continue")),
      view.result &&
        !isReading &&
        ownButton("button.plain", "copy", {}, say(state.copied ? "daily.copied" : "daily.copy")),
    ),
    !shown.choosing && actions,
  );
}

/**
 * @param {Dock} shown
 * @param {Leaf} aside
 */
function prompt(shown, aside) {
  const colour = state.view.me?.colour;
  return html(
    "div.prompt",
    { id: "prompt", tabindex: -1 },
    icon(shown.icon ?? `meeple-${colour ?? "neutral"}`),
    html("div", {}, shown.title && html("h2", {}, rich(shown.title)), shown.words && html("p", {}, rich(shown.words))),
    timer(),
    aside,
  );
}

function timer() {
  if (state.deadline === null) return null;
  const seconds = Math.max(0, Math.ceil((state.deadline - performance.now()) / 1000));
  const hours = Math.floor(seconds / 3600);
  const clock = new Date(seconds * 1000).toISOString().slice(14, 19).replace(/^0/, "");
  const text = hours ? `${hours}:${clock.padStart(5, "0")}` : clock;
  return html(
    `span.timer.${seconds <= 10 ? "urgent" : ""}`,
    { role: "timer", "aria-label": say("page.time_left") },
    text,
  );
}

/** @param {NonNullable<Dock["regions"]>[number]} control */
function region(control) {
  const classes = `region.${control.colour}.${control.icon === "swords" ? "warlike" : ""}`;
  const attributes = { "aria-label": control.label, title: control.label };
  return pressable(classes, control, attributes, control.icon && icon(control.icon), control.region);
}

/** A faction is first brought into view, and then picked. @param {Drafted[]} cards */
function draftAnswers(cards) {
  const open = cards.filter((card) => card.pick);
  const considered = open.find((card) => card.name === state.considered);
  const tiles = open.map((card) =>
    ownButton(
      "tile",
      "consider",
      { key: card.name, "data-what": card.name, "aria-pressed": String(card === considered) },
      html("span.label", {}, picture(card.crest), html("span", {}, card.name)),
    ),
  );
  return [
    html("div.tiles.factions", {}, tiles),
    considered?.pick && html("div.buttons", { key: "pick" }, button(considered.pick)),
  ];
}
