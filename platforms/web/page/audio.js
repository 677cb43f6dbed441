// Plays the effects and the music. Sound runs only while there may be something to hear.

import { core } from "./core.js";
import { samplesOf } from "./lightbox-worker.js";

const SAMPLE_RATE = 44_100;
const REST_AFTER_MS = 4000;
/** The music fades out by itself a minute after it was last given a mood. */
const MUSIC_MS = 67_000;

/** It is made at the first gesture, before which a browser allows no sound. @type {AudioContext | undefined} */
let context;
/** @type {Promise<AudioWorkletNode | undefined> | undefined} */
let music;
/** @type {Set<AudioBufferSourceNode>} */
const effects = new Set();
let restTimer = 0;
let restsAt = 0;

/** Every refusal is ignored here: without a sound device the game just plays. */
function rest() {
  restsAt = 0;
  effects.forEach((effect) => effect.stop());
  context?.suspend().catch(() => {});
}

/** Gives the context, if sound is allowed now. @param {number} millis How long the sound may last. */
function wake(millis) {
  if (document.hidden || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return undefined;
  context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  context.resume().catch(() => {});
  restsAt = Math.max(restsAt, performance.now() + millis + REST_AFTER_MS);
  clearTimeout(restTimer);
  restTimer = setTimeout(rest, restsAt - performance.now());
  return context;
}

/** @param {unknown} effect */
export async function playEffect(effect) {
  // An effect that had to wait for the program would come too late to mean anything.
  if (!(await Promise.race([core, undefined]))) return;
  const samples = samplesOf(JSON.stringify(effect));
  const context = wake((1000 * samples.length) / SAMPLE_RATE);
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.onended = () => effects.delete(source);
  effects.add(source);
  source.connect(context.destination);
  source.start();
}

/** @param {AudioContext} context */
async function startWorklet(context) {
  await context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module: await core } };
  const node = new AudioWorkletNode(context, "music", options);
  node.connect(context.destination);
  return node;
}

/** @param {unknown} mood It is `null` to stop the music. */
export async function directMusic(mood) {
  const context = mood ? wake(MUSIC_MS) : undefined;
  // A page on plain HTTP has no worklets, and so no music.
  if (context) music ??= startWorklet(context).catch(() => undefined);
  (await music)?.port.postMessage(JSON.stringify(mood));
}

// Safari lets sound start only inside a gesture's own handler, and the game answers a frame later.
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, () => wake(0), true);
document.addEventListener("visibilitychange", rest);
