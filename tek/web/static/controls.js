// Buttons. `data-press` is an id for the table, and `data-do` names one of the page's own doings, in main.js.

import { html } from "./dom.js";
import { icon, rich, say, spoken, unseen } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Action, Control, Stepper, View } from "./view.d.ts" */

/**
 * One that is refused can still be reached, so that it can say why.
 * @param {string} classes
 * @param {Control} control
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function pressable(classes, control, attributes, ...children) {
  const refusal = control.why ? { "aria-disabled": "true", "data-why": control.why } : {};
  const own = { type: "button", key: control.id, "data-press": control.id, "data-warning": control.warning };
  return html(`button.${classes}`, { ...own, ...refusal, ...attributes }, ...children);
}

/** @param {Control} control */
export function button(control) {
  return pressable(`button.${control.tone ?? "plain"}`, control, {}, face(control));
}

/** One of several, of which one may be chosen. @param {Control} control */
export function tile(control) {
  return pressable("tile", control, { "aria-pressed": String(Boolean(control.on)) }, face(control));
}

/** @param {Control} control */
function face(control) {
  return [
    html("span.label", {}, control.icon && icon(control.icon), html("span", {}, rich(control.label))),
    control.note && html("span.note", {}, rich(control.note)),
  ];
}

/**
 * @param {string} classes
 * @param {string} doing
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function ownButton(classes, doing, attributes, ...children) {
  return html(`button.${classes}`, { type: "button", key: doing, "data-do": doing, ...attributes }, ...children);
}

/** @param {Stepper} each */
export function stepper(each) {
  /** @type {(control: Control, glyph: string) => Element} */
  const step = (control, glyph) =>
    pressable("step", control, { "aria-label": control.label, "data-repeats": "yes" }, icon(glyph));
  return html(
    "div.stepper",
    { role: "group", "aria-label": spoken(each.label), key: each.less.id },
    html("div.caption", {}, icon(each.icon), html("span", {}, each.label, each.note && html("small", {}, each.note))),
    html(
      "div.steps",
      {},
      step(each.less, "glyph-minus"),
      html("output", {}, each.value),
      step(each.more, "glyph-plus"),
    ),
  );
}

/** @param {NonNullable<View["actions"]>} card */
export function actionCard(card) {
  return html(
    "div.actions",
    { role: "group", "aria-label": say("table.actions") },
    card.rows.map(action),
    html(`p.count.${card.urgent ? "urgent" : ""}`, {}, card.count),
  );
}

/** @param {Action} row */
function action(row) {
  const followers = row.followers?.map((colour) => icon(`meeple-${colour}`));
  return pressable(
    `action.${row.marked ? "marked" : ""}`,
    row,
    {},
    html("span.label", {}, icon(row.icon ?? ""), row.label),
    html("span.note", {}, rich(row.note ?? "")),
    row.marked && html("span.marker", {}, icon("marker", say("page.marked"))),
    (row.hindrance || followers) &&
      html("span.corner", {}, row.hindrance && html("span.hindrance", {}, row.hindrance), followers),
    row.followersWords && unseen(row.followersWords),
  );
}
