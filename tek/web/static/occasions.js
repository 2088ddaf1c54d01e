// What takes the head of the table for a while: the gathering, the draft, a war and the result.

import { card, faction, itemised, seal } from "./cards.js";
import { html } from "./dom.js";
import { state } from "./state.js";
import { icon, picture, rich, say } from "./words.js";

/** @import { Chair, Drafted, Result, Side, View, War } from "./view.d.ts" */

/** @param {Chair[]} all */
export function chairs(all) {
  const rows = all.map((chair) =>
    html(
      `li.chair.${chair.colour}.${chair.absent ? "absent" : ""}`,
      { key: chair.colour },
      icon(`meeple-${chair.colour}`),
      html("span.names", {}, html("b", {}, chair.name), html("small", {}, chair.faction ?? chair.words)),
      chair.picture && picture(chair.picture, "portrait"),
    ),
  );
  return html("ul.chairs", {}, rows);
}

/**
 * @param {NonNullable<View["me"]>} me
 * @param {boolean} [autofocus]
 */
export function nameForm(me, autofocus = false) {
  const value = state.typedName ?? me.name;
  const field = { name: "name", value, maxlength: me.longestName, autocomplete: "nickname", required: true };
  return html(
    "form.name",
    {},
    html("label", {}, say("page.your_name"), html("input", { ...field, autofocus, enterkeyhint: "done" })),
    html("button.button.go", {}, say("button.save")),
  );
}

/** @param {Drafted[]} cards */
export function draft(cards) {
  return html(
    "div.draft",
    {},
    cards.map((each) =>
      html(
        `section.card.${each.taken ? "taken" : ""}.${each.pick && each.name === state.considered ? "considered" : ""}`,
        { key: each.name, "aria-label": each.name, "data-do": each.pick && "consider", "data-what": each.name },
        faction(each, true),
        each.taken && html("p.holder", {}, each.taken),
      ),
    ),
  );
}

/** @param {War} each */
export function war(each) {
  return html(
    `section.battle.${state.suspense ? "suspense" : ""}`,
    { key: each.id, "aria-label": each.title },
    html("h2.ribbon", {}, each.title),
    each.terms && html("p.terms", {}, each.terms),
    html("div.sides", {}, each.sides.map(side)),
    each.verdict && !state.view.me && html("p.terms", {}, `${each.verdict} ${each.aftermath}`),
  );
}

/** @param {Side} each */
function side(each) {
  const isSealed = state.suspense || each.sealed;
  return html(
    `div.side.${each.colour}.${each.won ? "won" : ""}.${each.revealed ? "revealed" : ""}`,
    { key: `${each.colour} ${each.revealed}` },
    html(
      "div.header",
      {},
      picture(each.crest),
      html("span.names", {}, html("b", {}, each.name), html("small", {}, each.role)),
      each.won && picture("sprites/crown.svg", "crown"),
      isSealed && picture("sprites/envelope.svg", "envelope", each.sealed ?? ""),
    ),
    each.talk && html(`p.talk.${each.calls ? "calls" : ""}`, {}, each.calls && icon("horn"), each.talk),
    html("p.hand", {}, each.icon ? icon(each.icon) : rich(each.hand ?? "")),
    html("p.total", {}, html("span", {}, each.label), each.total && html("b", {}, each.total)),
    itemised(each.lines),
  );
}

/** @param {Result} each */
export function result(each) {
  const rows = each.ranking.map(({ card: name, place }) => {
    const kingdom = state.view.kingdoms?.find((other) => other.card === name);
    const parts = kingdom?.seat?.parts.map(([what, value]) =>
      html("span", {}, `${what} `, html("b", {}, `+${value}`.replace("+-", "−"))),
    );
    return (
      kingdom?.seat &&
      html(
        `li.${place === 1 ? "first" : ""}`,
        {},
        html("span.place", {}, place === 1 ? icon("crown", "1") : place),
        picture(kingdom.picture, "portrait"),
        html("span.names", {}, html("b", {}, icon(`meeple-${kingdom.colour}`), kingdom.name), html("small", {}, parts)),
        seal(kingdom.seat.score),
      )
    );
  });
  return card("result", each.title, html("p.aside", {}, each.words), html("ol.ranking", {}, rows));
}

/** @param {NonNullable<View["standings"]>} each */
export function standings(each) {
  const rows = each.rows.map((row) =>
    html(
      "li",
      {},
      icon(`meeple-${row.colour}`),
      html("span.names", {}, html("b", {}, row.name), html("small", {}, row.words)),
      html(
        "span.wins",
        {},
        Array.from({ length: Math.min(row.wins, 5) }, () => icon("trophy")),
      ),
    ),
  );
  return card("standings", each.title, html("ol.ranking", {}, rows));
}
