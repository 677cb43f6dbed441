// The elements of index.html, with their types.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return found;
}

export const canvas = element("game", HTMLCanvasElement);
export const live = element("live", HTMLElement);
export const widgets = element("widgets", HTMLElement);
/** Holds the canvas, and the widgets over it. */
export const surface = element("surface", HTMLElement);

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}
