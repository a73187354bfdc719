// Specification filters in the address: `spec.Material=Brass&spec.Material=PVC&range.Bore=10~25~mm`.
import { MOST_SPEC_FILTERS, MOST_SPEC_VALUES, type SpecFilter } from '../../domain/search.ts';
import type { SpecRange } from '../../domain/specifications.ts';

export type SpecParam = `${'spec' | 'range'}.${string}`;

const PARAM = /^(?:spec|range)\.(.+)$/s;

export function isSpecParam(name: string): boolean {
  return PARAM.test(name);
}

function readRange(text: string): SpecRange | undefined {
  const [from = '', to = '', unit = ''] = text.split('~');
  const [min, max] = [from, to].map((end) => (end.trim() === '' ? undefined : Number(end)));
  const ends = [min, max].filter((end) => end !== undefined);
  return ends.length > 0 && ends.every(Number.isFinite) ? { min, max, unit } : undefined;
}

export function rangeParam({ min, max, unit }: SpecRange): string {
  return min === undefined && max === undefined ? '' : [min, max, unit].join('~');
}

export function readSpecs(params: URLSearchParams): SpecFilter[] {
  const labels = new Set([...params.keys()].flatMap((name) => PARAM.exec(name)?.[1] ?? []));
  return [...labels]
    .map((label) => ({
      label,
      values: params.getAll(`spec.${label}`).filter(Boolean).slice(0, MOST_SPEC_VALUES),
      range: readRange(params.get(`range.${label}`) ?? ''),
    }))
    .filter(({ values, range }) => values.length > 0 || range)
    .slice(0, MOST_SPEC_FILTERS);
}

export function rangeLabel({ min, max, unit }: SpecRange): string {
  if (min === undefined) return `up to ${max} ${unit}`.trim();
  return (max === undefined ? `from ${min} ${unit}` : `${min} to ${max} ${unit}`).trim();
}
