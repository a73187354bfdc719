import { useSearchParams } from 'react-router-dom';
import type { LoadedMonth } from '../../domain/api/gstr2b.ts';

/** The one in the address, or else the newest. */
export function useChosenMonth(
  months: readonly LoadedMonth[],
): [LoadedMonth | undefined, (month: LoadedMonth) => void] {
  const [address, setAddress] = useSearchParams();
  const chosen = months.find(({ gstin, month }) => address.get('of') === `${gstin}-${month}`);
  return [chosen ?? months[0], ({ gstin, month }) => setAddress({ of: `${gstin}-${month}` })];
}
