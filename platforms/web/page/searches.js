// Runs searches by turns, so that a short one does not wait for a long one, and any can be cancelled.

import { Search } from "./lightbox-worker.js";

const TURN_MS = 5;

/** A message with a question starts the search with that id, and one without ends it. @param {MessagePort} port */
export function takeQuestions(port) {
  /** @type {Map<number, Search>} */
  const searches = new Map();
  // A message, unlike a timeout, has no least delay.
  const turns = new MessageChannel();

  /** @param {number} id */
  function end(id) {
    searches.get(id)?.free();
    searches.delete(id);
  }

  port.onmessage = ({ data: { id, question } }) => {
    if (question === undefined) return end(id);
    searches.set(id, new Search(question));
    turns.port2.postMessage(id);
  };

  turns.port1.onmessage = ({ data: id }) => {
    const search = searches.get(id);
    if (!search) return;
    for (const began = performance.now(); performance.now() - began < TURN_MS; ) {
      const answer = search.advance();
      if (answer === undefined) continue;
      end(id);
      return port.postMessage({ id, answer });
    }
    turns.port2.postMessage(id);
  };
}
