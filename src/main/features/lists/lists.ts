import type { Handlers } from '../../../domain/api/call.ts';
import type { CartItem } from '../../../domain/api/cart.ts';
import type { listCalls } from '../../../domain/api/lists.ts';
import { sizeMeant, sizeProblem } from '../../../domain/cart.ts';
import { pushKey } from '../../../domain/ids.ts';
import type { ListCard, Mark, PastLine, RequisitionList } from '../../../domain/lists.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import type { StoredLine } from '../../../marketplace/list-record.ts';
import { changedLines, lineKey, listProblem } from '../../../marketplace/list-updates.ts';
import { findOrder } from '../orders/read-orders.ts';
import {
  addToList,
  createList,
  removeList,
  renameList,
  setListLines,
  type ListTarget,
} from './commands.ts';
import { compareWithToday } from './compare.ts';
import { Marks } from './marks.ts';
import { LISTS_WATCH, listToday, requireList, storedLists } from './read-lists.ts';
import { isGoods } from '../../../domain/order.ts';

function checkNameIsFree(desk: Pick<DeskContext, 'sync'>, name: string, ownId?: string): void {
  const taken = storedLists(desk).some(
    (list) => list.id !== ownId && list.name.toLowerCase() === name.toLowerCase(),
  );
  if (taken)
    throw new Refusal('conflict', 'Your company has a list with this name already.', 'name');
}

/** `items` at today's prices. Refuses what `existing` has no room for. */
function linesToAdd(
  { catalogue }: Pick<DeskContext, 'catalogue'>,
  existing: readonly StoredLine[],
  items: readonly CartItem[],
): PastLine[] {
  const products = catalogue.find(items.map((item) => item.productKey));
  const lines = items
    .filter(({ quantity }) => quantity > 0)
    .map(({ productKey, quantity, size: asked }) => {
      const product = products.get(productKey);
      if (!product) throw new Refusal('not-found', 'Product not found.');
      const size = sizeMeant(product, asked);
      // A size that is no longer offered may be kept: the list marks it.
      const missing = size === null && sizeProblem(product, size);
      if (missing) throw new Refusal('invalid', `${product.name}: ${missing}`);
      const { name, productId, price } = product;
      return { productKey, size, quantity, name, productId, price };
    });
  const problem = listProblem(existing, changedLines(existing, 'add', lines, 0));
  if (problem) throw new Refusal('invalid', problem);
  return lines;
}

function cardOf({ lines, ...list }: RequisitionList, marks: Map<string, Mark>): ListCard {
  const products = new Map(
    lines.flatMap(({ product }) => (product ? [[product.key, product] as const] : [])),
  );
  const marked = [...products.keys()].flatMap((key) => marks.get(key) ?? []);
  return {
    ...list,
    lineCount: lines.length,
    priceDrops: marked.filter((mark) => mark.droppedFrom !== null).length,
    backInStock: marked.filter((mark) => mark.backInStock).length,
  };
}

function orderedLines(desk: Pick<DeskContext, 'sync' | 'catalogue'>, id: string): PastLine[] {
  const order = findOrder(desk, id);
  if (!order) throw new Refusal('not-found', 'Order not found.');
  return order.lines
    .filter((line) => line.quantity > 0 && isGoods(line))
    .map((line) => ({ ...line, price: line.unitPrice }));
}

export const lists: Feature<Handlers<typeof listCalls>> = {
  watches: [LISTS_WATCH],
  commands: [createList, addToList, setListLines, renameList, removeList],
  open(desk) {
    const { outbox } = desk.sync;
    const marks = new Marks(desk);
    const target = (id: string): ListTarget => ({
      companyId: requireCompany(desk, 'seeSpend').id,
      id,
      name: requireList(desk, id).name,
    });

    return {
      'lists.all': () => {
        const current = marks.current();
        return storedLists(desk).map((list) => cardOf(listToday(desk, list), current));
      },
      'lists.get': ({ id }) => {
        const list = storedLists(desk).find((other) => other.id === id);
        return list ? listToday(desk, list) : null;
      },
      'lists.create': ({ name, items }) => {
        const companyId = requireCompany(desk, 'seeSpend').id;
        checkNameIsFree(desk, name);
        const id = pushKey();
        outbox.add(createList, { companyId, id, name, lines: linesToAdd(desk, [], items) });
        return { id };
      },
      'lists.add': ({ id, items }) => {
        const lines = linesToAdd(desk, requireList(desk, id).lines, items);
        if (lines.length > 0)
          outbox.add(addToList, { ...target(id), additionId: pushKey(), lines });
      },
      'lists.setQuantity': ({ id, ...item }) => {
        const line = requireList(desk, id).lines.find((other) => lineKey(other) === lineKey(item));
        if (!line) throw new Refusal('not-found', 'This line is no longer on the list.');
        outbox.add(setListLines, { ...target(id), lines: [{ ...line, quantity: item.quantity }] });
      },
      'lists.rename': ({ id, name }) => {
        checkNameIsFree(desk, name, id);
        outbox.add(renameList, { ...target(id), name });
      },
      'lists.remove': ({ id }) => void outbox.add(removeList, target(id)),
      'reorder.compare': ({ source, id }) =>
        compareWithToday(
          desk,
          source === 'list' ? requireList(desk, id).lines : orderedLines(desk, id),
        ),
      'marks.get': () => Object.fromEntries(marks.current()),
      'marks.clear': ({ productKeys }) => marks.clear(productKeys),
    };
  },
};
