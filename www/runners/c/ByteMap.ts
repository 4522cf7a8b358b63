// A number for each byte of a program's memory, 0 at first. A page whose bytes all have the same number takes no room.
const SHIFT = 12;
const PAGE = 1 << SHIFT;
const UNKNOWN = -1;

export class ByteMap {
  /** After its bytes' numbers, a mixed page has the highest of them. */
  private readonly pages = new Map<number, number | Int32Array>();

  fill(address: number, size: number, value: number): void {
    for (let [at, end] = [address, address + size]; at < end; at = (at | (PAGE - 1)) + 1) {
      const [index, from] = [at >> SHIFT, at & (PAGE - 1)];
      const to = Math.min(PAGE, from + end - at);
      let page = this.pages.get(index) ?? 0;
      if (page === value) continue;
      if (to - from < PAGE) {
        if (typeof page === 'number') {
          page = new Int32Array(PAGE + 1).fill(page);
          this.pages.set(index, page);
        }
        for (let i = from; i < to; i++) page[i] = value;
        page[PAGE] = page[PAGE] !== UNKNOWN && value >= (page[PAGE] as number) ? value : UNKNOWN;
        if (to < PAGE || page[0] !== value || page.some((other) => other !== value)) continue;
      }
      this.pages.set(index, value);
    }
  }

  highest(address: number, size: number): number {
    let highest = 0;
    for (let [at, end] = [address, address + size]; at < end; at = (at | (PAGE - 1)) + 1) {
      const [page, from] = [this.pages.get(at >> SHIFT) ?? 0, at & (PAGE - 1)];
      highest = Math.max(
        highest,
        typeof page === 'number' ? page : highestIn(page, from, Math.min(PAGE, from + end - at)),
      );
    }
    return highest;
  }

  /** The two ranges must not overlap. */
  copy(to: number, size: number, from: number): void {
    for (let done = 0; done < size; ) {
      const [page, start] = [this.pages.get((from + done) >> SHIFT) ?? 0, (from + done) & (PAGE - 1)];
      let end = typeof page === 'number' ? PAGE : start + 1;
      while (typeof page !== 'number' && end < PAGE && page[end] === page[start]) end++;
      const length = Math.min(end - start, size - done);
      this.fill(to + done, length, typeof page === 'number' ? page : (page[start] as number));
      done += length;
    }
  }
}

function highestIn(page: Int32Array, from: number, to: number): number {
  const isWhole = to - from === PAGE;
  if (isWhole && page[PAGE] !== UNKNOWN) return page[PAGE] as number;
  let highest = 0;
  for (let i = from; i < to; i++) highest = Math.max(highest, page[i] as number);
  if (isWhole) page[PAGE] = highest;
  return highest;
}
