// Unpacks the page's own payload: the .lzma format with its size stated. The decoders on npm add
// 10 kB or more to the page, a third of what LZMA saves over gzip; this adds under one.

export function unlzma(input: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = new DataView(input.buffer, input.byteOffset);
  const properties = header.getUint8(0);
  const [contextBits, literalMask, positionMask] = [
    properties % 9,
    (1 << (Math.floor(properties / 9) % 5)) - 1,
    (1 << Math.floor(properties / 45)) - 1,
  ];
  const output = new Uint8Array(header.getUint32(5, true));

  // The range decoder. Both words are kept as signed 32-bit integers, which engines handle fastest.
  let [range, code, read] = [-1, header.getInt32(14), 18];
  const refill = () => {
    if (range >>> 24) return;
    range <<= 8;
    code = (code << 8) | (input[read++] ?? 0);
  };
  const bit = (chances: Uint16Array, at: number): number => {
    const chance = chances[at] ?? 0;
    const bound = Math.imul(range >>> 11, chance);
    const one = (code ^ -0x80000000) >= (bound ^ -0x80000000);
    chances[at] = one ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    range = one ? (range - bound) | 0 : bound;
    if (one) code = (code - bound) | 0;
    refill();
    return one ? 1 : 0;
  };
  const evenBit = (): number => {
    range >>>= 1;
    const one = code >>> 0 >= range;
    if (one) code = (code - range) | 0;
    refill();
    return one ? 1 : 0;
  };
  const tree = (chances: Uint16Array, base: number, bits: number): number => {
    let node = 1;
    for (let i = 0; i < bits; i++) node = 2 * node + bit(chances, base + node);
    return node - (1 << bits);
  };
  const reversedTree = (chances: Uint16Array, base: number, bits: number): number => {
    const forward = tree(chances, base, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value |= ((forward >> (bits - 1 - i)) & 1) << i;
    return value;
  };

  const model = (size: number) => new Uint16Array(size).fill(1024);
  const literals = model((0x300 << contextBits) * (literalMask + 1));
  const [isMatch, isLongRepeat, whichRepeat, slots, nearBits, lowBits] = [
    model(192),
    model(192),
    model(48),
    model(256),
    model(128),
    model(16),
  ];
  const [matchLengths, repeatLengths] = [model(514), model(514)];
  const length = (chances: Uint16Array, phase: number): number => {
    if (!bit(chances, 0)) return 2 + tree(chances, 2 + 8 * phase, 3);
    return bit(chances, 1) ? 18 + tree(chances, 258, 8) : 10 + tree(chances, 130 + 8 * phase, 3);
  };
  const distance = (count: number): number => {
    const slot = tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + reversedTree(nearBits, base - slot, bits);
    let high = 0;
    for (let i = 4; i < bits; i++) high = 2 * high + evenBit();
    return base + 16 * high + reversedTree(lowBits, 0, 4);
  };

  // The last four distances, newest first, and a summary of the last few packets.
  const recent = [0, 0, 0, 0];
  let [state, at] = [0, 0];
  const behind = () => output[at - (recent[0] ?? 0) - 1] ?? 0;
  while (at < output.length) {
    const phase = at & positionMask;
    if (!bit(isMatch, 16 * state + phase)) {
      const base =
        0x300 * (((at & literalMask) << contextBits) + (at ? (output[at - 1] ?? 0) >> (8 - contextBits) : 0));
      // Just after a match, the byte that would have continued it is the context while bits agree.
      let [node, guess, agreeing] = [1, state < 7 ? 0 : behind(), state >= 7];
      for (; node < 256; guess <<= 1) {
        const expected = (guess >> 7) & 1;
        const found = bit(literals, base + node + (agreeing ? 256 << expected : 0));
        agreeing &&= found === expected;
        node = 2 * node + found;
      }
      output[at++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (bit(whichRepeat, state)) {
      const which =
        bit(whichRepeat, 12 + state) && (bit(whichRepeat, 24 + state) ? 2 + bit(whichRepeat, 36 + state) : 1);
      if (which) recent.unshift(...recent.splice(which, 1));
      if (which || bit(isLongRepeat, 16 * state + phase)) count = length(repeatLengths, phase);
      state = state >= 7 ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(matchLengths, phase);
      recent.copyWithin(1, 0)[0] = distance(count);
      state = state < 7 ? 7 : 10;
    }
    for (; count > 0; count--, at++) output[at] = behind();
  }
  return output;
}
