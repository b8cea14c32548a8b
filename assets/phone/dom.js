// Text only ever enters the page through textContent and attributes, so a name cannot become markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} art */
export const picture = (art, className = "") => make("img", { src: `art/${art}.svg`, alt: "", className });

/** @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Without art, the image is hidden. @param {string} id @param {string | undefined} art */
export function setArt(id, art) {
  const image = byId(id);
  const source = `art/${art}.svg`;
  image.hidden = !art;
  if (art && image.getAttribute("src") !== source) image.setAttribute("src", source);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Leaves alone every child whose item is unchanged, so that it keeps the focus and a finger that is on it.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 */
export function setChildren(parent, items, draw) {
  const keys = items.map((item) => JSON.stringify(item));
  for (const child of [...parent.children]) {
    if (!keys.includes(drawnFrom.get(child) ?? "")) child.remove();
  }
  items.forEach((item, index) => {
    const present = parent.children[index] ?? null;
    if (present && drawnFrom.get(present) === keys[index]) return;
    drawnFrom.set(parent.insertBefore(draw(item), present), keys[index]);
  });
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}

// A browser that blocks cookies throws at any use of storage. What is remembered then lasts until a reload.
/** @type {Map<string, string>} */
const remembered = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return remembered.get(name) ?? localStorage.getItem(location.pathname + name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} text */
export function remember(name, text) {
  remembered.set(name, text);
  try {
    localStorage.setItem(location.pathname + name, text);
  } catch {}
}
