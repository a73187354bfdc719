import type { ProductReview } from '../../../domain/api/listings.ts';
import { CATEGORY, REVIEWED_FIELDS, type Submission } from '../../../domain/listing.ts';
import { parseRupees } from '../../../domain/money.ts';
import { isRecord, looseFlag, looseText } from '../../../marketplace/loose-values.ts';
import { readImageLinks } from '../../../marketplace/read-product.ts';

function shown(field: string, value: unknown): string {
  if (value === true) return 'Yes';
  if (Array.isArray(value)) return value.join(field === CATEGORY ? ' > ' : ', ');
  if (!isRecord(value)) return looseText(value) ?? '';
  return Object.entries(value)
    .map(([label, each]) => `${label}: ${looseText(each) ?? ''}`)
    .sort()
    .join('\n');
}

export function reviewOf(
  { key, at, levels, record, changes }: Submission,
  departments: readonly string[],
): ProductReview {
  const before = { ...record, [CATEGORY]: levels } as typeof record;
  const after = { ...before, ...changes };
  const fields = Object.entries(REVIEWED_FIELDS).flatMap(([field, label]) => {
    const value = shown(field, after[field]);
    if (field === 'images') return [];
    if (field in changes) return { label, value, before: shown(field, before[field]) };
    return value ? { label, value } : [];
  });
  const [department = ''] = after[CATEGORY] as string[];
  return {
    newDepartment: departments.includes(department) ? null : department,
    key,
    at,
    fields,
    isNew: !looseFlag(record.productAuth),
    name: shown('', after.productName),
    sku: shown('', after.productId),
    price: parseRupees(record.kPrice) ?? 0,
    pictures: {
      links: readImageLinks(after.images),
      ...('images' in changes && { before: readImageLinks(before.images) }),
    },
  };
}
