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

  // The range decoder. Its words live in a typed array, because engines box a captured 32-bit number.
  const [RANGE, CODE, READ] = [0, 1, 2];
  const words = Int32Array.of(-1, header.getInt32(14), 18);
  /** Says on which side of `bound` the code lies, and narrows the range to that side. */
  const split = (bound: number, above: number): number => {
    let code = words[CODE] as number;
    const one = code >>> 0 >= bound >>> 0;
    let range = one ? above : bound;
    if (one) code = (code - bound) | 0;
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | (input[(words[READ] as number)++] as number);
    }
    words[RANGE] = range;
    words[CODE] = code;
    return one ? 1 : 0;
  };
  const bit = (chances: Uint16Array, at: number): number => {
    const chance = chances[at] as number;
    const range = words[RANGE] as number;
    const bound = Math.imul(range >>> 11, chance);
    const found = split(bound, (range - bound) | 0);
    chances[at] = found ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return found;
  };
  const evenBit = (): number => {
    const half = (words[RANGE] as number) >>> 1;
    return split(half, half);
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
  const recent = new Int32Array(4);
  const promote = (newest: number, dropped: number) => {
    for (let i = dropped; i > 0; i--) recent[i] = recent[i - 1] as number;
    recent[0] = newest;
  };
  let [state, at] = [0, 0];
  const behind = () => output[at - (recent[0] ?? 0) - 1] ?? 0;
  while (at < output.length) {
    const phase = at & positionMask;
    if (!bit(isMatch, 16 * state + phase)) {
      const base =
        0x300 * (((at & literalMask) << contextBits) + (at ? (output[at - 1] ?? 0) >> (8 - contextBits) : 0));
      // Just after a match, the byte that would have continued it is the context while bits agree.
      let node = 1;
      let agreeing = state >= 7;
      for (let guess = agreeing ? behind() : 0; node < 256; guess <<= 1) {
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
      promote(recent[which] as number, which);
      if (which || bit(isLongRepeat, 16 * state + phase)) count = length(repeatLengths, phase);
      state = state >= 7 ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(matchLengths, phase);
      promote(distance(count), 3);
      state = state < 7 ? 7 : 10;
    }
    const end = at + count;
    for (let to = at, from = at - (recent[0] as number) - 1; to < end; ) output[to++] = output[from++] as number;
    at = end;
  }
  return output;
}
