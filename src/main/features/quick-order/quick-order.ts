import type { Handlers } from '../../../domain/api/call.ts';
import type { quickOrderCalls } from '../../../domain/api/quick-order.ts';
import { chooseBillTo, placeOfSupplyOf, priceOnTerms } from '../../../domain/billing.ts';
import type { BillTo } from '../../../domain/order.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import {
  isReady,
  type Entry,
  type Review,
  type ReviewedRow,
  type RowProduct,
} from '../../../domain/quick-order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { addToCart } from '../cart/add-to-cart.ts';
import { quantitiesInCart } from '../cart/read-cart.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { queueItems } from '../items/commands.ts';
import { itemListOf, keeperOf } from '../items/read-items.ts';
import { columnChoices } from './column-choices.ts';
import { lessonsOf } from './learn.ts';
import { matchProduct } from './match-product.ts';
import { Matcher } from './matcher.ts';
import { knowingCodes } from './recall.ts';
import { reviewRemembering } from './remembered-rows.ts';

const CANDIDATES_OFFERED = 8;

/** As checkout starts out, at the first site. Where checkout would ask, nothing is assumed. */
function likelyTerms(desk: Pick<DeskContext, 'sync'>): {
  billTo: BillTo | null;
  placeOfSupply: string | null;
} {
  const company = companyOf(desk);
  const site = company?.sites[0];
  const billTo = company && chooseBillTo(company, { siteId: site?.id ?? null, gstin: null });
  return { billTo, placeOfSupply: billTo && placeOfSupplyOf(billTo, site?.address) };
}

function rowProduct(product: ProductSummary): RowProduct {
  const { key, categories, productId, name, sizes, unit, price, stock, minOrderQty } = product;
  const { pack, seller } = product;
  return { key, categories, productId, name, sizes, unit, price, stock, minOrderQty, pack, seller };
}

function learn(desk: DeskContext, entries: readonly Entry[], added: readonly ReviewedRow[]): void {
  const keeper = keeperOf(desk);
  if (!keeper) return;
  const byRow = new Map(entries.map((entry) => [entry.row, entry]));
  const products = desk.catalogue.find(added.map(({ product }) => product!.key));
  const rows = added.map(({ row, product, size, quantity }) => ({
    entry: byRow.get(row)!,
    product: products.get(product!.key)!,
    size,
    quantity: quantity!,
  }));
  queueItems(desk.sync, keeper, lessonsOf(itemListOf(desk), desk.catalogue, rows));
}

export const quickOrder: Feature<Handlers<typeof quickOrderCalls>> = {
  open(desk) {
    const { catalogue, events, sync } = desk;
    const matcher = new Matcher(catalogue, 1);
    events.subscribe((event) => {
      if (event.type === 'changed' && event.topics.includes('catalogue')) matcher.forget();
    });

    async function review(entries: readonly Entry[]): Promise<Review> {
      const matches = await matcher.matchAll(entries, itemListOf(desk));
      const { rows, items } = reviewRemembering(entries, matches, quantitiesInCart(desk));
      const { placeOfSupply, totals } = priceOnTerms(items, likelyTerms(desk));
      return {
        rows: rows.map((row) => ({ ...row, product: row.product && rowProduct(row.product) })),
        items: items.map(({ product, size, quantity }) => ({
          productKey: product.key,
          size,
          quantity,
        })),
        placeOfSupply,
        totals,
      };
    }

    return {
      'quickOrder.read': async ({ source, sheet, columns }) => {
        const { openList, readList } = await import('./read-list.ts');
        const list = typeof source === 'string' ? source : Buffer.from(source.base64, 'base64');
        const opened = await openList(list, { sheet });
        if ('sheets' in opened) return opened;
        const choose = columnChoices(sync.session.notes);
        return readList(opened, knowingCodes(catalogue, itemListOf(desk)), {
          choiceFor: (header, table) => choose(header, columns?.[table]),
        });
      },
      'quickOrder.review': ({ entries }) => review(entries),
      'quickOrder.candidates': (wording) => {
        const match = matchProduct(catalogue, wording, CANDIDATES_OFFERED);
        if ('product' in match) return [match.product];
        // The buyer is searching by now, so half a word counts, and so does what is only near.
        const { items } = catalogue.list({
          text: wording.description || wording.item,
          pageSize: CANDIDATES_OFFERED,
        });
        const byKey = new Map(
          [...match.candidates, ...items].map((product) => [product.key, product]),
        );
        return [...byKey.values()].slice(0, Math.max(CANDIDATES_OFFERED, match.candidates.length));
      },
      'quickOrder.addToCart': async ({ entries }) => {
        sync.session.require();
        const { rows, items } = await review(entries);
        if (items.length === 0) throw new Refusal('invalid', 'No row is ready to be added.');
        const { added, skipped } = addToCart(desk, items);
        const left = new Set(skipped.map(({ productKey }) => productKey));
        const done = rows.filter(
          ({ outcome, product }) => isReady(outcome) && !left.has(product!.key),
        );
        learn(desk, entries, done);
        return { rows: done.map(({ row }) => row), lines: added };
      },
      'quickOrder.exportProblems': async ({ entries }) => {
        const { writeProblemFile } = await import('./problem-file.ts');
        const csv = writeProblemFile(entries, (await review(entries)).rows);
        return { name: 'problem-rows.csv', mediaType: 'text/csv', base64: csv.toString('base64') };
      },
    };
  },
};
