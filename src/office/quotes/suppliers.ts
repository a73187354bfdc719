import type { Supplier } from '../../domain/quotes/asking.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { SellerAccount } from '../../domain/seller-account.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import { SELLER_INDEX, sellerIn } from '../../marketplace/seller-record.ts';
import type { Work } from '../core/work.ts';

async function readAccounts(work: Work, ids: readonly string[]): Promise<(SellerAccount | null)[]> {
  const data = await work.load(...ids.map((id) => sellerPath(id, 'Profile')));
  return ids.map((id) => sellerIn(data, id));
}

function supplierOf({ id, name, gstin, dispatchAddress }: SellerAccount): Supplier {
  return { id, name, gstin, city: dispatchAddress.city };
}

export async function allSuppliers(work: Work): Promise<Supplier[]> {
  const index = await work.read(SELLER_INDEX);
  const accounts = await readAccounts(
    work,
    Object.values(isRecord(index) ? index : {}).map(String),
  );
  return accounts.flatMap((account) => (account?.state === 'verified' ? supplierOf(account) : []));
}

export async function requireSuppliers(work: Work, ids: readonly string[]): Promise<Supplier[]> {
  return (await readAccounts(work, [...new Set(ids)])).map((account) => {
    if (account?.state === 'verified') return supplierOf(account);
    // An applicant's name is not public.
    const hasSold = account?.state === 'suspended' || account?.state === 'ended';
    const name = hasSold ? account.name : 'One of these sellers';
    throw new Refusal('conflict', `${name} cannot be asked for quotes at present.`, 'sellers');
  });
}
