// All that the page knows. The table's side is in `view`; the rest is how this reader is looking at it.

import { byId } from "./dom.js";

/** @import { Boot, Control, Line, View } from "./view.d.ts" */

/** @type {Boot} */
export const boot = JSON.parse(byId("boot").textContent ?? "");

export const state = {
  /** @type {View} */
  view: {},
  /** @type {Line[]} */
  chronicle: [],
  /** @type {"connecting" | "connected" | "pending" | "offline"} */
  status: "connecting",
  /** Why the table has sent this page away, in each language. @type {Record<string, string> | null} */
  goodbye: null,
  /** When the turn timer runs out, by `performance.now`. @type {number | null} */
  deadline: null,
  /** Both bids are in, and are about to be shown. */
  suspense: false,
  /** The id of the last war whose outcome has been read. It is null until this tab has seen a table. */
  readWar: recall("session", "war"),
  /** Until the reader says, the maps are folded only beside the big screen. @type {boolean | null} */
  folded: null,
  /** The faction that is being considered in the draft. */
  considered: "",
  /** The open sheet: "menu", "name", "rules", "chronicle", "warning", or a kingdom's card. */
  sheet: "",
  /** The control that the "warning" sheet asks about. @type {Control | null} */
  warned: null,
  /** A name that has yet to be saved. @type {string | null} */
  typedName: null,
  copied: false,
};

/** Whether the dock stands beside the table, and not under it. As in frame.css. */
export const wide = matchMedia("(min-width: 860px), (orientation: landscape) and (min-width: 560px)");

export function prefersFolded() {
  return state.folded ?? isBesideScreen();
}

/** The maps come out by themselves while there is a region to pick. */
export function isFolded() {
  return prefersFolded() && !state.view.lights?.regions;
}

export function ownKingdom() {
  return state.view.kingdoms?.find((kingdom) => kingdom.colour === state.view.me?.colour);
}

/** Whether the seat was taken from the big screen, which goes on showing the table. */
export function isBesideScreen() {
  return state.view.me?.besideScreen ?? false;
}

/** The war that is being fought, or whose outcome has yet to be read. */
export function shownWar() {
  const war = state.view.war;
  return war && !(war.verdict && war.id === state.readWar) ? war : undefined;
}

// A browser may be set to refuse storage, and the page then only forgets more.

/**
 * @param {"local" | "session"} kind
 * @param {string} name
 */
export function recall(kind, name) {
  try {
    return window[`${kind}Storage`].getItem(`tek.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {"local" | "session"} kind
 * @param {string} name
 * @param {string} value
 */
export function remember(kind, name, value) {
  try {
    window[`${kind}Storage`].setItem(`tek.${name}`, value);
  } catch {
    // see above
  }
}
