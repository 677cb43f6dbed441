// Takes the game's questions to the worker, and brings back the answers.

import { core } from "./core.js";
import { showFailure } from "./cover.js";
import { takeQuestions } from "./searches.js";

/** @type {Map<number, (answer?: string) => void>} */
const waiting = new Map();
let lastId = 0;

const { port1: port, port2: workersPort } = new MessageChannel();
port.onmessage = ({ data: { id, answer } }) => settle(id, answer);

core.then((module) => {
  // A sandboxed frame has no origin and so may not start a worker. There, searches run between frames.
  if (origin === "null") return takeQuestions(workersPort);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => (message ? showFailure("page-stopped", message) : showFailure());
  worker.postMessage({ module, port: workersPort }, [workersPort]);
});

/** @param {number} id @param {string} [answer] */
function settle(id, answer) {
  waiting.get(id)?.(answer);
  return waiting.delete(id);
}

/** @param {string} question */
export function ask(question) {
  const id = ++lastId;
  port.postMessage({ id, question });
  return {
    answer: new Promise((resolve) => waiting.set(id, resolve)),
    cancel: () => void (settle(id) && port.postMessage({ id })),
  };
}
