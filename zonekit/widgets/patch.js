// Brings elements into line with a tree of [tag, attributes, ...children], keeping those that are still wanted.

const identity = (node) => (typeof node === "string" ? "" : `${node[0]} ${node[1].key ?? node[1].class?.split(" ")[0]}`);

function patch(parent, nodes, live = false) {
  const spare = new Map();
  for (const child of parent.childNodes) spare.set(child.zkId, [...(spare.get(child.zkId) ?? []), child]);
  const page = parent.ownerDocument;
  const wanted = nodes.map((node) => {
    const zkId = identity(node);
    return spare.get(zkId)?.shift() ?? Object.assign(zkId ? page.createElement(node[0]) : page.createTextNode(""), { zkId });
  });
  for (const child of [...spare.values()].flat()) child.remove();
  wanted.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
    if (child.zkId) update(child, nodes[index], live);
    else if (child.data !== nodes[index]) child.data = nodes[index];
  });
}

function update(element, [tag, attributes, ...children], live) {
  const before = element.zk ?? {};
  element.zk = attributes;
  patch(element, children, live || attributes.live);
  // A field asks for the room that its words need.
  if (attributes.type === "text") element.size = Math.max(3, (attributes.value || attributes.placeholder || "").length);
  // A live field shows what the kernel holds, unless it is being typed in. Any other keeps what a person put there.
  const typing = element.matches(":is(textarea, [type=text]):focus");
  const follows = (live || attributes.on) && !typing;
  for (const name of new Set([...Object.keys(before), ...Object.keys(attributes)])) {
    const [value, changed] = [attributes[name], attributes[name] !== before[name]];
    if (["on", "key", "live"].includes(name)) continue;
    if (name === "value" && tag !== "option") {
      if ((changed || follows) && !element.matches("[type=range]:active")) element.value = value ?? "";
    } else if (name === "checked") {
      if (changed || follows) element.checked = value === "yes";
    } else if (value === undefined) element.removeAttribute(name);
    else if (changed) element.setAttribute(name, value === true ? "" : value);
  }
}

