/** The bytes of a file or a stream. Room is doubled, so that writing takes time in step with the size. */
export class GrowingBytes {
  length: number;
  /** The most that the length has been. */
  longest: number;

  constructor(private room: Uint8Array = new Uint8Array(0)) {
    this.length = this.longest = room.length;
  }

  get bytes(): Uint8Array {
    return this.room.subarray(0, this.length);
  }

  get text(): string {
    return new TextDecoder().decode(this.bytes);
  }

  clear(): void {
    [this.room, this.length] = [new Uint8Array(0), 0];
  }

  write(bytes: Uint8Array, at = this.length): void {
    this.length = Math.max(this.length, at + bytes.length);
    this.longest = Math.max(this.longest, this.length);
    if (this.length > this.room.length) {
      const old = this.room;
      this.room = new Uint8Array(Math.max(this.length, 2 * old.length));
      this.room.set(old);
    }
    this.room.set(bytes, at);
  }
}
