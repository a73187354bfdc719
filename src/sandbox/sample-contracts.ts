import type { CommandInput, CommandName } from '../domain/commands/index.ts';
import { DAY, isoDate } from '../domain/dates.ts';
import { pushKey } from '../domain/ids.ts';
import type { Item } from '../domain/pricing.ts';
import type { ProductSummary } from '../domain/product.ts';
import { TEAM_COMPANY as companyId } from './sample-team.ts';

interface Player {
  now: number;
  run<Name extends CommandName>(
    account: 'seller' | 'admin',
    name: Name,
    input: CommandInput<Name>,
  ): Promise<unknown>;
}

interface Offered {
  id: string;
  until: string;
  lines: { price: number; quantity: number | null }[];
}

/** In whole rupees, and below the lowest sample break. */
const agreedPrice = ({ price }: ProductSummary): number =>
  Math.floor((price * 0.88) / 100) * 100 || price;

/** For the sample seller's `goods`. `orderId` is one of its orders. */
export async function offerSampleContract(
  desk: Player,
  orderId: string,
  goods: readonly ProductSummary[],
  { name, days } = { name: 'Sample offer for the year', days: 365 },
): Promise<Offered> {
  const id = pushKey(desk.now);
  const lines = goods.map((product, at) => ({
    key: product.key,
    levels: product.categories,
    price: agreedPrice(product),
    quantity: at % 2 === 0 ? 500 : null,
  }));
  const [from, until] = [isoDate(desk.now), isoDate(desk.now + days * DAY)];
  const to = { kind: 'order', id: orderId } as const;
  await desk.run('seller', 'contracts.offer', { id, to, name, from, until, lines });
  return { id, until, lines };
}

/** Puts a contract for `items` in force, and gives them as the company then sees them. */
export async function underSampleContract(
  desk: Player,
  orderId: string,
  items: readonly Item[],
): Promise<Item[]> {
  const goods = items.map(({ product }) => product);
  const terms = { name: 'Sample rate contract', days: 180 };
  const { id, until, lines } = await offerSampleContract(desk, orderId, goods, terms);
  await desk.run('admin', 'contracts.answer', { companyId, id, move: 'accept' });
  return items.map((item, at) => {
    const { price, quantity: left } = lines[at]!;
    return {
      ...item,
      product: { ...item.product, contracts: [{ contractId: id, price, left, until }] },
    };
  });
}
