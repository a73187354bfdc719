import type { Handlers } from '../../../domain/api/call.ts';
import type { Capacities, capacityCalls } from '../../../domain/api/capacities.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { sellerDutyProblem, type SellerDuty } from '../../../domain/seller-account.ts';
import {
  sellerIdOf,
  sellerIn,
  sellerMembersOf,
  SELLING,
} from '../../../marketplace/seller-record.ts';
import { isListedOperator } from '../../platform/sync/listeners.ts';
import type { DeskContext, Feature } from '../feature.ts';

type Desk = Pick<DeskContext, 'sync'>;
type OwnSeller = NonNullable<Capacities['seller']>;

export function sellerOf({ sync: { data, session } }: Desk): OwnSeller | null {
  const id = session.uid && sellerIdOf(data, session.uid);
  if (!id) return null;
  const seller = sellerIn(data, id);
  const member = sellerMembersOf(data, id).find(({ uid }) => uid === session.uid);
  return seller && member ? { ...seller, role: member.role } : null;
}

/** Without a duty, any member may. */
export function requireSeller(desk: Desk, duty?: SellerDuty): OwnSeller {
  desk.sync.session.require();
  const seller = sellerOf(desk);
  if (!seller) throw new Refusal('forbidden', 'You are not a member of a seller account.');
  const problem = duty && sellerDutyProblem(duty, seller.state, seller.role);
  if (problem) throw new Refusal('forbidden', problem);
  return seller;
}

export function isOperator({ sync: { confirmed, session } }: Desk): boolean {
  return session.uid !== null && isListedOperator(confirmed, session.uid);
}

export function requireOperator(desk: Desk): void {
  desk.sync.session.require();
  if (!isOperator(desk)) throw new Refusal('forbidden', 'Only an operator can do this.');
}

export const capacities: Feature<Handlers<typeof capacityCalls>> = {
  watches: [
    { owner: 'user', node: SELLING, topics: ['capacities'] },
    { owner: 'seller', node: 'Profile', topics: ['capacities'] },
    { owner: 'seller', node: 'Members', topics: ['capacities'] },
    { owner: 'operators', node: '', topics: ['capacities'] },
  ],
  open: (desk) => ({
    'capacities.get': () => ({ seller: sellerOf(desk), isOperator: isOperator(desk) }),
  }),
};
