// All that matching needs to know of the marketplace, read once for a statement.
import type { BankCredit } from '../../../domain/bank/credit.ts';
import { idsIn, referencesIn, poNumbersIn } from '../../../domain/bank/narration.ts';
import type { BankEntry } from '../../../domain/bank/statement.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { transferKey, type TransferEntry } from '../../../domain/registers.ts';
import {
  AWAITED,
  awaitedRecord,
  BANK_CREDITS_PATH,
  creditOfTransferPath,
  readBankCredit,
  type Awaited,
} from '../../../marketplace/bank-record.ts';
import { fetchOrder, type FoundOrder } from '../../../marketplace/find-orders.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { transferPath, transferRecord } from '../../../marketplace/money-registers.ts';
import { ORDER_INDEX } from '../../../marketplace/paths.ts';
import { readEach } from '../../../marketplace/read-each.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { readChildren } from '../../../marketplace/schemas.ts';

const ORDERS_OF_ONE_NUMBER = 100;

export interface KnownReference {
  code: string;
  register: TransferEntry | null;
  /** The id of the stored credit that has it. */
  credit: string | null;
  /** The orders whose buyer gave it. */
  given: FoundOrder[];
}

export interface Clues {
  references: KnownReference[];
  /** The orders whose id, or whose checkout's, is in the narration. */
  named: FoundOrder[];
  /** The orders whose PO number is in the narration. Each company has its own series. */
  numbered: FoundOrder[];
}

async function keysBetween(
  rest: DatabaseReader,
  path: string,
  first: string,
  last: string,
): Promise<[string, unknown][]> {
  const found = await rest.get(path, { orderBy: '$key', startAt: first, endAt: `${last}~` });
  return Object.entries(isRecord(found) ? found : {});
}

export async function creditsBetween(
  rest: DatabaseReader,
  from: string,
  to: string,
): Promise<BankCredit[]> {
  return (await keysBetween(rest, BANK_CREDITS_PATH, from, to)).flatMap(
    ([id, value]) => readBankCredit(id, value) ?? [],
  );
}

export async function awaitedOrders(rest: DatabaseReader): Promise<Awaited[]> {
  return readChildren(awaitedRecord, await rest.get(AWAITED));
}

async function idsNamed(rest: DatabaseReader, entry: BankEntry): Promise<string[]> {
  const ids = await readEach(idsIn(entry), async ({ start, order }) => {
    const all = (await keysBetween(rest, ORDER_INDEX, start, start)).map(([id]) => id);
    const one = all.filter((id) => id.endsWith(`-${order}`));
    return one.length > 0 ? one : all.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  });
  return [...new Set(ids.flat())];
}

async function idsNumbered(rest: DatabaseReader, entry: BankEntry): Promise<string[]> {
  const found = await readEach(poNumbersIn(entry), (equalTo) =>
    rest.get(ORDER_INDEX, { orderBy: 'poNumber', equalTo, limitToLast: ORDERS_OF_ONE_NUMBER }),
  );
  return found.flatMap((places) => Object.keys(places ?? {}));
}

export function clueFinder(
  rest: DatabaseReader,
  awaited: readonly Awaited[],
): (entry: BankEntry) => Promise<Clues> {
  const byReference = groupBy(awaited, ({ reference }) => transferKey(reference) ?? '');
  const orders = (ids: string[]): Promise<FoundOrder[]> =>
    readEach(ids, (id) => fetchOrder(rest, id));
  return async (entry) => ({
    named: await orders(await idsNamed(rest, entry)),
    numbered: await orders(await idsNumbered(rest, entry)),
    references: await readEach(referencesIn(entry), async (code) => {
      const key = transferKey(code)!;
      const [register, credit] = await Promise.all([
        rest.get(transferPath(key)),
        rest.get(creditOfTransferPath(key)),
      ]);
      return {
        code,
        register: transferRecord.safeParse(register).data ?? null,
        credit: typeof credit === 'string' ? credit : null,
        given: await orders((byReference.get(key) ?? []).map(({ orderId }) => orderId)),
      };
    }),
  });
}
