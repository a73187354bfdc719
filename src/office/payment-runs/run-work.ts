// Reading and writing one company's runs. The company must be locked.
import type { Order } from '../../domain/order.ts';
import { heldLines, type Run } from '../../domain/payment-runs/run.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { orderFaults, readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readRun, runPath } from '../../marketplace/run-record.ts';
import { openRunsPath } from '../company/open-runs.ts';
import type { Work } from '../core/work.ts';

export class RunWork {
  readonly office: Work;
  readonly companyId: string;
  /** Changed in place, and then saved. */
  readonly run: Run;
  readonly #by: string;

  constructor(office: Work, companyId: string, run: Run, by: string) {
    this.office = office;
    this.companyId = companyId;
    this.run = run;
    this.#by = by;
  }

  /** Writes the run as it is now, with what has just happened to it. */
  save(title: string, detail: string | null = null): void {
    const { office, companyId, run } = this;
    run.events.push({ title, detail, by: this.#by, at: office.now });
    const { id, ...record } = structuredClone(run);
    office.write({
      [runPath(companyId, id)]: record,
      [`${openRunsPath(companyId)}/${id}`]: heldLines(run).length > 0 || null,
    });
  }
}

export async function openRun(
  work: Work,
  { companyId, id }: { companyId: string; id: string },
  by: string,
): Promise<RunWork> {
  const run = readRun(id, await work.readWritten(runPath(companyId, id)));
  if (!run) throw new Refusal('not-found', 'There is no such payment run.');
  return new RunWork(work, companyId, run, by);
}

/** By id, as they were before this command. */
export async function ordersOf(
  work: Work,
  companyId: string,
  lines: readonly { orderId: string }[],
): Promise<Map<string, Order>> {
  const ids = [...new Set(lines.map(({ orderId }) => orderId))];
  const data = await work.load(...ids.map((id) => companyPath(companyId, ORDERS, id)));
  return new Map(
    ids.map((id) => {
      const raw = data.get(companyPath(companyId, ORDERS, id));
      const order = readOrder(id, raw)?.order;
      if (!order) throw new Refusal('not-found', `${id} is not among your company’s orders.`);
      const [fault] = orderFaults(raw);
      if (fault) throw new Refusal('conflict', `Have ${order.poNumber} corrected first: ${fault}.`);
      return [id, order];
    }),
  );
}
