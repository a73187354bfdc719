import type { Handlers } from '../../../domain/api/call.ts';
import type { Place, placeCalls } from '../../../domain/api/places.ts';
import { deliveryWindow } from '../../../domain/policy.ts';
// Written by scripts/build-pincodes.ts: `STATE:District` to its PIN codes, separated by spaces.
import table from './pincodes.json' with { type: 'json' };

const otherStates: Record<string, string[] | undefined> = table.otherStates;

/** `pincode` is six digits, so it can only match a whole entry of a district's list. */
export function placeOf(pincode: string): Place {
  const entry = Object.entries(table.districts).find(([, codes]) => codes.includes(pincode));
  if (!entry) return { district: null, states: [] };
  const [state = '', district = ''] = entry[0].split(':');
  return { district, states: [state, ...(otherStates[pincode] ?? [])] };
}

export const placeHandlers: Handlers<typeof placeCalls> = {
  'places.pincode': ({ pincode, category, leadDays }) => ({
    pincode,
    ...placeOf(pincode),
    delivery: deliveryWindow(category, Date.now(), leadDays),
  }),
};
