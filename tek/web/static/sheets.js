// What opens over the table: the menu, a kingdom's faction and score, the chronicle and the rules.

import { chronicle, faction, itemised } from "./cards.js";
import { button, ownButton } from "./controls.js";
import { html } from "./dom.js";
import { fetched } from "./fetched.js";
import { nameForm } from "./occasions.js";
import { boot, prefersFolded, state } from "./state.js";
import { icon, language, say } from "./words.js";

/** @import { Chapter } from "./view.d.ts" */
/** @import { Leaf } from "./dom.js" */

export function sheet() {
  const [title, ...body] = contents();
  const close = ownButton("square", "sheet", { "data-what": "", "aria-label": say("page.close") }, icon("glyph-close"));
  return [
    html("div.top", {}, html("h2.heading", { id: "sheet-title" }, title), close),
    html("div.body", { key: state.sheet, tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, body),
  ];
}

/** @returns {[string, ...Leaf[]]} its title, and then its body */
function contents() {
  const { me } = state.view;
  switch (state.sheet) {
    case "menu":
      return [say("page.menu"), ...menu()];
    case "name":
      return [say("page.welcome"), me && nameForm(me, true)];
    case "rules":
      return [say("title.manual"), ...rules()];
    case "chronicle":
      return [say("table.log"), chronicle(Infinity, true)];
    case "warning":
      return warning();
    default:
      return kingdom(state.sheet);
  }
}

function menu() {
  const { me, menu: items = [], kingdoms } = state.view;
  const languages = Object.entries(boot.languages).map(([code, words]) => {
    const attributes = { key: code, lang: code, "data-what": code, "aria-pressed": String(code === language) };
    return ownButton("tile", "speak", attributes, html("span.label", {}, words["language.name"]));
  });
  return [
    html("div.tiles", { role: "group", "aria-label": say("settings.language") }, languages),
    ownButton(
      "button.plain",
      "sheet",
      { "data-what": "rules" },
      html("span.label", {}, icon("glyph-book"), say("title.manual")),
    ),
    kingdoms && foldButton(),
    ...items.map(button),
    me && nameForm(me),
  ];
}

export function foldButton() {
  const label = html("span.label", {}, icon("quest"), say(prefersFolded() ? "page.show_maps" : "page.fold_maps"));
  return ownButton("button.plain", "fold", {}, label);
}

function rules() {
  /** @type {Chapter[]} */
  const chapters = fetched(`rules/${language}.json`) ?? [];
  return chapters.map(({ title, icon: sprite, paragraphs }) =>
    html(
      "details",
      {},
      html("summary", {}, icon(sprite), title),
      paragraphs.map((words) => html("p", {}, words)),
    ),
  );
}

/** @returns {[string, ...Leaf[]]} */
function warning() {
  if (!state.warned) return [""];
  const { warning: words, ...control } = state.warned;
  const cancel = ownButton("button.plain", "sheet", { "data-what": "" }, say("button.cancel"));
  return [control.label, html("p", {}, words), html("div.buttons", {}, cancel, button(control))];
}

/**
 * @param {string} card
 * @returns {[string, ...Leaf[]]}
 */
function kingdom(card) {
  const shown = state.view.kingdoms?.find((each) => each.card === card);
  const itsFaction = state.view.factions?.[card];
  if (!shown?.seat || !itsFaction) return [""];
  return [shown.fullName, faction(itsFaction, true), html("h3", {}, say("table.score")), itemised(shown.seat.parts)];
}
