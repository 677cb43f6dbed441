// What wasm-bindgen makes of src/worker.rs.

export class Search {
  constructor(question: string);
  advance(): string | undefined;
  free(): void;
}

export class Band {
  follow(mood: string, seed: number): void;
  fill(left: Float32Array, right: Float32Array): void;
}

export function samplesOf(effect: string): Float32Array<ArrayBuffer>;

export function initSync(source: { module: WebAssembly.Module }): unknown;

export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
