// What counts as a press. It belongs to the control and the decision that it began on, and a double tap is one press.

import { state } from "./state.js";

const DOUBLE_TAP = 400; // ms
const SAME_PLACE = 30; // px
const PRESSABLE = "[data-press], [data-do]";

/** @param {(control: DOMStringMap, decision: string) => void} pressed */
export function watchPresses(pressed) {
  /** A screen reader may click with no touch before it. @type {{name: string, decision: string} | null} */
  let touch = null;
  let last = { name: "", time: -Infinity, x: 0, y: 0 };

  document.addEventListener("pointerdown", (event) => {
    touch = { name: nameOf(controlAt(event)), decision: state.view.decision ?? "" };
  });

  document.addEventListener("pointercancel", () => {
    touch = null;
  });

  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !controlAt(event)?.dataset.repeats) event.preventDefault();
  });

  document.addEventListener("click", (event) => {
    const control = controlAt(event);
    const began = touch;
    touch = null;
    if (!control) return;
    const name = nameOf(control);
    const isByPointer = began && event.detail > 0;
    if (!isByPointer) {
      pressed(control.dataset, state.view.decision ?? "");
      return;
    }
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_PLACE;
    const isSecondTap = isNear && event.timeStamp - last.time < DOUBLE_TAP;
    const mayRepeat = control.dataset.repeats && name === last.name;
    // A finger that lands just beside a control is given to it by the browser, and began on nothing.
    if ((isSecondTap && !mayRepeat) || (began.name && began.name !== name)) return;
    last = { name, time: event.timeStamp, x: event.clientX, y: event.clientY };
    pressed(control.dataset, began.decision);
  });
}

/** @param {Event} event */
function controlAt(event) {
  const control = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
  return control instanceof HTMLElement || control instanceof SVGElement ? control : null;
}

/** @param {HTMLElement | SVGElement | null} control */
function nameOf(control) {
  return control?.dataset.press ?? control?.dataset.do ?? "";
}
