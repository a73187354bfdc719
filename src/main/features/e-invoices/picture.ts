/** Four bytes a pixel: red, green, blue and opacity. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

export const MOST_PIXELS = 50_000_000;
const MARGIN = 16;
/** An e-invoice's code is some 110 squares wide, and a square needs several pixels. */
const LEAST_SIDE = 600;

export function blank(width: number, height: number): Picture {
  return { width, height, data: new Uint8Array(width * height * 4).fill(255) };
}

/** As it would be printed: on white, with a margin, and enlarged if it is small. */
export function onPaper({ width, height, data }: Picture): Picture {
  const scale = Math.ceil(LEAST_SIDE / Math.max(width, height));
  const paper = blank(width * scale + 2 * MARGIN, height * scale + 2 * MARGIN);
  for (let y = 0; y < height * scale; y++) {
    const row = Math.floor(y / scale) * width;
    for (let x = 0; x < width * scale; x++) {
      const from = 4 * (row + Math.floor(x / scale));
      const to = 4 * ((y + MARGIN) * paper.width + x + MARGIN);
      const opacity = data[from + 3]! / 255;
      for (let colour = 0; colour < 3; colour++)
        paper.data[to + colour] = 255 - (255 - data[from + colour]!) * opacity;
    }
  }
  return paper;
}

export type Point = readonly [x: number, y: number];

/** Paints the pixels whose centres are inside, by either of PDF's two rules for that. */
export function fill(
  { width, height, data }: Picture,
  outlines: readonly (readonly Point[])[],
  { grey, evenOdd }: { grey: number; evenOdd: boolean },
): void {
  const pixel = (at: number, most: number): number => Math.min(most, Math.max(0, Math.round(at)));
  const rows = new Map<number, [x: number, turn: number][]>();
  for (const outline of outlines) {
    outline.forEach(([x0, y0], at) => {
      const [x1, y1] = outline[(at + 1) % outline.length]!;
      const end = pixel(Math.max(y0, y1), height);
      for (let y = pixel(Math.min(y0, y1), height); y < end; y++) {
        const crossings = rows.get(y) ?? [];
        crossings.push([x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0), y1 > y0 ? 1 : -1]);
        rows.set(y, crossings);
      }
    });
  }
  for (const [y, crossings] of rows) {
    let turns = 0;
    crossings.sort(([a], [b]) => a - b);
    crossings.forEach(([x, turn], at) => {
      turns += turn;
      if (evenOdd ? turns % 2 === 0 : turns === 0) return;
      const [from, to] = [pixel(x, width), pixel(crossings[at + 1]![0], width)];
      data.fill(grey, 4 * (y * width + from), 4 * (y * width + to));
    });
  }
}
