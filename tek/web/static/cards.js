// The cards on the table: kingdoms, factions, the tower and the chronicle.

import { ownButton } from "./controls.js";
import { html } from "./dom.js";
import { territory } from "./land.js";
import { isFolded, state } from "./state.js";
import { icon, picture, rich, say, unseen } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Faction, Kingdom, Line, Seat, Tower } from "./view.d.ts" */

/**
 * A sheet of parchment with a heading.
 * @param {string} id
 * @param {string} title
 * @param {Child[]} children
 */
export function card(id, title, ...children) {
  return html("section.card", { id, key: id, "aria-label": title }, html("h2.heading", {}, title), ...children);
}

/** A number that changes is a new element, which draws the eye as it appears. @param {Seat} seat */
export function town(seat) {
  const counters = Object.entries(seat.town).map(([name, number]) =>
    html("span.counter", { key: name }, icon(name, say(`page.icon.${name}`)), html("b", { key: number }, number)),
  );
  return html("span.town", {}, counters);
}

/** @param {number} points */
export function seal(points) {
  return html("span.seal", {}, html("b", { key: points }, points), unseen(say("table.points")));
}

/** @param {Kingdom} each */
export function kingdom(each) {
  const { seat } = each;
  const land = state.view.lands?.[each.card];
  const likeness = html("span.likeness", {}, picture(each.picture), seat?.chooser && icon("marker", seat.chooser));
  const subtitle = each.terms ?? state.view.factions?.[each.card]?.name;
  const names = html(
    "span.names",
    {},
    html("b", {}, each.name),
    html("small", {}, seat?.away ? say("page.away") : subtitle),
  );
  const header = seat
    ? ownButton(
        "header",
        "sheet",
        { "data-what": each.card, "aria-haspopup": "dialog" },
        likeness,
        names,
        town(seat),
        seal(seat.score),
      )
    : html("div.header", {}, likeness, names);
  return html(
    `section.kingdom.${each.colour}.${seat?.awaited ? "awaited" : ""}`,
    { id: `card-${each.card}`, key: each.card, "aria-label": each.fullName },
    header,
    land && !isFolded() && territory(land),
    html("p.footer", {}, html("span.done", { key: each.footer }, rich(each.footer)), seat && supply(each, seat)),
  );
}

/**
 * @param {Kingdom} each
 * @param {Seat} seat
 */
function supply(each, seat) {
  return html(
    "span.supply",
    {},
    Boolean(seat.tokens) && [String(seat.tokens), icon("token", say("page.icon.token"))],
    html("span", { "aria-hidden": "true" }, seat.supply),
    icon(`meeple-${each.colour}`, seat.supplyWords),
  );
}

/**
 * @param {Faction} each
 * @param {boolean} withAdvice
 */
export function faction(each, withAdvice) {
  const abilities = each.abilities.map(({ name, text, learnt }, index) =>
    html(
      `li.${learnt ? "learnt" : "locked"}`,
      {},
      html("span.level", {}, index + 1),
      html("span", {}, html("b", {}, name), " ", text, !learnt && unseen(say("page.not_learnt"))),
    ),
  );
  return html(
    "div.faction",
    {},
    html("div.homeland", {}, picture(each.banner, "banner"), picture(each.crest, "crest")),
    html("h2.ribbon", {}, each.name),
    withAdvice && each.advice && html("p.advice", {}, each.advice),
    html("ol.abilities", {}, abilities),
  );
}

/** @param {[string, number | string][]} parts */
export function itemised(parts) {
  return html(
    "ul.parts",
    {},
    parts.map(([what, value]) => html("li", {}, html("span", {}, what), html("b", {}, value))),
  );
}

/** @param {Tower} each */
export function tower(each) {
  const highest = each.storeys.findLastIndex((storey) => storey.climbers.length > 0);
  const storeys = each.storeys.map(({ points, climbers }, level) =>
    html(
      `li.${level === 0 ? "grass" : level <= highest ? "built" : "unbuilt"}`,
      {},
      level > 0 && seal(points),
      html("span.storey", {}, level || say("table.not_begun")),
      html(
        "span.climbers",
        {},
        climbers.map(({ colour, name }) => icon(`meeple-${colour}`, name)),
      ),
    ),
  );
  return card("tower", say("table.tower"), html("ul.tower", {}, storeys.reverse()), html("p.aside", {}, each.about));
}

/**
 * The latest first.
 * @param {number} most
 * @param {boolean} [inFull]  with each war blow by blow
 */
export function chronicle(most, inFull = false) {
  const first = Math.max(0, state.chronicle.length - most);
  const lines = state.chronicle.slice(first).map((each, index) => line("li", each, first + index, inFull));
  return html("ul.chronicle", {}, lines);
}

/**
 * @param {string} tag
 * @param {Line} each
 * @param {number} number
 * @param {boolean} [inFull]
 */
export function line(tag, each, number, inFull = false) {
  return html(
    `${tag}.line.of-${each.role}`,
    { key: number },
    each.colour && icon(`meeple-${each.colour}`),
    html("span", {}, rich(each.words), inFull && each.detail && html("small", {}, rich(each.detail))),
  );
}
