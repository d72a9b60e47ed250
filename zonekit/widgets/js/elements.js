/**
 * A new last child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 */
export function add(parent, tag, className = "", text = "") {
  const element = parent.ownerDocument.createElement(tag);
  Object.assign(element, { className, textContent: text });
  return parent.appendChild(element);
}
