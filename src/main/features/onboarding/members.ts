import type { Handlers } from '../../../domain/api/call.ts';
import type { sellerMemberCalls } from '../../../domain/api/onboarding.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { BECOME_A_SELLER_ROUTE } from '../../../domain/routes.ts';
import type { SellerRole } from '../../../domain/seller-account.ts';
import {
  lastOwnerProblem,
  type ReceivedSellerInvitation,
} from '../../../domain/seller-application.ts';
import { INVITATION_GONE } from '../../../domain/team.ts';
import { readChildren } from '../../../marketplace/schemas.ts';
import { offerRecord, sellerInboxPath } from '../../../marketplace/seller-file.ts';
import { SELLING } from '../../../marketplace/seller-record.ts';
import type { Sync } from '../../platform/sync/sync.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { followContacts } from '../team/contacts.ts';
import { changeCompany } from '../team/membership.ts';
import { ownFile } from './account.ts';
import { setInvitation, setMember } from './commands.ts';

type Desk = Pick<DeskContext, 'sync'>;

const inboxes = new WeakMap<Sync, () => ReceivedSellerInvitation[]>();

function piles({ sync }: Desk): Pile[] {
  const received = inboxes.get(sync)?.() ?? [];
  const path = BECOME_A_SELLER_ROUTE;
  const items = received.slice(0, PILE_TOP).map(({ sellerId, contact, sellerName, invitedBy }) => ({
    id: `${sellerId}/${contact}`,
    title: sellerName,
    detail: `From ${invitedBy}`,
    amount: null,
    path,
  }));
  const title = 'Invitations to sell';
  return [{ id: 'seller-invitations', title, rank: 0, count: received.length, path, items }];
}

function queueMember(desk: Desk, uid: string, role: SellerRole | null): void {
  const file = ownFile(desk)!;
  const member = file.members.find((each) => each.uid === uid);
  if (!member) throw new Refusal('not-found', 'They are no longer a member.');
  const problem = lastOwnerProblem(file, uid, role);
  if (problem) throw new Refusal('conflict', problem);
  desk.sync.outbox.add(setMember, { sellerId: file.id, uid, name: member.name, role });
}

export const sellerMembers: Feature<Handlers<typeof sellerMemberCalls>> = {
  watches: [{ owner: 'seller', node: 'Invitations', topics: ['capacities'] }],
  commands: [setInvitation, setMember],
  piles,
  open(desk) {
    const { sync, link, events } = desk;
    const received = followContacts(desk, sellerInboxPath, 'capacities', (node, contact) =>
      readChildren(offerRecord, node).map(({ id, ...offer }) => ({
        ...offer,
        sellerId: id,
        contact,
      })),
    );
    inboxes.set(sync, received);
    sync.observe({ owner: 'user', node: SELLING, topics: [] }, (changes) => {
      if (!changes.some(({ before }) => before) || ownFile(desk)) return;
      const title = 'You are no longer a member of the seller account';
      events.emit({ type: 'notice', title, body: 'Its data is no longer on this computer.' });
    });
    const invite = (contact: string, role: SellerRole | null): void => {
      sync.outbox.add(setInvitation, { sellerId: requireSeller(desk, 'manage').id, contact, role });
    };
    return {
      'sellerMembers.invite': ({ contact, role }) => invite(contact, role),
      'sellerMembers.cancelInvitation': ({ contact }) => invite(contact, null),
      'sellerMembers.change': ({ uid, role }) => {
        requireSeller(desk, 'manage');
        queueMember(desk, uid, role);
      },
      'sellerMembers.remove': async ({ uid }) => {
        const { id: sellerId, role } = requireSeller(desk);
        if (uid === sync.session.uid)
          return changeCompany(desk, (office) =>
            office.run('seller.removeMember', { sellerId, uid }),
          );
        if (role !== 'owner') requireSeller(desk, 'manage');
        queueMember(desk, uid, null);
      },
      'sellerMembers.received': received,
      'sellerMembers.answer': async ({ sellerId, joins }) => {
        const invitation = received().find((each) => each.sellerId === sellerId);
        if (!invitation) throw new Refusal('not-found', INVITATION_GONE);
        await (await link.reach()).office.run('seller.answerInvitation', { ...invitation, joins });
        await sync.catchUp();
      },
    };
  },
};
