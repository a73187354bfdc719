import { groupBy } from '../../domain/group-by.ts';
import { sumOf, type Paise } from '../../domain/money.ts';
import { priceFor } from '../../domain/prices.ts';
import type { Item } from '../../domain/pricing.ts';
import { withoutContracts } from '../../domain/price-ladder.ts';
import { useDesk } from '../app/desk.ts';
import { userStore } from '../ui/user-store.ts';

/** Quantities typed in the table and not yet added. They outlast paging, filtering and signing in. */
export const usePicks = userStore<{ picks: Item[] }>(
  () => ({ picks: [] }),
  ({ picks }) => (picks.length > 0 ? 'the quantities in the product table' : null),
);

function isPickOf(pick: Item, productKey: string, size: string | null): boolean {
  return pick.product.key === productKey && pick.size === size;
}

export function setPick(item: Item): void {
  usePicks.setState(({ picks }) => {
    const others = picks.filter((pick) => !isPickOf(pick, item.product.key, item.size));
    const pick = { ...item, product: withoutContracts(item.product) };
    return { picks: item.quantity > 0 ? [...others, pick] : others };
  });
}

/** What the picks cost by themselves, at today's contract prices and with their quantity breaks. */
export function usePicksTotal(): Paise {
  const byProduct = groupBy(usePicks().picks, ({ product }) => product.key);
  const keys = [...byProduct.keys()].sort();
  const options = { enabled: keys.length > 0, keepPrevious: true };
  const contracts = useDesk('catalogue.contractPrices', { keys }, options).data;
  return sumOf([...byProduct], ([key, lines]) => {
    const quantity = sumOf(lines, (line) => line.quantity);
    const product = { ...lines[0]!.product, contracts: contracts?.[key] };
    return priceFor(product, quantity).unitPrice * quantity;
  });
}

export function keepPicks(productKeys: readonly string[]): void {
  usePicks.setState(({ picks }) => ({
    picks: picks.filter((pick) => productKeys.includes(pick.product.key)),
  }));
}
