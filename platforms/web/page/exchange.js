// Moves levels in and out by clipboard and file. The game asks a frame after the tap, which a
// browser may refuse; a dialog then gives the player a tap that counts.

import { element, isField } from "./elements.js";
import { send } from "./events.js";
import { word } from "./words.js";

/** One byte over the game's limit, so that it can tell that a file is too large. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;
const DOWNLOAD_GRACE_MS = 60_000;

const dialog = element("dialog", HTMLDialogElement);
const box = element("text", HTMLTextAreaElement);
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send({ kind: "Copied", value: true });
  } catch {
    send({ kind: "Copied", value: false });
    ask("page-copy-request", "page-copy", copyBox, text);
  }
}

/** @param {{ text: string, name: string, picture: Uint8Array<ArrayBuffer> }} result */
export async function share({ text, name, picture }) {
  const whole = { text, files: [new File([picture], name, { type: "image/png" })] };
  try {
    await navigator.share(navigator.canShare?.(whole) ? whole : { text });
  } catch (error) {
    // Closing the sheet is no failure.
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(text);
  }
}

export async function paste() {
  try {
    send({ kind: "Text", value: await navigator.clipboard.readText() });
  } catch {
    ask("page-paste-request", "page-open", () => send({ kind: "Text", value: box.value }), "");
  }
}

export function openFile() {
  picker.value = "";
  try {
    picker.showPicker();
  } catch {
    ask("page-file-request", "page-choose-file", () => picker.click());
  }
}

export function offerReload() {
  ask("page-outdated", "page-reload", () => location.reload());
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} contents */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  saveFrom(href, name);
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** @param {string} href */
export function saveFrom(href, name = href) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {string} request The id of a message, as is `label`.
 * @param {string} label
 * @param {() => void} action
 * @param {string} [text] What the text box holds; left out, there is no box.
 */
function ask(request, label, action, text) {
  element("request", HTMLElement).textContent = word(request);
  Object.assign(element("accept", HTMLButtonElement), { textContent: word(label), onclick: action });
  Object.assign(box, { hidden: text === undefined, readOnly: Boolean(text), value: text ?? "" });
  dialog.showModal();
  box.select();
}

/** The one way to copy that also works on plain HTTP and in a frame without permission. */
function copyBox() {
  box.select();
  send({ kind: "Copied", value: document.execCommand("copy") });
}

/** @param {DataTransfer | null} data */
function receive(data) {
  const text = data?.getData("text/plain");
  if (data?.files.length) sendFile(data.files[0]);
  else if (text) send({ kind: "Text", value: text });
}

/** @param {File} file */
async function sendFile(file) {
  // A folder cannot be read. It goes on as an empty file, which the game turns down in words.
  const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
  send({ kind: "File", value: new Uint8Array(bytes) });
}

picker.addEventListener("change", () => picker.files?.length && sendFile(picker.files[0]));
for (const button of dialog.querySelectorAll("button")) button.addEventListener("click", () => dialog.close());
addEventListener("paste", (event) => dialog.open || isField(event.target) || receive(event.clipboardData));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  dialog.close();
  receive(event.dataTransfer);
});
