import { SELLER_ROLES, type SellerRole } from '../../../domain/seller-account.ts';
import type { BankChange, SellerContact } from '../../../domain/seller-application.ts';
import { contactKey, sellerPath } from '../../../marketplace/paths.ts';
import { contactUpdates, proposalUpdates } from '../../../marketplace/seller-file.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

type SellerKind<Payload> = OfficeKind<Payload & { sellerId: string }>;

export const changeContact: SellerKind<SellerContact> = {
  name: 'seller.changeContact',
  topics: ['capacities'],
  describe: () => "Change the seller account's contact and dispatch address",
  intent: (input) => ({ name: 'seller.changeContact', input }),
  preview: ({ sellerId, ...contact }) => contactUpdates(sellerId, contact),
};

export const proposeBank: SellerKind<BankChange> = {
  name: 'seller.proposeBank',
  topics: ['capacities'],
  describe: ({ bank }) => `Ask for payouts to the account ending in ${bank.number.slice(-4)}`,
  intent: (input) => ({ name: 'seller.proposeBank', input }),
  preview: ({ sellerId, ...change }) => proposalUpdates(sellerId, change),
};

/** Without a role, the invitation is cancelled. */
export const setInvitation: SellerKind<{ contact: string; role: SellerRole | null }> = {
  name: 'seller.setInvitation',
  topics: ['capacities'],
  describe: ({ contact, role }) =>
    role ? `Invite ${contact} to sell` : `Cancel the invitation of ${contact}`,
  subject: ({ contact }) => contact,
  intent: ({ role, ...to }) =>
    role
      ? { name: 'seller.invite', input: { ...to, role } }
      : { name: 'seller.cancelInvitation', input: to },
  preview: ({ sellerId, contact, role }) => ({
    [sellerPath(sellerId, 'Invitations', contactKey(contact))]: role && { contact, role },
  }),
};

/** Without a role, the member is removed. */
export const setMember: SellerKind<{ uid: string; name: string; role: SellerRole | null }> = {
  name: 'seller.setMember',
  topics: ['capacities'],
  describe: ({ name, role }) =>
    role ? `Set ${name}'s role (${SELLER_ROLES[role]})` : `Remove ${name} from the seller account`,
  intent: ({ sellerId, uid, role }) =>
    role
      ? { name: 'seller.changeMember', input: { sellerId, uid, role } }
      : { name: 'seller.removeMember', input: { sellerId, uid } },
  preview: ({ sellerId, uid, role }, { data }) => {
    const member = sellerPath(sellerId, 'Members', uid);
    if (!data.has(member)) return {};
    return role ? { [`${member}/role`]: role } : { [member]: null };
  },
};
