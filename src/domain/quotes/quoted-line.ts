import type { Supply, TaxSplit } from '../gst.ts';
import { proportion, type Paise } from '../money.ts';

/** A quoted price is before GST, so the taxable value is exact and each tax is rounded half up on it. */
export function quotedLine(priceBeforeGst: Paise, quantity: number, supply: Supply): TaxSplit {
  const { rate, sellerState, placeOfSupply, sez } = supply;
  const taxable = priceBeforeGst * quantity;
  const basisPoints = Math.round((rate ?? 0) * 100);
  const igst = proportion(taxable, basisPoints, 10_000);
  const none = { taxable, cgst: 0, sgst: 0, igst: 0, unsplit: 0, total: taxable };
  if (rate === 0) return none;
  if (rate === null || (!sez && (sellerState === null || placeOfSupply === null)))
    return { ...none, taxable: 0, unsplit: taxable + igst, total: taxable + igst };
  if (sez || sellerState !== placeOfSupply) return { ...none, igst, total: taxable + igst };
  const half = proportion(taxable, basisPoints, 20_000);
  return { ...none, cgst: half, sgst: half, total: taxable + 2 * half };
}
