// What is wrong with the layout inside an element, as sentences. See layout.py.

/** @typedef {{ element: Element, what: string, left: number, top: number, right: number, bottom: number }} Box */

/** @param {Element & { innerText?: string, value?: string }} element */
const named = (element) => `${element.className || element.tagName} "${(element.innerText || element.value || "").slice(0, 40)}"`;
/** @param {Element} element */
const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".zk-late, .zk-map, svg, option");
/** @param {Element} element */
const cuts = (element) => getComputedStyle(element).overflowX !== "visible";

/** @param {Element} root */
export function faults(root) {
  const elements = [root, ...root.querySelectorAll("*")].filter(shown);
  const [broken, boxes] = wordsAndControls(root, elements);
  return [...new Set([...cutOff(elements), ...tooLong(root), ...broken, ...overlaps(boxes), ...covered(root, boxes), ...tooSmall(root)])];
}

/**
 * Only a page of the side, the log and a text box may scroll, and a page of rolls may not.
 * @param {Element[]} elements
 */
function* cutOff(elements) {
  for (const element of elements.filter((each) => cuts(each) && !each.matches("textarea, pre, input, select"))) {
    const scrolls = element.matches(".zk-page:not(:has(.zk-questions)), .zk-log");
    if (element.scrollWidth > element.clientWidth + 1) yield `Cut off at the side: ${named(element)}`;
    if (!scrolls && element.scrollHeight > element.clientHeight + 1) yield `Cut off below: ${named(element)}`;
  }
}

/** @param {Element} root */
function* tooLong(root) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  /** @type {NodeListOf<HTMLSelectElement | HTMLInputElement>} */
  const fields = root.querySelectorAll("select, input[type=text]");
  for (const field of [...fields].filter(shown)) {
    const list = "selectedOptions" in field;
    const words = list ? (field.selectedOptions[0]?.text ?? "") : field.value || field.placeholder;
    // What a person typed may be of any length, and scrolls.
    const typed = !list && field.value && field.offsetWidth > 0.9 * (field.closest(".zk-side") ?? root).clientWidth - 12;
    ruler.font = getComputedStyle(field).font;
    if (!typed && ruler.measureText(words).width > field.clientWidth - (list ? 22 : 7)) yield `Too long for its field: "${words}"`;
  }
}

/**
 * The words that break, and a box for each other word and each control: as much of it as is not scrolled away.
 * @param {Element} root
 * @param {Element[]} elements
 * @returns {[string[], Box[]]}
 */
function wordsAndControls(root, elements) {
  const broken = [];
  /** @type {Box[]} */
  const boxes = [];
  /** @type {(element: Element, what: string, rectangle: DOMRect) => void} */
  const note = (element, what, { left, top, right, bottom }) => {
    for (let above = element.parentElement; above && root.contains(above); above = above.parentElement) {
      const edge = cuts(above) && above.getBoundingClientRect();
      if (edge) [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    boxes.push({ element, what, left, top, right, bottom });
  };
  const range = document.createRange();
  for (const element of elements) {
    if (element.matches("button, input, select, textarea, .zk-map-host, figure")) note(element, named(element), element.getBoundingClientRect());
    if (element.matches("details:not([open]), textarea, style")) continue;
    for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
      for (const { 0: word, index } of (text.nodeValue ?? "").matchAll(/[\p{Script=Latin}\d']+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = [...range.getClientRects()];
        if (lines.some(({ top }) => top > lines[0].top + 4)) broken.push(`Broken in mid-word: "${word}"`);
        else if (lines.length) note(element, `"${word}"`, lines[0]);
      }
    }
  }
  return [broken, boxes];
}

/** @param {Box[]} boxes */
function* overlaps(boxes) {
  // A long form scrolls under its buttons.
  /** @param {Box} box */
  const floats = ({ element }) => Boolean(element.closest(".zk-submit"));
  for (const [index, one] of boxes.entries()) {
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const related = one.element.contains(other.element) || other.element.contains(one.element);
      if (across > 2 && down > 5 && !related && floats(one) === floats(other)) yield `${one.what} overlaps ${other.what}`;
    }
  }
}

/**
 * @param {Element} root
 * @param {Box[]} boxes
 */
function* covered(root, boxes) {
  for (const { what, left, top, right, bottom } of boxes.filter((each) => each.bottom > each.top)) {
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (over?.closest(".jp-Cell")?.contains(root) && !root.contains(over)) yield `${what} lies under ${named(over)}`;
  }
}

/** @param {Element} root */
function* tooSmall(root) {
  for (const element of root.querySelectorAll(".zk-map")) {
    if (!element.map || !element.checkVisibility()) continue;
    const size = element.map.drawing.typeSize * element.map.network.getScale();
    if (size < 6.5) yield `The names on the map are ${size.toFixed(1)} px`;
  }
}
