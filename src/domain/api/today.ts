import type { Paise } from '../money.ts';
import { call, noInput } from './call.ts';

/** How many of a pile's items Today shows. */
export const PILE_TOP = 5;

export interface PileItem {
  id: string;
  title: string;
  detail: string | null;
  amount: Paise | null;
  /** Past its date. */
  late?: boolean;
  /** The screen where it is dealt with. */
  path: string;
}

/** One kind of work that waits for this user. */
export interface Pile {
  id: string;
  title: string;
  /** Lower comes first. */
  rank: number;
  count: number;
  /** The screen that lists all of it. The sidebar counts it beside that screen. */
  path: string;
  /** The most pressing, at most `PILE_TOP`. */
  items: PileItem[];
}

export const todayCalls = {
  /** Without the piles that are empty. */
  'today.piles': call(
    noInput,
    ...(['history', 'outbox', 'mail', 'contracts', 'company', 'capacities'] as const),
    ...(['orders', 'approvals', 'indents', 'runs', 'selling', 'console'] as const),
  ).returns<Pile[]>(),
};
