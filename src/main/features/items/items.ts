import type { Handlers } from '../../../domain/api/call.ts';
import type { catalogueCalls } from '../../../domain/api/catalogue.ts';
import type { itemCalls, ListedItem } from '../../../domain/api/items.ts';
import { ITEM_LIMITS, TOO_MANY_ITEMS, type CompanyItem } from '../../../domain/items.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { ROLE_LABELS } from '../../../domain/roles.ts';
import { itemId } from '../../../marketplace/item-record.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { forgetItems, queueItems, saveItems, type Keeper } from './commands.ts';
import { ITEM_TABLES } from './item-tables.ts';
import { codesOf, findItems, itemListOf, keeperOf, withProducts } from './read-items.ts';

type Searches = Pick<typeof catalogueCalls, 'catalogue.search' | 'catalogue.suggest'>;

function requireKeeper(desk: DeskContext): Keeper {
  const { role } = requireCompany(desk);
  const keeper = keeperOf(desk);
  if (keeper) return keeper;
  throw new Refusal('forbidden', `Your role, ${ROLE_LABELS[role]}, cannot change the item list.`);
}

function requireItem(desk: DeskContext, id: string): CompanyItem {
  const item = itemListOf(desk).get(id);
  if (!item) throw new Refusal('not-found', 'This item is no longer on the list.');
  return item;
}

function requireWholeList(desk: DeskContext): void {
  requireCompany(desk);
  if (!desk.sync.history.isWhole)
    throw new Refusal('conflict', 'The item list is still being downloaded. Try again shortly.');
}

function withCode(desk: DeskContext, code: string): ListedItem | null {
  if (desk.sync.session.uid === null || code.length > ITEM_LIMITS.code) return null;
  const item = itemListOf(desk).get(itemId({ kind: 'code', text: code }));
  return item && withProducts(desk, [item])[0]!;
}

/** The catalogue's own searches, which here know the company's codes as well. */
function searches(desk: DeskContext): Handlers<Searches> {
  const { handlers } = desk.catalogue;
  return {
    'catalogue.search': async (query) => {
      const found = await handlers['catalogue.search'](query);
      const product = found.exactTotal === 0 && withCode(desk, query.text)?.product;
      return product ? handlers['catalogue.search']({ ...query, text: product.productId }) : found;
    },
    'catalogue.suggest': async ({ text }) => {
      const found = await handlers['catalogue.suggest']({ text });
      const product = withCode(desk, text)?.product;
      if (!product) return found;
      const others = found.products.filter(({ key }) => !found.nearMatches && key !== product.key);
      return { ...found, nearMatches: false, products: [product, ...others] };
    },
  };
}

export const items: Feature<Handlers<typeof itemCalls & Searches>> = {
  projections: [ITEM_TABLES],
  commands: [saveItems, forgetItems],
  open: (desk) => ({
    ...searches(desk),
    'items.list': (query) => {
      const found = findItems(desk, query);
      return { ...found, rows: withProducts(desk, found.rows) };
    },
    'items.withCode': ({ code }) => withCode(desk, code),
    'items.codes': ({ productKeys }) => codesOf(desk, productKeys),
    'items.correct': ({ id, productKey }) => {
      const keeper = requireKeeper(desk);
      const { kind, text, description, size } = requireItem(desk, id);
      const product = desk.catalogue.find([productKey]).get(productKey);
      if (!product) throw new Refusal('not-found', 'This product is no longer listed.');
      const { productId, name, sizes } = product;
      const choices = { size: sizes.find((each) => each === size) ?? null, rounding: null };
      queueItems(desk.sync, keeper, [
        { kind, text, description, productKey, productId, name, ...choices },
      ]);
    },
    'items.forget': ({ id }) => {
      const { companyId } = requireKeeper(desk);
      desk.sync.outbox.add(forgetItems, { companyId, ids: [requireItem(desk, id).id] });
    },
    'items.import': async ({ file, sheet, save }) => {
      const keeper = requireKeeper(desk);
      requireWholeList(desk);
      const { readItemFile } = await import('./item-file.ts');
      const bytes = Buffer.from(file.base64, 'base64');
      const read = await readItemFile(bytes, sheet, desk.catalogue, itemListOf(desk));
      if ('sheets' in read) return read;
      if (keeperOf(desk)?.companyId !== keeper.companyId)
        throw new Refusal('signed-out', 'Nothing was imported, as the sign-in has changed.');
      if (findItems(desk, { pageSize: 1 }).total + read.report.added > ITEM_LIMITS.items)
        throw new Refusal('invalid', TOO_MANY_ITEMS);
      if (save) queueItems(desk.sync, keeper, read.items);
      return read.report;
    },
    'items.export': async () => {
      const { writeItemFile } = await import('./item-file.ts');
      requireWholeList(desk);
      const all = findItems(desk, {}).rows;
      const base64 = writeItemFile(withProducts(desk, all)).toString('base64');
      return { name: 'item-list.csv', mediaType: 'text/csv', base64 };
    },
  }),
};
