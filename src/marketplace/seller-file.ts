// A seller account's `Application`, `Bank` and `Invitations`, beside its profile and members.
import { z } from 'zod';
import type { ListedSeller, SellerUnderReview } from '../domain/api/onboarding.ts';
import { keyOf } from '../domain/fields.ts';
import { isGstin, tidyCode } from '../domain/identifiers.ts';
import { isDatabaseKey } from '../domain/ids.ts';
import { Refusal } from '../domain/refusal.ts';
import { SELLER_ROLES, type SellerAccount } from '../domain/seller-account.ts';
import {
  bankAccountOf,
  documentSchema,
  sellerInvitationSchema,
  type BankChange,
  type SellerContact,
  type SellerFile,
} from '../domain/seller-application.ts';
import { PARTIES } from './history.ts';
import { looseInteger } from './loose-values.ts';
import { contactKey, sellerPath } from './paths.ts';
import { readEach } from './read-each.ts';
import type { DatabaseReader, Updates } from './rest.ts';
import { listOf, readChildren } from './schemas.ts';
import { bankRecord, sellerIn, sellerIndexPath, sellerMembersOf } from './seller-record.ts';
import { text } from './stored-values.ts';
import { Tree } from './tree.ts';

const FILE_NODES = ['Profile', 'Members', 'Application', 'Bank', 'Invitations'];

export function sellerFilePaths(id: string): string[] {
  return FILE_NODES.map((node) => sellerPath(id, node));
}

export function sellerFileIn(data: Tree, id: string): SellerFile | null {
  const account = sellerIn(data, id);
  const at = (...below: string[]): unknown => data.get(sellerPath(id, ...below));
  const documents = listOf(documentSchema).catch([]);
  return (
    account && {
      ...account,
      revision: looseInteger(at('Application', 'revision')) ?? 0,
      documents: documents.parse(at('Application', 'documents')),
      bank: bankRecord.safeParse(at('Bank', 'verified')).data ?? null,
      proposedBank: bankRecord.safeParse(at('Bank', 'proposed')).data ?? null,
      bankDocuments: documents.parse(at('Bank', 'documents')),
      bankRefusal: data.text(sellerPath(id, 'Bank', 'refusal')),
      members: sellerMembersOf(data, id),
      invitations: readChildren(sellerInvitationSchema, at('Invitations')).map(
        ({ contact, role }) => ({ contact, role }),
      ),
    }
  );
}

/** Field by field, since observers are told of a profile's fields. */
export function profileUpdates(id: string, fields: Partial<SellerAccount>): Updates {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [sellerPath(id, 'Profile', name), value]),
  );
}

export function contactUpdates(id: string, { email, phone, address }: SellerContact): Updates {
  return profileUpdates(id, { email, phone, dispatchAddress: address });
}

/** Null takes the proposal away. */
export function proposalUpdates(id: string, change: BankChange | null): Updates {
  return {
    [sellerPath(id, 'Bank', 'proposed')]: change && bankAccountOf(change.bank),
    [sellerPath(id, 'Bank', 'documents')]: change?.documents ?? null,
    [sellerPath(id, 'Bank', 'refusal')]: null,
  };
}

export const offerRecord = z.object({
  role: keyOf(SELLER_ROLES),
  sellerName: text,
  invitedBy: text,
});

export function sellerInboxPath(contact: string): string {
  return `SellerInvitations/${contactKey(contact)}`;
}

/** Under the seller for its members, and under the contact for whoever signs in with that. */
export function sellerInvitationUpdates(
  id: string,
  contact: string,
  offer: z.output<typeof offerRecord> | null,
): Updates {
  return {
    [sellerPath(id, 'Invitations', contactKey(contact))]: offer && { contact, role: offer.role },
    [`${sellerInboxPath(contact)}/${id}`]: offer,
  };
}

async function fetchTree(database: DatabaseReader, paths: string[]): Promise<Tree> {
  const read = await readEach(paths, async (path) => [path, await database.get(path)] as const);
  return Tree.EMPTY.with(Object.fromEntries(read));
}

export async function fetchSellers(database: DatabaseReader): Promise<ListedSeller[]> {
  const ids = await database.keys(PARTIES.seller.root);
  const proposal = (id: string): string => sellerPath(id, 'Bank', 'proposed');
  const paths = ids.flatMap((id) => [sellerPath(id, 'Profile'), proposal(id)]);
  const data = await fetchTree(database, paths);
  return ids.flatMap((id) => {
    const account = sellerIn(data, id);
    return account ? { ...account, hasProposedBank: data.has(proposal(id)) } : [];
  });
}

export async function fetchSeller(
  database: DatabaseReader,
  id: string,
): Promise<SellerUnderReview> {
  const file =
    isDatabaseKey(id) && sellerFileIn(await fetchTree(database, sellerFilePaths(id)), id);
  if (!file) throw new Refusal('not-found', `There is no seller account ${id}.`);
  const held = await database.get(sellerIndexPath(file.gstin));
  if (typeof held !== 'string' || held === id) return { ...file, holder: null };
  const holder = sellerIn(await fetchTree(database, [sellerPath(held, 'Profile')]), held);
  return { ...file, holder };
}

/** By its id, or by a GSTIN that only one account which has not ended has. */
export async function findSeller(
  database: DatabaseReader,
  named: string,
): Promise<SellerUnderReview> {
  const gstin = tidyCode(named);
  if (!isGstin(gstin)) return fetchSeller(database, named);
  const found = (await fetchSellers(database)).filter(
    (each) => each.gstin === gstin && each.state !== 'ended',
  );
  if (found.length === 1) return fetchSeller(database, found[0]!.id);
  const ids = found.map(({ id }) => id).join(', ');
  throw ids
    ? new Refusal('invalid', `Several accounts have ${gstin}. Name one by its id: ${ids}.`)
    : new Refusal('not-found', `No open seller account has ${gstin}.`);
}
