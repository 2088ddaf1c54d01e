// The host's files. One of JSON is fetched once, when it is first drawn. Whatever fails to come is tried again.

import { file } from "./words.js";

const RETRY = 3000; // ms

/** @type {Map<string, any>} */
const contents = new Map();

/** It has a "change" whenever the page should be drawn again. */
export const arrivals = new EventTarget();

/** Undefined until it has come. @param {string} name */
export function fetched(name) {
  if (!contents.has(name)) {
    contents.set(name, undefined);
    void bring(name);
  }
  return contents.get(name);
}

/** @param {string} name */
async function bring(name) {
  try {
    const response = await fetch(file(name));
    contents.set(name, await response.json());
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY));
    contents.delete(name);
  }
  arrivals.dispatchEvent(new Event("change"));
}

/** @param {Event} event */
function retryPicture({ target }) {
  if (!(target instanceof HTMLImageElement || target instanceof SVGImageElement)) return;
  const name = target instanceof HTMLImageElement ? "src" : "href";
  setTimeout(() => target.isConnected && target.setAttribute(name, target.getAttribute(name) ?? ""), RETRY);
}

document.addEventListener("error", retryPicture, { capture: true });
