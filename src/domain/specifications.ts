// Specifications are sellers' own text. This is how they are compared, ordered and measured.

export interface Specification {
  label: string;
  value: string;
}

/** Inclusive at both ends, in `unit`, which is empty for bare numbers. */
export interface SpecRange {
  min?: number;
  max?: number;
  unit: string;
}

export interface Measure {
  amount: number;
  unit: string;
}

/** A longer label or value is a sentence, and no choice to offer. */
export const LONGEST_SPEC = 60;

/** Units that convert into one another, each by its size. */
const FAMILIES: Record<string, number>[] = [
  {
    mm: 1,
    cm: 10,
    m: 1000,
    mtr: 1000,
    metre: 1000,
    meter: 1000,
    inch: 25.4,
    in: 25.4,
    '"': 25.4,
    ft: 304.8,
    feet: 304.8,
  },
  { mg: 0.001, g: 1, gm: 1, gram: 1, kg: 1000, tonne: 1e6 },
  { ml: 1, l: 1000, ltr: 1000, litre: 1000, liter: 1000 },
  { w: 1, watt: 1, kw: 1000 },
  { v: 1, volt: 1, kv: 1000 },
  { ma: 0.001, a: 1, amp: 1, ka: 1000 },
  { va: 1, kva: 1000 },
  { gb: 1, tb: 1000 },
  { sqmm: 1, mm2: 1 },
  { month: 1, year: 12 },
];
const UNITS = new Map(
  FAMILIES.flatMap((sizes, family) =>
    Object.entries(sizes).map(([unit, size]) => [unit, { family, size }] as const),
  ),
);

const MEASURE =
  /^(-?)(?:(?:(\d+)[ -])?(\d+)\/([1-9]\d*)|(\d+(?:,\d{2,3})*(?:\.\d+)?|\.\d+)) ?([\p{L}"%°][\p{L}"%°²³/. ]{0,11})?$/u;

/** Equal for labels, or values, that differ only in case or spacing. MΩ is not mΩ. */
export function specKey(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/(?<!\p{L})M(?=Ω|[Oo]hm)/gu, 'mega')
    .toLowerCase()
    .replace(/\s+/g, (_, at: number, all: string) =>
      /^\d\s+\d/.test(all.slice(at - 1)) ? ' ' : '',
    )
    .replace(/:$/, '');
}

/** A value that is one number, perhaps with a unit: `20 mm`, `1-1/2"`, `1,440 RPM`. */
export function readMeasure(value: string): Measure | null {
  const match = MEASURE.exec(value.trim());
  if (!match) return null;
  const [, sign, whole = 0, over, under, decimal, unit = ''] = match;
  const size = decimal
    ? Number(decimal.replaceAll(',', ''))
    : Number(whole) + Number(over) / Number(under);
  return { amount: sign ? -size : size, unit: unit.trim() };
}

/** Null where the measure's unit does not convert into `unit`. */
export function amountIn(measure: Measure | null, unit: string): number | null {
  if (!measure) return null;
  if (measure.unit === unit) return measure.amount;
  const [from, to] = [measure.unit, unit].map((name) =>
    specKey(name)
      .replace(/\.$|(?<=\p{L}{2})s$/u, '')
      .replace('inche', 'inch'),
  ) as [string, string];
  if (from === to) return measure.amount;
  const [own, wanted] = [UNITS.get(from), UNITS.get(to)];
  if (!own || own.family !== wanted?.family) return null;
  return Number(((measure.amount * own.size) / wanted.size).toPrecision(12));
}

export function isInRange(
  measure: Measure | null,
  { min = -Infinity, max = Infinity, unit }: SpecRange,
): boolean {
  const amount = amountIn(measure, unit);
  return amount !== null && amount >= min && amount <= max;
}

/** What a product states under a label. Several values are joined. */
export function specValue(specifications: readonly Specification[], label: string): string {
  const key = specKey(label);
  return specifications.flatMap((own) => (specKey(own.label) === key ? own.value : [])).join(', ');
}
