// An operator's word on a seller's products.
import type { z } from 'zod';
import type { productDecision } from '../../domain/commands/listings.ts';
import { groupBy } from '../../domain/group-by.ts';
import { isPushKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { keyOfPath } from '../../marketplace/catalogue-feed.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { CATALOGUE_VERSION } from '../../marketplace/office-records.ts';
import { PRODUCTS, sellerPath } from '../../marketplace/paths.ts';
import { readSeller } from '../../marketplace/read-product.ts';
import { sellerIn } from '../../marketplace/seller-record.ts';
import { readStoredProducts, type StoredProduct } from '../../marketplace/stored-products.ts';
import { catalogueDuties } from '../catalogue/products.ts';
import { countChanges } from '../catalogue/schedule.ts';
import type { Work } from '../core/work.ts';
import { accountOf, lockSeller } from '../parties/sellers.ts';
import {
  isApproved,
  readListed,
  readSubmissions,
  saveEdits,
  SETTLED,
  type Edit,
} from './listed.ts';

const APPROVED = { productAuth: true, review: null };

export async function decideProducts(
  { sellerId, products, approved, reason }: z.output<typeof productDecision>,
  work: Work,
): Promise<{ left: string[] }> {
  await lockSeller(work, sellerId);
  await work.lock(CATALOGUE_VERSION);
  const seller = sellerIn(await work.load(sellerPath(sellerId, 'Profile')), sellerId);
  if (!seller) throw new Refusal('not-found', `There is no seller ${sellerId}.`);
  const seen = new Map(products.map(({ key, at }) => [key, at]));
  const current = (await readSubmissions(work, sellerId, [...seen.keys()])).flatMap((each) =>
    each?.state === 'waiting' && each.at === seen.get(each.key) ? each : [],
  );
  const edits = (await readListed(work, seller, current)).map((listed): Edit => {
    const submission = listed.submission!;
    // The product was deleted by hand, so there is nothing left to decide.
    if (!listed.stored) return { listed, fields: {}, review: SETTLED };
    seen.delete(listed.key);
    if (approved)
      return { listed, fields: { ...submission.changes, ...APPROVED }, review: SETTLED };
    const fields = isApproved(listed) ? {} : { review: 'rejected' };
    return { listed, fields, review: { ...submission, state: 'rejected', reason } };
  });
  await saveEdits(work, seller, edits);
  countChanges(work, edits.length);
  return { left: [...seen.keys()] };
}

/** Of these, the ones whose seller may have to hear of an approval or a withdrawal. */
async function concerned(work: Work, paths: string[], approved: boolean): Promise<StoredProduct[]> {
  if (approved) {
    const stored = await readStoredProducts(work.database, paths.map(keyOfPath).filter(isPushKey));
    return [...stored.values()].flat().filter(({ record }) => record.review);
  }
  const data = await work.load(...paths.map((path) => `${PRODUCTS}/${path}`));
  return [...new Set(paths)].flatMap((path) => {
    const record = data.get(`${PRODUCTS}/${path}`);
    const levels = path.split('/').slice(0, -1);
    return isRecord(record) ? { key: keyOfPath(path), levels, record } : [];
  });
}

/** Approves or withdraws any products, and shows that in the tables of sellers who work in the app. */
export const setApproval: (typeof catalogueDuties)['operator.setApproval'] = async (
  input,
  work,
) => {
  await catalogueDuties['operator.setApproval'](input, work);
  const products = await concerned(work, input.products, input.approved);
  for (const [id, own] of groupBy(products, ({ record }) => readSeller(record).id)) {
    const seller = await accountOf(work, { id });
    if (!seller) continue;
    await lockSeller(work, seller.id);
    const edits = (await readListed(work, seller, own)).map((listed): Edit => {
      const earlier = listed.submission ?? { ...SETTLED, at: work.now };
      if (!input.approved) {
        const reason = 'An operator withdrew it from sale.';
        const fields = { productAuth: false, review: 'withdrawn' };
        return { listed, fields, review: { ...earlier, state: 'rejected', reason } };
      }
      const hasChanges = Object.keys(earlier.changes).length > 0;
      const review = hasChanges ? { ...earlier, state: 'waiting' as const, reason: null } : SETTLED;
      return { listed, fields: APPROVED, review };
    });
    await saveEdits(work, seller, edits);
  }
};
