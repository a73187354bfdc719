import type { Contract, ContractLine } from '../contracts.ts';
import { isoDate } from '../dates.ts';
import { groupBy } from '../group-by.ts';
import { linesOf, type PricedOrder } from '../order.ts';
import { Refusal } from '../refusal.ts';
import { latestOffer, quoteName, type QuoteRequest } from './request.ts';

type Terms = Pick<Contract, 'name' | 'seller' | 'from' | 'until'> & { lines: ContractLine[] };

/** One for each seller, of its own listings. It ends with the offer, as the seller promised no longer. */
export function awardContracts(
  request: QuoteRequest,
  orders: readonly PricedOrder[],
  now: number,
): Terms[] {
  const from = isoDate(now);
  const contracts = [...groupBy(orders, ({ seller }) => seller.id).values()].flatMap((own) => {
    const { seller } = own[0]!;
    const listed = linesOf({ orders: own }).filter(({ kind }) => !kind);
    // A contract has one price for all sizes, which must not be below any that was quoted.
    const lines = [...groupBy(listed, ({ productKey }) => productKey).values()].map((sizes) => {
      const { productKey, productId: sku, name } = sizes[0]!;
      const price = Math.max(...sizes.map(({ unitPrice }) => unitPrice));
      return { productKey, sku, name, price, quantity: null };
    });
    const until = latestOffer(request, seller.id)?.holdsUntil ?? from;
    return lines.length > 0 ? { name: quoteName(request), seller, from, until, lines } : [];
  });
  if (contracts.length > 0) return contracts;
  throw new Refusal(
    'invalid',
    'No awarded line is in its seller’s catalogue, so there is nothing to make a contract of.',
    'asContract',
  );
}
