/** The slabs and the special rates, with 12 and 28, which older products carry. */
export const USUAL_GST_RATES = [0, 0.25, 1.5, 3, 5, 12, 18, 28, 40];

/** Null for one of the marketplace's `rates`, and where no rate is given. */
export function gstRateFault(rate: unknown, rates: readonly number[]): string | null {
  if (rate === undefined || rate === null || rates.includes(Number(rate))) return null;
  return `There is no GST rate of ${Number(rate)}%. Use one of ${rates.join(', ')}.`;
}
