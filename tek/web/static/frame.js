// The page from top to bottom: the bar, the way to each kingdom, the table, the news and the dock.

import { card, chronicle, faction, kingdom, line, seal, tower, town } from "./cards.js";
import { actionCard, ownButton } from "./controls.js";
import { dock, holdsActions } from "./dock.js";
import { html } from "./dom.js";
import { chairs, draft, nameForm, result, standings, war } from "./occasions.js";
import { foldButton } from "./sheets.js";
import { isFolded, ownKingdom, shownWar, state } from "./state.js";
import { icon, language, rich, say, unseen } from "./words.js";

/** @import { Kingdom } from "./view.d.ts" */

const NEWS_LINES = 6;
const CHRONICLE_LINES = 10;

export function frame() {
  const { view, goodbye } = state;
  if (goodbye || !view.dock) {
    const words = goodbye ? (goodbye[language] ?? goodbye.en) : say(`page.${state.status}`);
    return [
      html(
        `main.door.${goodbye ? "ended" : ""}`,
        {},
        html("h1.ribbon", {}, say("title.name")),
        html("p", { role: "alert" }, words),
      ),
    ];
  }
  return [bar(), html("main.play", {}, dock(), view.kingdoms && [news(), signposts(view.kingdoms)], table())];
}

function bar() {
  const own = ownKingdom();
  const status = say(`page.${state.status}`);
  const title = html(`h1.${own ? "unseen" : "title"}`, {}, say("title.name"));
  const hand =
    own?.seat &&
    ownButton(
      "own",
      "sheet",
      { "data-what": own.card, "aria-haspopup": "dialog" },
      icon(`meeple-${own.colour}`, own.name),
      town(own.seat),
      seal(own.seat.score),
    );
  return html(
    "header.bar",
    {},
    title,
    hand,
    html(`p.status.${state.status}`, { title: status }, html("span.lamp"), html("span.words", {}, status)),
    ownButton(
      "square",
      "sheet",
      { "data-what": "menu", "aria-label": say("page.menu"), "aria-haspopup": "dialog" },
      icon("glyph-menu"),
    ),
  );
}

/** @param {Kingdom[]} kingdoms */
function signposts(kingdoms) {
  const lit = Object.keys(state.view.lights?.regions ?? {});
  const posts = kingdoms.map(({ card: name, colour, seat, name: ruler }) =>
    ownButton(
      `post.${colour}.${seat?.awaited ? "awaited" : ""}.${seat?.away ? "away" : ""}.${lit.some((id) => id.startsWith(name)) ? "lit" : ""}`,
      "go-to",
      { key: name, "data-what": `card-${name}` },
      icon(`meeple-${colour}`),
      html("span.ruler", {}, ruler),
      seat && seal(seat.score),
      seat?.awaited && unseen(say("page.awaited")),
    ),
  );
  return html(
    "nav.signposts",
    { "aria-label": say("page.kingdoms") },
    posts,
    ownButton("post.other", "go-to", { key: "actions", "data-what": "cards" }, icon("marker", say("table.actions"))),
    ownButton("post.other", "go-to", { key: "tower", "data-what": "tower" }, icon("tower", say("table.tower"))),
  );
}

function news() {
  const numbered = [...state.chronicle.entries()].slice(-NEWS_LINES - 1);
  const latest = numbered.filter(([, each]) => each.role !== "round").slice(-NEWS_LINES);
  const lines = latest.map(([number, each]) => line("span", each, number));
  const attributes = { "data-do": "sheet", "data-what": "chronicle" }; // a quicker way, for a finger
  return lines.length > 0 && html("div.news", attributes, html("span.lines", {}, lines), icon("scroll"));
}

function table() {
  const { view } = state;
  const fought = shownWar();
  const attributes = { id: "table", tabindex: 0, "aria-label": say("page.table") };
  if (view.chairs) {
    const isGathering = !view.draft;
    return html(
      "section.table.before",
      attributes,
      isGathering && view.me && html("div.card", {}, nameForm(view.me)),
      view.draft && draft(view.draft),
      chairs(view.chairs),
      view.standings && standings(view.standings),
    );
  }
  const ending = !fought && view.result && [result(view.result), view.standings && standings(view.standings)];
  const head = html("div.head", {}, fought && war(fought), ending, ribbons());
  const kingdoms = html(`div.kingdoms.of-${view.kingdoms?.length}`, {}, view.kingdoms?.map(kingdom));
  if (isFolded()) return html("section.table.folded", attributes, head, cards(), foldButton(), kingdoms);
  const isCrowded = (view.kingdoms?.length ?? 0) > 2;
  return html(`section.table.${isCrowded ? "crowded" : ""}`, attributes, head, kingdoms, cards());
}

function ribbons() {
  const { ribbons: all = [], skirmish } = state.view;
  const shown = skirmish ? [{ kind: "ending", icon: "swords", words: skirmish }, ...all] : all;
  return shown.map((each) =>
    html(`p.banner.${each.kind}`, { key: each.words }, icon(each.icon), html("span", {}, rich(each.words))),
  );
}

/** The seat's own cards, and those that everybody shares. */
function cards() {
  const { view } = state;
  const own = ownKingdom();
  const ownFaction = own && view.factions?.[own.card];
  const readAll = ownButton(
    "button.plain",
    "sheet",
    { "data-what": "chronicle", "aria-haspopup": "dialog" },
    say("page.whole_chronicle"),
  );
  return html(
    "div.cards",
    { id: "cards" },
    isFolded() && own?.seat && html("p.card.hand", {}, town(own.seat)),
    view.actions && !holdsActions() && card("actions", say("table.actions"), actionCard(view.actions)),
    ownFaction && html("section.card", { key: "faction", "aria-label": ownFaction.name }, faction(ownFaction, false)),
    view.tower && tower(view.tower),
    card("chronicle", say("table.log"), chronicle(CHRONICLE_LINES), readAll),
    !view.result && view.standings && standings(view.standings),
  );
}
