// A territory: its painting, with the meeples, tags and lights drawn over it. A screen reader is given a list instead.

import { html, svg } from "./dom.js";
import { fetched } from "./fetched.js";
import { state } from "./state.js";
import { file, spoken } from "./words.js";

/** @import { Land, Plan, Point, Region } from "./view.d.ts" */

// In the plan's units
const MEEPLE = 66;
const SMALLEST_ZOOM = 0.7;
const TAG_WIDTH = 68;
const TAG_HEIGHT = 30;
const TAG_ICON = 25;

/** @param {Land} land */
export function territory(land) {
  /** @type {Plan | undefined} */
  const plan = fetched(land.plan);
  const list = land.regions.map((region) => {
    const crowd = state.view.meeples?.[region.id];
    return html("li", {}, spoken(`${region.about}\n${crowd?.words ?? ""}`));
  });
  return html("div.land", {}, plan && map(land, plan), html("ul.unseen", {}, list));
}

/**
 * @param {Land} land
 * @param {Plan} plan
 */
function map(land, plan) {
  const { width, height } = plan;
  const placed = land.regions.flatMap((region) => {
    const place = plan.regions[region.id.slice(1)];
    return place ? [{ region, ...place }] : [];
  });
  const anchors = new Map(placed.map(({ region, anchor }) => [region.id, anchor]));
  const size = MEEPLE * Math.max(SMALLEST_ZOOM, plan.zoom);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    svg("path.sketch", { d: placed.map(({ outline }) => outline).join("") }), // until the painting has come
    svg("image.painting", { href: file(land.painting), width, height }),
    placed.map(({ region, outline }) => ground(region.id, outline)),
    svg(
      "g.lights",
      {},
      placed.map(({ region, outline }) => light(region.id, outline)),
    ),
    svg("g.arrows", {}, arrows(anchors, size)),
    placed.map(({ region, tag }) => label(region, tag)),
    placed.map(({ region, anchor }) => pieces(region.id, anchor, size)),
  );
}

/**
 * While some regions are lit, the others are in shade.
 * @param {string} id
 * @param {string} outline
 */
function ground(id, outline) {
  const { regions = {}, origin } = state.view.lights ?? {};
  const isShaded = Object.keys(regions).length > 0 && !regions[id] && id !== origin;
  return svg(`path.ground.${isShaded ? "shaded" : ""}`, { key: id, d: outline, "data-press": `region.${id}` });
}

/**
 * @param {string} id
 * @param {string} outline
 */
function light(id, outline) {
  const { regions = {}, chosen } = state.view.lights ?? {};
  return regions[id] && svg(`path.light.${regions[id]}.${id === chosen ? "chosen" : ""}`, { key: id, d: outline });
}

/**
 * The move that waits to be confirmed, or else those that have just been made.
 * @param {Map<string, Point>} anchors
 * @param {number} size
 */
function arrows(anchors, size) {
  const { origin, chosen, regions } = state.view.lights ?? {};
  const planned = origin && chosen ? [{ from: origin, to: chosen, colour: "planned" }] : [];
  return (regions ? planned : (state.view.trails ?? [])).map(({ from, to, colour }) => {
    const start = anchors.get(from);
    const end = anchors.get(to);
    if (!start && !end) return null;
    // One that leaves the card, or comes from another, is only a stub.
    const [x, y] = start ?? [end?.[0] ?? 0, (end?.[1] ?? 0) - 1.5 * size];
    const [endX, endY] = end ?? [x, y - 1.5 * size];
    const isCrowded = (state.view.meeples?.[to]?.meeples.length ?? 0) + Number(colour === "planned") > 1;
    const length = Math.max(size / 2, Math.hypot(endX - x, endY - y) - (isCrowded && start ? 0.85 : 0.5) * size);
    const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    const shape = `M${start ? size / 4 : 0} -4H${length - 18}V-13L${length} 0L${length - 18} 13V4H${start ? size / 4 : 0}Z`;
    return svg(`path.arrow.${colour}`, {
      key: from + to,
      d: shape,
      transform: `translate(${x} ${y}) rotate(${degrees})`,
    });
  });
}

/**
 * @param {Region} region
 * @param {Point} at
 */
function label(region, [x, y]) {
  const box = { x: -TAG_WIDTH / 2, y: -TAG_HEIGHT / 2, width: TAG_WIDTH, height: TAG_HEIGHT, rx: TAG_HEIGHT / 2 };
  return svg(
    `g.tag.${region.border ? "border" : ""}`,
    { key: `tag ${region.id}`, transform: `translate(${x} ${y})`, "data-press": `region.${region.id}` },
    svg("rect", box),
    region.icon && sprite(region.icon, -18, 0, TAG_ICON),
    svg("text", { x: region.icon ? 12 : 0, y: 7.5 }, region.id),
    region.border && sprite("quest", TAG_WIDTH / 2, -TAG_HEIGHT / 2, TAG_ICON),
  );
}

/**
 * The meeples in a region, and the ring that shows where one more would stand.
 * @param {string} id
 * @param {Point} at
 * @param {number} size
 */
function pieces(id, [x, y], size) {
  const { regions = {}, origin, chosen } = state.view.lights ?? {};
  const crowd = state.view.meeples?.[id];
  const meeples = crowd?.meeples ?? [];
  const own = state.view.me?.colour;
  const hasRing = regions[id] === "target" || regions[id] === "war";
  const count = meeples.length + Number(hasRing);
  const spacing = count <= 2 ? 0.85 * size : (1.4 * size) / (count - 1);
  /** @type {(index: number) => string} */
  const slot = (index) => {
    const stagger = count > 2 ? (index % 2 ? 0.14 : -0.14) * size : 0;
    return `translate(${(index - (count - 1) / 2) * spacing} ${stagger})`;
  };
  const drawn = meeples.map(({ colour, lying }, index) => {
    const rank = meeples.slice(0, index).filter((other) => other.colour === colour).length;
    const mayMove = colour === own && (regions[id] === "source" || regions[id] === "here" || id === origin);
    return svg(
      `g.meeple.${lying ? "lying" : ""}.${mayMove ? "glowing" : ""}`,
      { key: `${colour} ${rank}`, transform: slot(index) },
      sprite(`meeple-${colour}`, 0, 0, size),
    );
  });
  const isWarlike = regions[id] === "war";
  const ring = svg(
    `g.ring.${isWarlike ? "warlike" : ""}`,
    { transform: slot(count - 1) },
    svg("circle", { r: (isWarlike ? 0.42 : 0.32) * size }),
    isWarlike && sprite("swords", 0, 0, 0.62 * size),
    !isWarlike && id === chosen && sprite(`meeple-${own}`, 0, 0, size),
  );
  return svg(
    "g.pieces",
    { key: `pieces ${id}`, transform: `translate(${x} ${y})`, "data-press": `region.${id}` },
    drawn,
    hasRing && ring,
    crowd?.war && sprite("swords", 0, -0.1 * size, 0.6 * size),
  );
}

/**
 * @param {string} name
 * @param {number} x  of its middle
 * @param {number} y
 * @param {number} size
 */
function sprite(name, x, y, size) {
  return svg("image", {
    href: file(`sprites/${name}.svg`),
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
  });
}
