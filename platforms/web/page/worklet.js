// Computes the music on the browser's audio thread, where no frame and no search can make it late.

import "./worklet-text.js";
import { Band, initSync } from "./lightbox-worker.js";

registerProcessor(
  "music",
  class extends AudioWorkletProcessor {
    /** @param {AudioWorkletNodeOptions} options */
    constructor({ processorOptions: { module } }) {
      super();
      initSync({ module });
      this.band = new Band();
      this.port.onmessage = ({ data: mood }) => this.band.follow(mood, Math.random() * 2 ** 32);
    }

    /** @param {unknown} _inputs @param {Float32Array[][]} outputs */
    process(_inputs, [[left, right]]) {
      this.band.fill(left, right);
      return true;
    }
  },
);
