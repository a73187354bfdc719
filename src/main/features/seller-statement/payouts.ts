// The operator's side. It goes by the marketplace as it is now, so nothing of it works offline.
import type { Payee } from '../../../domain/api/seller-statement.ts';
import type { Intent } from '../../../domain/commands/index.ts';
import type { Plan } from '../../../domain/seller-statement/plans.ts';
import { PARTIES } from '../../../marketplace/history.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { sellerPath } from '../../../marketplace/paths.ts';
import { readEach } from '../../../marketplace/read-each.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { bankRecord, sellerProfileRecord } from '../../../marketplace/seller-record.ts';
import {
  LEDGER,
  PLANS,
  readLedger,
  readPlans,
} from '../../../marketplace/seller-statement-record.ts';
import { requireOperator } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';

async function readPayee(database: DatabaseReader, id: string): Promise<Payee[]> {
  const [profile, ledger, banks] = await Promise.all(
    ['Profile', LEDGER, 'Bank'].map((node) => database.get(sellerPath(id, node))),
  );
  const seller = sellerProfileRecord.safeParse(profile).data;
  if (!seller) return [];
  const { name, gstin, state } = seller;
  const { verified, proposed } = isRecord(banks) ? banks : {};
  const bank = bankRecord.safeParse(verified).data ?? null;
  const bankIsChanging = proposed != null;
  return [{ id, name, gstin, state, ledger: readLedger(ledger), bank, bankIsChanging }];
}

export async function listPayees(
  desk: Pick<DeskContext, 'sync' | 'link'>,
): Promise<{ sellers: Payee[]; plans: Plan[] }> {
  requireOperator(desk);
  const { rest } = await desk.link.reach();
  const [ids, plans] = await Promise.all([rest.keys(PARTIES.seller.root), rest.get(PLANS)]);
  const sellers = await readEach(ids, (id) => readPayee(rest, id));
  return { sellers: sellers.flat(), plans: readPlans(plans) };
}

export async function askOffice(
  desk: Pick<DeskContext, 'sync' | 'link' | 'events'>,
  { name, input }: Intent,
): Promise<void> {
  requireOperator(desk);
  const { office } = await desk.link.reach();
  try {
    await office.run(name, input);
  } finally {
    // After a refusal too, whose usual cause is that the list is out of date.
    desk.events.emit({ type: 'changed', topics: ['payouts'] });
  }
}
