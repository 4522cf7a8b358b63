// A number for each byte of a program's memory, 0 at first. A page whose bytes all have the same number takes no room.
const SHIFT = 12;
const PAGE = 1 << SHIFT;
const UNKNOWN = -1;

export class ByteMap {
  /** After its bytes' numbers, a mixed page has the highest of them. */
  private readonly pages = new Map<number, number | Int32Array>();

  /** Fills that follow one another, as when a vector is made, are done as one. */
  private readonly pending = { address: 0, size: 0, value: 0 };

  fill(address: number, size: number, value: number): void {
    const { pending } = this;
    if (address === pending.address + pending.size && value === pending.value && size > 0) pending.size += size;
    else {
      this.flush();
      pending.address = address;
      pending.size = Math.max(0, size);
      pending.value = value;
    }
  }

  private flush(): void {
    const { address, size, value } = this.pending;
    this.pending.size = 0;
    for (let [at, end] = [address, address + size]; at < end; at += PAGE - (at & (PAGE - 1))) {
      const [index, from] = [at >> SHIFT, at & (PAGE - 1)];
      const to = Math.min(PAGE, from + end - at);
      const old = this.pages.get(index) ?? 0;
      if (old === value || to - from === PAGE) {
        this.pages.set(index, value);
        continue;
      }
      const page = typeof old === 'number' ? new Int32Array(PAGE + 1).fill(old) : old;
      for (let i = from; i < to; i++) page[i] = value;
      page[PAGE] = page[PAGE] !== UNKNOWN && value >= (page[PAGE] as number) ? value : UNKNOWN;
      if (page !== old) this.pages.set(index, page);
    }
  }

  highest(address: number, size: number): number {
    this.flush();
    let highest = 0;
    for (let [at, end] = [address, address + size]; at < end; at += PAGE - (at & (PAGE - 1))) {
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
    this.flush();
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
