// anywidget takes one text, from which no relative import can be followed. See ../assets.py, which calls this.

/**
 * Gives each module a blob URL, puts those in the place of its "./name.js" strings, and imports the entry.
 * @param {Record<string, string>} sources by file name
 * @param {string} entry
 */
export function load(sources, entry) {
  /** @type {Record<string, string>} */
  const urls = {};
  /** @type {(name: string) => string} */
  const urlOf = (name) => {
    const source = sources[name].replace(/"\.\/(\w+\.js)"/g, (_, other) => `"${urlOf(other)}"`);
    urls[name] ??= URL.createObjectURL(new Blob([source, `//# sourceURL=zonekit/${name}`], { type: "text/javascript" }));
    return urls[name];
  };
  return import(urlOf(entry));
}
