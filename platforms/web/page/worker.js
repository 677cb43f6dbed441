// The thread on which searches run.

import { initSync } from "./lightbox-worker.js";
import { takeQuestions } from "./searches.js";

onmessage = ({ data: { module, port } }) => {
  initSync({ module });
  takeQuestions(port);
};
