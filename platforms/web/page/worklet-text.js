// The program's bindings make these as they load, and a worklet has neither. They use no encoder
// for ASCII, which is all that they are given here.

Object.assign(globalThis, {
  TextEncoder: class {},
  TextDecoder: class {
    /** @param {Iterable<number>} bytes */
    decode(bytes = []) {
      return String.fromCharCode(...bytes);
    }
  },
});
