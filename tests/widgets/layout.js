// What is wrong with the layout inside an element, as sentences. See layout.py.
(root) => {
  const faults = [];
  const named = (element) => `${element.className || element.tagName} "${(element.innerText || element.value || "").slice(0, 40)}"`;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".zk-late, .zk-map, svg, option");
  const elements = [root, ...root.querySelectorAll("*")].filter(shown);
  const cuts = (element) => getComputedStyle(element).overflowX !== "visible";

  // Only a page of the side, the log and a text box may scroll, and a page of rolls may not.
  for (const element of elements.filter((each) => cuts(each) && !each.matches("textarea, pre, input, select"))) {
    const scrolls = element.matches(".zk-page:not(:has(.zk-questions)), .zk-log");
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`Cut off at the side: ${named(element)}`);
    if (!scrolls && element.scrollHeight > element.clientHeight + 1) faults.push(`Cut off below: ${named(element)}`);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of elements.filter((each) => each.matches("select, input[type=text]"))) {
    const list = field.matches("select");
    const words = list ? (field.selectedOptions[0]?.text ?? "") : field.value || field.placeholder;
    // What a person typed may be of any length, and scrolls.
    const typed = !list && field.value && field.offsetWidth > 0.9 * field.closest(".zk-side").clientWidth - 12;
    ruler.font = getComputedStyle(field).font;
    if (!typed && ruler.measureText(words).width > field.clientWidth - (list ? 22 : 7)) faults.push(`Too long for its field: "${words}"`);
  }

  // Each word and each control, as much of it as is not scrolled away.
  const boxes = [];
  const note = (element, what, rectangle) => {
    let { left, top, right, bottom } = rectangle;
    for (let above = element.parentElement; root.contains(above); above = above.parentElement) {
      const edge = cuts(above) && above.getBoundingClientRect();
      if (edge) [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    boxes.push({ element, what, left, top, right, bottom });
  };
  const range = document.createRange();
  for (const element of elements) {
    if (element.matches("button, input, select, textarea, .zk-map-host, figure")) note(element, named(element), element.getBoundingClientRect());
    const folded = element.matches("details:not([open]), textarea, style");
    for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && !folded)) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\d']+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = [...range.getClientRects()];
        if (lines.some(({ top }) => top > lines[0].top + 4)) faults.push(`Broken in mid-word: "${word}"`);
        else if (lines.length) note(element, `"${word}"`, lines[0]);
      }
    }
  }
  // A long form scrolls under its buttons.
  const floats = ({ element }) => Boolean(element.closest(".zk-submit"));
  boxes.forEach((one, index) => {
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const related = one.element.contains(other.element) || other.element.contains(one.element);
      if (across > 2 && down > 5 && !related && floats(one) === floats(other)) faults.push(`${one.what} overlaps ${other.what}`);
    }
  });

  for (const { what, left, top, right, bottom } of boxes.filter((each) => each.bottom > each.top)) {
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (over?.closest(".jp-Cell")?.contains(root) && !root.contains(over)) faults.push(`${what} lies under ${named(over)}`);
  }

  // A unit's name is 14 px at full size.
  for (const { map } of [...root.querySelectorAll(".zk-map")].filter((each) => each.map && each.checkVisibility())) {
    const size = 14 * map.network.getScale();
    if (size < 7) faults.push(`The names on the map are ${size.toFixed(1)} px`);
  }
  return [...new Set(faults)];
}
