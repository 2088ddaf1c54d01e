// The host's JSON files, each fetched once, when it is first drawn.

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
