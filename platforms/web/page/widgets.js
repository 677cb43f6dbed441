// Real elements over the canvas, one for each widget that means something, kept equal to the game's description.

import { canvas, isField, widgets, surface } from "./elements.js";
import { send } from "./events.js";

/** @typedef {import("../messages").Element} Description Its lengths are in the canvas's pixels. */

/** Tag, role, and whether the name is the element's text and not its label. */
const KINDS = /** @type {const} */ ({
  button: ["button", null, true],
  switch: ["button", "switch", true],
  text: ["p", null, true],
  title: ["h1", null, true],
  heading: ["h2", null, true],
  image: ["div", "img", false],
  dialog: ["div", "dialog", false],
  group: ["div", "group", false],
  list: ["div", "list", false],
  item: ["div", "listitem", false],
  grid: ["div", "grid", false],
  row: ["div", "row", false],
  cell: ["div", "gridcell", true],
  field: ["input", null, false],
  longField: ["textarea", null, false],
  scroller: ["div", null, false],
});

/** @type {Map<string, { element: HTMLElement, json: string, scrollTop: number }>} */
let shown = new Map();
/** The element that has the game's focus. @type {HTMLElement} */
let focused = canvas;
let isMovingFocus = false;

/** What the player has typed in the focused field that the game has not yet shown. @type {string[]} */
let typed = [];
let isPressSimulated = false;

/**
 * Chromium gives an assistive tool's click a pointer in the middle of the element, even one that is out of sight.
 * @param {PointerEvent} event
 */
export function isSimulated({ type, pointerType, target, clientX, clientY }) {
  if (type === "pointerdown") {
    // A finger's target may be a button near it.
    const isOverTarget = document.elementsFromPoint(clientX, clientY).some((under) => under === target);
    isPressSimulated = pointerType === "mouse" && !isOverTarget;
  }
  return isPressSimulated;
}

/** @param {Description[]} descriptions @param {string | null} focusId */
export function showElements(descriptions, focusId) {
  const hadFocus = surface.contains(document.activeElement);
  const before = shown;
  shown = new Map();
  showChildren(widgets, descriptions, [0, 0], before);

  const wanted = shown.get(focusId ?? "")?.element ?? canvas;
  // One stop for the browser's Tab, which is only ever used to enter or leave the game.
  for (const element of [canvas, focused]) element.tabIndex = -1;
  wanted.tabIndex = 0;
  canvas.ariaHidden = String(wanted !== canvas);
  const hasMoved = wanted !== focused;
  focused = wanted;
  if (hadFocus && (hasMoved || !widgets.contains(document.activeElement))) takeFocus();
}

export function takeFocus() {
  isMovingFocus = true;
  focused.focus({ preventScroll: true });
  isMovingFocus = false;
}

/**
 * @param {HTMLElement} parent
 * @param {Description[]} descriptions
 * @param {number[]} origin Where on the canvas the parent's contents begin.
 * @param {typeof shown} before
 */
function showChildren(parent, descriptions, origin, before) {
  const elements = descriptions.map(({ children, ...description }) => {
    const [left, top, ...size] = description.area ?? origin;
    const box = [left - origin[0], top - origin[1], ...size].map((pixels) => pixels / devicePixelRatio);
    const entry = before.get(description.id) ?? { element: create(description), json: "", scrollTop: 0 };
    const json = JSON.stringify([{ ...description, area: null }, box]);
    if (json !== entry.json) update(entry.element, description, box);
    shown.set(description.id, Object.assign(entry, { json }));
    if (!KINDS[description.role][2] && !description.field) {
      showChildren(entry.element, children, [left, top - (description.scroll?.[0] ?? 0)], before);
    }
    return entry.element;
  });
  // An element that is moved loses the focus, so only those out of place are.
  const kept = new Set(/** @type {Element[]} */ (elements));
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of elements) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
  // Only now, because an element that is not in the page cannot scroll.
  for (const { id, scroll } of descriptions) if (scroll) queueMicrotask(() => setScroll(id, scroll[0]));
}

/** @param {Omit<Description, "children">} description */
function create({ id, role }) {
  const [tag, ariaRole, isText] = KINDS[role];
  const element = Object.assign(document.createElement(tag), { className: isText ? "unseen" : role });
  if (ariaRole) element.setAttribute("role", ariaRole);
  if (tag === "button" || role === "cell" || isField(element)) element.tabIndex = -1;
  element.dataset.id = id;
  return element;
}

/** @param {HTMLElement} element @param {Omit<Description, "children">} description @param {number[]} box */
function update(element, { role, name, language, isOn, isDisabled, field, scroll }, box) {
  const [left, top, width, height] = box.map((pixels) => `${pixels}px`);
  if (width) Object.assign(element.style, { left, top, width, height });
  if (!KINDS[role][2]) element.ariaLabel = name || null;
  else if (element.textContent !== name) element.textContent = name;
  if (language) element.lang = language;
  element[role === "switch" ? "ariaChecked" : "ariaPressed"] = isOn?.toString() ?? null;
  element.ariaDisabled = isDisabled ? "true" : null;
  if (scroll) element.style.setProperty("--range", `${scroll[1] / devicePixelRatio}px`);
  if (field && isField(element)) {
    // While the player types, the game's text is a frame behind the field's.
    const isFocused = element === document.activeElement;
    const echo = isFocused ? typed.indexOf(field[0]) : -1;
    if (echo < 0 && element.value !== field[0]) element.value = field[0];
    if (isFocused) typed = echo < 0 ? [] : typed.slice(echo);
    element.maxLength = Math.max(field[1], element.value.length);
    element.style.fontSize = `${field[2]}px`;
  }
}

/** @param {string} id @param {number} offset */
function setScroll(id, offset) {
  const entry = shown.get(id);
  if (!entry) return;
  entry.element.scrollTop = offset / devicePixelRatio;
  entry.scrollTop = entry.element.scrollTop;
}

/** @param {Event} event @param {import("../messages").ElementAction} action */
function report({ target }, action) {
  if (target instanceof HTMLElement && target.dataset.id) send({ kind: "Element", value: { id: target.dataset.id, action } });
}

// A click that comes of a pointer has reached the game as that pointer. The rest are an assistive tool's.
let hasPointerEnded = false;
// Not on the widgets: the canvas captures the pointer, and WebKit still clicks the widget under it.
surface.addEventListener("pointerup", (event) => {
  hasPointerEnded = !isSimulated(event);
  setTimeout(() => (hasPointerEnded = false));
});
widgets.addEventListener("click", (event) => hasPointerEnded || report(event, "Click"));
widgets.addEventListener("focusin", (event) => isMovingFocus || event.target === focused || report(event, "Focus"));
widgets.addEventListener("input", (event) => {
  if (!isField(event.target)) return;
  typed.push(event.target.value);
  report(event, { Edit: event.target.value });
});
widgets.addEventListener("beforeinput", ({ target }) => isField(target) && typed.push(target.value));
// Not on leaving, which Firefox and WebKit do not report for a field that is removed.
widgets.addEventListener("focusin", () => (typed = []));
widgets.addEventListener(
  "scroll",
  (event) => {
    const entry = event.target instanceof HTMLElement ? shown.get(event.target.dataset.id ?? "") : undefined;
    if (entry && entry.element.scrollTop !== entry.scrollTop) report(event, { Scroll: entry.element.scrollTop * devicePixelRatio });
  },
  true,
);
