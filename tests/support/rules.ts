// Writes as a changed client would make them: straight through the SDK, with no desk to check them.
import { get, ref, update } from 'firebase/database';
import { pushKey } from '../../src/domain/ids.ts';
import type { Role } from '../../src/domain/roles.ts';
import { foundingUpdates } from '../../src/marketplace/company-record.ts';
import { GSTIN, SITE } from './desk.ts';
import type { TestSandbox, TestUser } from './sandbox.ts';

type Client = Pick<TestUser, 'database'>;

async function outcomeOf(request: Promise<unknown>) {
  try {
    await request;
    return 'allowed';
  } catch (error) {
    if (/permission.denied/i.test(String(error))) return 'denied';
    throw error;
  }
}

export const writing = (client: Client, updates: Record<string, unknown>) =>
  outcomeOf(update(ref(client.database()), updates));
export const reading = (client: Client, path: string) =>
  outcomeOf(get(ref(client.database(), path || undefined)));

export async function newCompany(sandbox: TestSandbox) {
  const id = pushKey();
  const admin = sandbox.user();
  await sandbox.update(
    foundingUpdates(
      id,
      { uid: admin.uid, name: 'admin' },
      { companyName: 'Test Works', gstin: GSTIN.maharashtra, pan: '' },
    ),
  );
  const path = `Company/${id}`;
  async function member(role: Role, limit: number | null = null) {
    const user = sandbox.user();
    await sandbox.set(`${path}/Members/${user.uid}`, { role, limit, name: role, joinedAt: 1 });
    return user;
  }
  return { id, path, admin, member };
}

/** A seller account with one owner, which is verified unless `profile` says otherwise. */
export async function newSeller(sandbox: TestSandbox, gstin: string, profile: object = {}) {
  const [id, owner] = [pushKey(), sandbox.user()];
  const path = `Seller/${id}`;
  await sandbox.update({
    [`${path}/Profile`]: {
      ...{ name: 'Test Traders', gstin, pan: gstin.slice(2, 12), udyam: 'none', state: 'verified' },
      ...{ email: 'sales@example.com', phone: SITE.phone, dispatchAddress: SITE.address },
      ...profile,
    },
    [`${path}/Members/${owner.uid}`]: { name: 'Test Owner', role: 'owner' },
    [`User/${owner.uid}/Selling`]: { sellerId: id },
    [`SellerIndex/${gstin}`]: id,
  });
  return { id, path, owner };
}
