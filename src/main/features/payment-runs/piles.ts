import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { cashOf, heldLines, type Run } from '../../../domain/payment-runs/run.ts';
import { may } from '../../../domain/roles.ts';
import { REMITTANCES_ROUTE, runRoute, RUNS_ROUTE } from '../../../domain/routes.ts';
import { sellerOf } from '../capacities/capacities.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { listRemittances, runsIn } from './read-runs.ts';

type Desk = Pick<DeskContext, 'sync' | 'history' | 'sellerHistory'>;

function pileOf(id: string, title: string, runs: readonly Run[]): Pile {
  return {
    id,
    title,
    rank: 12,
    count: runs.length,
    path: RUNS_ROUTE,
    items: runs.slice(0, PILE_TOP).map((run) => ({
      id: run.id,
      title: `${run.number} · ${run.madeBy.name}`,
      path: runRoute(run.id),
      detail: run.transfers.map(({ payee }) => payee.name).join(', '),
      amount: cashOf(heldLines(run)),
    })),
  };
}

function companyPiles(desk: Desk): Pile[] {
  const role = companyOf(desk)?.role;
  if (!role || !may(role, 'approveRuns')) return [];
  const others = runsIn(desk, 'waiting').filter((run) => run.madeBy.uid !== desk.sync.session.uid);
  return [
    pileOf('runs-to-approve', 'Payment runs to approve', others),
    pileOf('runs-to-pay', 'Payment runs to pay', may(role, 'pay') ? runsIn(desk, 'approved') : []),
  ];
}

/** An operator has the marketplace's in the inbox. */
function sellerPiles(desk: Desk): Pile[] {
  if (!sellerOf(desk)) return [];
  const oldest = { text: '', sort: 'at', descending: false, page: 1, pageSize: PILE_TOP };
  const { rows, total } = listRemittances(desk.sellerHistory, { ...oldest, state: 'sent' });
  const path = REMITTANCES_ROUTE.seller;
  const items = rows.map(({ id, companyName, reference, amount }) => ({
    id,
    title: companyName,
    detail: reference,
    amount,
    path: `${path}?q=${reference}`,
  }));
  return [{ id: 'remittances', title: 'Payments to confirm', rank: 30, count: total, path, items }];
}

export function runPiles(desk: Desk): Pile[] {
  return [...companyPiles(desk), ...sellerPiles(desk)];
}
