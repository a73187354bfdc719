import type { ProductFields } from '../../domain/listing.ts';
import { breaksOf } from '../../domain/price-breaks.ts';
import { Refusal } from '../../domain/refusal.ts';
import { looseText } from '../../marketplace/loose-values.ts';

/** Refuses a change of the price, the MRP or the breaks that would leave the breaks unsound. */
export function checkBreaks(stored: ProductFields | undefined, change: ProductFields): void {
  if (!['kPrice', 'mrp', 'priceBreaks'].some((field) => field in change)) return;
  const record = { ...stored, ...change };
  const { fault } = breaksOf(record);
  if (!fault) return;
  const advice = 'priceBreaks' in change ? '' : ' Change the price breaks too.';
  const name = looseText(record.productName) ?? 'A product';
  throw new Refusal('invalid', `${name}: ${fault}${advice}`);
}
