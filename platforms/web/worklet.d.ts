// What an audio worklet has, and TypeScript's own libraries lack.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

declare function registerProcessor(name: string, processor: new (options: AudioWorkletNodeOptions) => unknown): void;
