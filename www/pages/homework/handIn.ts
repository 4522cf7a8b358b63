/** A file, with no bytes if it is too large or could not be opened. */
export interface HandIn {
  path: string;
  size: number;
  bytes?: Uint8Array | undefined;
}

export const isInput = (path: string) => /(^|[/\\])in\.txt$/i.test(path);
