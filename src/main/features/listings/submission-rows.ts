import { PILE_TOP } from '../../../domain/api/today.ts';
import type { ListingRow, ListingState, Submission } from '../../../domain/listing.ts';
import { listingRoute, LISTINGS_ROUTE } from '../../../domain/routes.ts';
import { SUBMISSIONS, versionOf } from '../../../marketplace/history.ts';
import { looseFlag } from '../../../marketplace/loose-values.ts';
import { readProduct } from '../../../marketplace/read-product.ts';
import { readSubmission } from '../../../marketplace/submission-record.ts';
import type { OwnGoods } from '../../platform/catalogue/seller-goods.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { sellerOf } from '../capacities/capacities.ts';
import type { PileSource } from '../feature.ts';

export interface SubmissionTables {
  submissions: { version: number; state: ListingState; listing: string };
}

export function liveRow(goods: OwnGoods): ListingRow {
  const { key, categories: levels, productId: sku, name, price, mrp, stock, hsn, gstRate } = goods;
  const [state, offSale, reason] = ['live' as const, false, null];
  return { key, levels, sku, name, price, mrp, stock, hsn, gstRate, state, offSale, reason };
}

export function submittedRow({
  key,
  levels,
  record,
  state,
  reason,
}: Submission): ListingRow | null {
  const product = readProduct([...levels, key].join('/'), record)?.product;
  if (!product) return null;
  const standing = state === 'settled' ? 'off-sale' : state;
  const isChange = standing !== 'off-sale' && looseFlag(record.productAuth);
  return {
    ...liveRow(product),
    state: isChange ? `change-${standing}` : standing,
    offSale: looseFlag(record.offSale),
    reason,
  };
}

export const SUBMISSION_TABLES: Projection = {
  party: 'seller',
  node: SUBMISSIONS,
  topics: ['selling'],
  schema: `
    CREATE TABLE submissions (
      ${OF_RECORD} PRIMARY KEY, version INTEGER NOT NULL, state TEXT NOT NULL, listing TEXT NOT NULL
    );
    CREATE INDEX submissions_by_state ON submissions (state, version);
  `,
  rowsOf(key, value) {
    const submission = readSubmission(key, value);
    const row = submission && submittedRow(submission);
    if (!row) return { submissions: [] };
    const listing = JSON.stringify(row);
    return { submissions: [{ version: versionOf(value), state: row.state, listing }] };
  },
};

const PILES = [
  ['rejected', 'Rejected products'],
  ['change-rejected', 'Rejected changes to products'],
] as const;

export const rejectedPiles: PileSource = (desk) => {
  if (sellerOf(desk)?.state !== 'verified') return [];
  const store = desk.sellerHistory.tables<SubmissionTables>();
  return PILES.map(([state, title]) => {
    const found = store.query.selectFrom('submissions').where('state', '=', state);
    const newest = store.all(found.select('listing').orderBy('version', 'desc').limit(PILE_TOP));
    return {
      id: `listings-${state}`,
      title,
      rank: 60,
      count: store.count(found),
      path: `${LISTINGS_ROUTE}?state=${state}`,
      items: newest.map(({ listing }) => {
        const { key, name, reason } = JSON.parse(listing) as ListingRow;
        const path = listingRoute(key);
        return { id: key, title: name, detail: reason, amount: null, path };
      }),
    };
  });
};
