// Pieces of SVG path, so that many shapes of one colour can be one element.

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** Five times as wide as its `puff`, with its bottom left corner at the point given. */
export function cloud(x: number, y: number, puff: number): string {
  const arc = (radius: number, dx: number, dy: number) =>
    `a${radius * puff} ${radius * puff} 0 0 1 ${dx * puff} ${dy * puff}`;
  return `M${x} ${y}${arc(0.85, 1, -1.3)}${arc(1.45, 2.7, -0.1)}${arc(0.96, 1.3, 1.4)}z`;
}
