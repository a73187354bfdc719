// The forms in which two spellings of one document's number are the same.

export interface NumberForms {
  /** The year in whose April the document's financial year began. */
  year: number;
  /** Without case and spaces. */
  exact: string;
  /** Its words and figures, without leading zeros: `INV/26-27/0042` is `INV.26.27.42`. */
  parts: string;
  /** Without punctuation, so `1/23` and `12/3` are alike. */
  squeezed: string;
  /** Where in `squeezed` each part ends. */
  breaks: number[];
  /** What is left without the series and the financial year: `42`. */
  serial: string;
  /** The letters before the serial: `INV`. */
  series: string;
}

const isFigure = (part: string): boolean => /^\d/.test(part);

/** `26-27`, `2026-27`, `2627` or `2026`. A number that is nothing else keeps it. */
function withoutYear(parts: string[], year: number): string[] {
  const [first, second] = [year, year + 1].map((each) => [`${each}`, `${each % 100}`]) as [
    string[],
    string[],
  ];
  const joined = first.flatMap((start) => second.map((end) => start + end));
  const pairAt = parts.findIndex(
    (part, at) => first.includes(part) && second.includes(parts[at + 1] ?? ''),
  );
  const oneAt = parts.findIndex((part) => [...joined, first[0], second[0]].includes(part));
  const rest = pairAt >= 0 ? parts.toSpliced(pairAt, 2) : parts.filter((_, at) => at !== oneAt);
  return rest.some(isFigure) ? rest.filter((part) => part !== 'FY') : parts;
}

export function formsOf({ number, date }: { number: string; date: string }): NumberForms {
  const year = Number(date.slice(0, 4)) - (date.slice(5, 7) < '04' ? 1 : 0);
  const text = number.normalize('NFKC').toUpperCase();
  const written = text.match(/\d+|\p{L}+/gu) ?? [];
  const parts = written.map((part) => part.replace(/^0+(?=\d)/, ''));
  const rest = withoutYear(parts, year);
  const start = Math.max(0, rest.findIndex(isFigure));
  let end = 0;
  return {
    year,
    breaks: written.map(({ length }) => (end += length)),
    exact: text.replace(/\s/g, ''),
    parts: parts.join('.'),
    squeezed: written.join(''),
    serial: rest.slice(start).join('.'),
    series: rest.slice(0, start).join(''),
  };
}

/** `123` may be `1/23` without its stroke, but `12/3` is another number. */
export function breakAlike(one: NumberForms, other: NumberForms): boolean {
  const within = (few: number[], many: number[]): boolean => few.every((at) => many.includes(at));
  return within(one.breaks, other.breaks) || within(other.breaks, one.breaks);
}

/** Two series of one supplier can each have a number 42. */
export function mayShareSeries(one: NumberForms, other: NumberForms): boolean {
  return one.series === other.series || one.series === '' || other.series === '';
}
