import type { Handlers } from '../../../domain/api/call.ts';
import type { quickOrderCalls } from '../../../domain/api/quick-order.ts';
import { chooseBillTo, placeOfSupplyOf, priceOnTerms } from '../../../domain/billing.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumTax } from '../../../domain/gst.ts';
import { destinationId, groupPlan } from '../../../domain/order-plan.ts';
import { needOf, type BillTo } from '../../../domain/order.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import {
  hasDetails,
  isReady,
  type Entry,
  type Review,
  type ReviewedRow,
  type RowProduct,
} from '../../../domain/quick-order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { budgetsOf } from '../../../marketplace/read-team.ts';
import { addToCart } from '../cart/add-to-cart.ts';
import { quantitiesInCart } from '../cart/read-cart.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { indentFinder } from '../indent-records/read-indents.ts';
import { queueItems } from '../items/commands.ts';
import { itemListOf, keeperOf } from '../items/read-items.ts';
import { columnChoices } from './column-choices.ts';
import { lessonsOf } from './learn.ts';
import { matchProduct } from './match-product.ts';
import { Matcher } from './matcher.ts';
import { knowingCodes } from './recall.ts';
import { reviewRemembering } from './remembered-rows.ts';
import type { Directory } from './row-details.ts';

const CANDIDATES_OFFERED = 8;

/** As checkout starts out, at the first site unless told. Where checkout would ask, nothing is assumed. */
function likelyTerms(
  desk: Pick<DeskContext, 'sync'>,
  siteId: string | null,
): {
  billTo: BillTo | null;
  placeOfSupply: string | null;
} {
  const company = companyOf(desk);
  const site = company?.sites.find(({ id }) => siteId === null || id === siteId);
  const billTo = company && chooseBillTo(company, { siteId: site?.id ?? null, gstin: null });
  return { billTo, placeOfSupply: billTo && placeOfSupplyOf(billTo, site?.address) };
}

function directoryOf(desk: Pick<DeskContext, 'sync'>): Directory | null {
  const company = companyOf(desk);
  if (!company) return null;
  const budgets = budgetsOf(desk.sync.data, company.id);
  return { sites: company.sites, costCentres: budgets.map(({ costCentre }) => costCentre) };
}

function rowProduct(product: ProductSummary): RowProduct {
  const { key, categories, productId, name, sizes, unit, price, stock, minOrderQty } = product;
  const { pack, seller, breaks, contracts } = product;
  return {
    key,
    categories,
    productId,
    name,
    sizes,
    unit,
    price,
    stock,
    minOrderQty,
    pack,
    seller,
    ...(breaks && { breaks }),
    ...(contracts && { contracts }),
  };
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

    async function check(entries: readonly Entry[]): Promise<ReturnType<typeof reviewRemembering>> {
      const matches = await matcher.matchAll(entries, itemListOf(desk));
      const context = entries.some(hasDetails)
        ? { directory: directoryOf(desk), now: desk.link.now(), indentNamed: indentFinder(desk) }
        : { inCart: quantitiesInCart(desk) };
      return reviewRemembering(entries, matches, context);
    }

    async function review(entries: readonly Entry[]): Promise<Review> {
      const { rows, items } = await check(entries);
      const bySite = [...groupBy(items, destinationId).values()].map(
        (same) => priceOnTerms(same, likelyTerms(desk, same[0]!.siteId)).totals,
      );
      const nowhere = { siteId: null, costCentre: null };
      const [together] = groupPlan(
        items.map((item) => ({ ...item, ...nowhere })),
        nowhere,
      );
      return {
        rows: rows.map((row) => ({ ...row, product: row.product && rowProduct(row.product) })),
        items: (together?.lines ?? []).map(({ productKey, size, quantity }) => ({
          productKey,
          size,
          quantity,
        })),
        placeOfSupply: likelyTerms(desk, null).placeOfSupply,
        totals: sumTax(bySite),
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
        if (entries.some(hasDetails))
          throw new Refusal(
            'invalid',
            "The cart cannot keep this list's sites, cost centres, indents or dates. Plan its orders instead.",
          );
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
      'quickOrder.toPlan': async ({ entries }) => {
        sync.session.require();
        requireCompany(desk);
        const { rows, items } = await check(entries);
        if (items.length === 0) throw new Refusal('invalid', 'No row is ready to be ordered.');
        const done = rows.filter(({ outcome }) => isReady(outcome));
        learn(desk, entries, done);
        return {
          rows: done.map(({ row }) => row),
          lines: items.map(({ productKey, size, quantity, siteId, costCentre, ...need }) => ({
            productKey,
            size,
            quantity,
            siteId,
            costCentre,
            ...needOf(need),
          })),
        };
      },
      'quickOrder.exportProblems': async ({ entries }) => {
        const { writeProblemFile } = await import('./problem-file.ts');
        const csv = writeProblemFile(entries, (await review(entries)).rows);
        return { name: 'problem-rows.csv', mediaType: 'text/csv', base64: csv.toString('base64') };
      },
    };
  },
};
