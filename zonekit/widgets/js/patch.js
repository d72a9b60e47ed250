// Brings elements into line with a tree of [tag, attributes, ...children], keeping those that are still wanted.

/** @import { Tree, TreeElement } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {Tree} node */
function identity(node) {
  if (typeof node === "string") return "";
  const [tag, attributes] = node;
  return `${tag} ${attributes.key ?? attributes.class?.split(" ")[0]}`;
}

/**
 * @param {Document} page
 * @param {Tree} node
 */
function create(page, node) {
  /** @param {string} tag */
  const element = (tag) => (["svg", "path"].includes(tag) ? page.createElementNS(SVG, tag) : page.createElement(tag));
  const made = typeof node === "string" ? page.createTextNode("") : element(node[0]);
  made.zkId = identity(node);
  return made;
}

/**
 * @param {Element} parent
 * @param {Tree[]} nodes
 */
export function patch(parent, nodes, live = false) {
  /** @type {Map<string | undefined, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) spare.set(child.zkId, [...(spare.get(child.zkId) ?? []), child]);
  const wanted = nodes.map((node) => spare.get(identity(node))?.shift() ?? create(parent.ownerDocument, node));
  for (const child of [...spare.values()].flat()) child.remove();
  wanted.forEach((child, index) => {
    const node = nodes[index];
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
    if (typeof node !== "string") update(/** @type {HTMLInputElement} */ (child), node, live);
    else if (child.nodeValue !== node) child.nodeValue = node;
  });
}

/**
 * @param {HTMLInputElement} element or any other, which is then given none of a field's attributes
 * @param {TreeElement} node
 * @param {boolean} live
 */
function update(element, [tag, attributes, ...children], live) {
  const before = element.zk ?? {};
  element.zk = attributes;
  patch(element, children, live || attributes.live);
  // A field asks for the room that its words need.
  if (attributes.type === "text") element.size = Math.max(3, String(attributes.value || attributes.placeholder || "").length);
  // A live field shows what the kernel holds, unless it is being typed in. Any other keeps what a person put there.
  const typing = element.matches(":is(textarea, [type=text]):focus");
  const follows = (live || attributes.on) && !typing;
  for (const name of new Set([...Object.keys(before), ...Object.keys(attributes)])) {
    const [value, changed] = [attributes[name], attributes[name] !== before[name]];
    if (["on", "key", "live"].includes(name)) continue;
    if (name === "value" && tag !== "option") {
      if ((changed || follows) && !element.matches("[type=range]:active")) element.value = String(value ?? "");
    } else if (name === "checked") {
      if (changed || follows) element.checked = value === "yes";
    } else if (value === undefined) element.removeAttribute(name);
    else if (changed) element.setAttribute(name, value === true ? "" : String(value));
  }
}
