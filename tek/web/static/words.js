// The reader's language, the few phrases that the page says by itself, and text with icons in it.

import { html } from "./dom.js";
import { boot, recall, remember } from "./state.js";

const ICON = new RegExp(`([${Object.keys(boot.icons).join("")}])`);

export let language = preferred();

function preferred() {
  const known = Object.keys(boot.languages);
  for (const wish of [recall("local", "language") ?? "", ...navigator.languages]) {
    const exact = known.find((code) => code.toLowerCase() === wish.toLowerCase());
    const found = exact ?? known.find((code) => code.split("-")[0] === wish.split("-")[0]);
    if (found) return found;
  }
  return "en";
}

/** @param {string} code */
export function speak(code) {
  language = code;
  remember("local", "language", code);
}

/** @param {string} key */
export function say(key) {
  return boot.languages[language]?.[key] ?? key;
}

/** The address of one of the host's files. @param {string} name */
export function file(name) {
  return `page/${boot.edition}/${name}`;
}

/**
 * @param {string} name  a file's
 * @param {string} [kind]  a class
 * @param {string} [alt]
 */
export function picture(name, kind = "icon", alt = "") {
  return html(`img.${kind}`, { src: file(name), alt, draggable: "false" });
}

/**
 * @param {string} sprite
 * @param {string} [alt]
 */
export function icon(sprite, alt = "") {
  return picture(`sprites/${sprite}.svg`, "icon", alt);
}

/** @param {string} text */
export function rich(text) {
  return text.split(ICON).map((piece) => {
    const name = boot.icons[piece];
    return name ? picture(`sprites/${name}.svg`, "inline", ` ${say(`page.icon.${name}`)}`) : piece;
  });
}

/** With its icons as words. @param {string} text */
export function spoken(text) {
  return text
    .split(ICON)
    .map((piece) => (boot.icons[piece] ? ` ${say(`page.icon.${boot.icons[piece]}`)}` : piece))
    .join("");
}

/** For a screen reader alone. @param {string} text */
export function unseen(text) {
  return html("span.unseen", {}, ` ${spoken(text)} `);
}
