import type { CommandInput, CommandName } from '../domain/commands/index.ts';
import { DAY, isoDate } from '../domain/dates.ts';
import { pushKey } from '../domain/ids.ts';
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

/** One contract in force and one offer, for the sample seller's `products`. `orderId` is one of its orders. */
export async function playSampleContracts(
  desk: Player,
  orderId: string,
  products: readonly ProductSummary[],
): Promise<void> {
  async function offer(
    name: string,
    days: number,
    goods: readonly ProductSummary[],
  ): Promise<string> {
    const id = pushKey(desk.now);
    const lines = goods.map(({ key, categories: levels, price }, at) => ({
      ...{ key, levels, quantity: at % 2 === 0 ? 500 : null },
      price: Math.floor(price * (0.92 - at / 100)),
    }));
    const [from, until] = [isoDate(desk.now), isoDate(desk.now + days * DAY)];
    const to = { kind: 'order', id: orderId } as const;
    await desk.run('seller', 'contracts.offer', { id, to, name, from, until, lines });
    return id;
  }
  const id = await offer('Sample rate contract', 180, products.slice(0, 4));
  await desk.run('admin', 'contracts.answer', { companyId, id, move: 'accept' });
  await offer('Sample offer for the year', 365, products.slice(2));
}
