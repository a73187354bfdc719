// Whatever in a PDF may be a QR code: each embedded picture, and each page's shapes. Those are
// painted here, since PDF.js needs a native canvas to draw a page.
import { extractImages, getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { Refusal } from '../../../domain/refusal.ts';
import { blank, fill, MOST_PIXELS, onPaper, type Picture, type Point } from './picture.ts';

const MOST_PAGES = 100;
/** The smallest QR code's side, in squares. */
const LEAST_SIDE = 21;
/** Fewer corners than this are a table's rules. */
const LEAST_CORNERS = 400;
/** For an A4 page, six pixels to a point. */
const PAGE_PIXELS = 18_000_000;
/** How many numbers follow each of PDF.js's steps: move, line, two kinds of curve, and close. */
const STEP_LENGTHS = [2, 2, 6, 4, 0];

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf['getPage']>>;
type Matrix = [number, number, number, number, number, number];
type Shape = { outlines: Point[][]; grey: number; evenOdd: boolean };

const { OPS, Util } = await getResolvedPDFJS();
const EVEN_ODD_FILLS = [OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke];
const FILLS = [OPS.fill, OPS.fillStroke, OPS.closeFillStroke, ...EVEN_ODD_FILLS];
const STROKES = [
  OPS.stroke,
  OPS.closeStroke,
  ...FILLS.filter((how) => how !== OPS.fill && how !== OPS.eoFill),
];

/** A curve is taken as the lines between its control points, which is near enough for a square. */
function outlinesOf(steps: ArrayLike<number>): Point[][] {
  const outlines: Point[][] = [];
  for (let at = 0; at < steps.length;) {
    const step = steps[at++]!;
    if (step === 0) outlines.push([]);
    for (const end = at + (STEP_LENGTHS[step] ?? 0); at < end; at += 2)
      outlines.at(-1)?.push([steps[at]!, steps[at + 1]!]);
  }
  return outlines;
}

/** A band for each straight piece of a line. */
function bandsOf(line: readonly Point[], width: number): Point[][] {
  return line.slice(1).map(([x1, y1], at) => {
    const [x0, y0] = line[at]!;
    const half = width / 2 / (Math.hypot(x1 - x0, y1 - y0) || 1);
    const [dx, dy] = [(y0 - y1) * half, (x1 - x0) * half];
    return [
      [x0 + dx, y0 + dy],
      [x1 + dx, y1 + dy],
      [x1 - dx, y1 - dy],
      [x0 - dx, y0 - dy],
    ];
  });
}

/** From `#rrggbb`. */
function greyOf(colour: string): number {
  const [red, green, blue] = Buffer.from(colour.slice(1), 'hex');
  return 0.3 * red! + 0.6 * green! + 0.1 * blue!;
}

async function shapesOn(page: Page, toPixels: Matrix): Promise<Shape[]> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const shapes: Shape[] = [];
  let pen = { matrix: toPixels, fill: 0, stroke: 0, width: 1, opacity: 1 };
  const saved: (typeof pen)[] = [];
  const move = (by: unknown): void => {
    if (by) pen = { ...pen, matrix: Util.transform(pen.matrix, by) as Matrix };
  };
  const paint = (outlines: Point[][], grey: number, evenOdd = false): void => {
    const [a, b, c, d, e, f] = pen.matrix;
    const place = ([x, y]: Point): Point => [a * x + c * y + e, b * x + d * y + f];
    // A faint watermark would otherwise hide what is under it.
    if (pen.opacity > 0.5)
      shapes.push({ outlines: outlines.map((each) => each.map(place)), grey, evenOdd });
  };
  fnArray.forEach((step, at) => {
    const args = (argsArray[at] ?? []) as unknown[];
    if (step === OPS.save || step === OPS.paintFormXObjectBegin) saved.push(pen);
    if (step === OPS.restore || step === OPS.paintFormXObjectEnd) pen = saved.pop() ?? pen;
    if (step === OPS.paintFormXObjectBegin) move(args[0]);
    if (step === OPS.transform) move(args);
    if (step === OPS.setFillRGBColor) pen = { ...pen, fill: greyOf(args[0] as string) };
    if (step === OPS.setStrokeRGBColor) pen = { ...pen, stroke: greyOf(args[0] as string) };
    if (step === OPS.setLineWidth) pen = { ...pen, width: args[0] as number };
    if (step === OPS.setGState)
      pen = { ...pen, opacity: new Map(args[0] as [string, number][]).get('ca') ?? pen.opacity };
    if (step !== OPS.constructPath) return;
    const [how, [steps]] = args as [number, [Float32Array | null]];
    const outlines = outlinesOf(steps ?? []);
    if (FILLS.includes(how)) paint(outlines, pen.fill, EVEN_ODD_FILLS.includes(how));
    if (STROKES.includes(how))
      paint(
        outlines.flatMap((line) => bandsOf(line, pen.width)),
        pen.stroke,
      );
  });
  return shapes;
}

async function drawingOf(page: Page): Promise<Picture | null> {
  const size = page.getViewport({ scale: 1 });
  const scale = Math.sqrt(PAGE_PIXELS / (size.width * size.height));
  const { width, height, transform } = page.getViewport({ scale });
  const shapes = await shapesOn(page, transform as Matrix);
  if (shapes.flatMap(({ outlines }) => outlines.flat()).length < LEAST_CORNERS) return null;
  const picture = blank(Math.ceil(width), Math.ceil(height));
  for (const { outlines, ...paint } of shapes) fill(picture, outlines, paint);
  return picture;
}

export async function* picturesIn(bytes: Uint8Array): AsyncGenerator<Picture> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
    maxImageSize: MOST_PIXELS,
    verbosity: 0,
  });
  if (pdf.numPages > MOST_PAGES) throw new Refusal('invalid', `has more than ${MOST_PAGES} pages`);
  for (let number = 1; number <= pdf.numPages; number++) {
    for (const image of await extractImages(pdf, number))
      if (Math.min(image.width, image.height) >= LEAST_SIDE) yield onPaper(image);
    const page = await pdf.getPage(number);
    const drawing = await drawingOf(page);
    if (drawing) yield drawing;
    page.cleanup();
  }
}
