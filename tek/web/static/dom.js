// Making elements, and bringing those on the page into line with them. Text only ever becomes a text node.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} name  a tag and its classes, as in "div.card.own"
 * @param {Attributes} [attributes]  `key` tells an element from its siblings, from one drawing to the next
 * @param {Child[]} children
 */
export function html(name, attributes = {}, ...children) {
  const [tag = "div", ...classes] = name.split(".");
  return fill(document.createElement(tag), classes, attributes, children);
}

/**
 * @param {string} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(name, attributes = {}, ...children) {
  const [tag = "g", ...classes] = name.split(".");
  return fill(document.createElementNS(SVG, tag), classes, attributes, children);
}

/**
 * @param {Element} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, classes, attributes, children) {
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null && value !== false) {
      element.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : String(value));
    }
  }
  for (const child of children.flat(2)) {
    if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/**
 * Give a parent these children. Those that it has already stay in place, with their focus and their scrolling.
 * @param {Element} parent
 * @param {Leaf[]} children
 */
export function redraw(parent, children) {
  const wanted = children.filter((child) => child instanceof Node);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((fresh) => {
    const index = spare.findIndex((old) => old.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh));
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    return old ? update(old, fresh) : fresh;
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? (node.getAttribute("data-key") ?? node.classList[0]) : undefined;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old instanceof Element && fresh instanceof Element) {
    for (const name of old.getAttributeNames()) {
      const isTheReaders = name === "open"; // of a <details>
      if (!fresh.hasAttribute(name) && !isTheReaders) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    redraw(old, [...fresh.childNodes]);
  } else {
    old.nodeValue = fresh.nodeValue;
  }
  return old;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}
