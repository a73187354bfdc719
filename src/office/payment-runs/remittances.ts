// The payee's word on a transfer: a seller's or an operator's, or that of the marketplace's bank.
import { referencesIn } from '../../domain/bank/narration.ts';
import type { remittanceCommands } from '../../domain/commands/payment-runs.ts';
import {
  cashOf,
  type PayeeParty,
  type Remittance,
  type Transfer,
} from '../../domain/payment-runs/run.ts';
import { Refusal } from '../../domain/refusal.ts';
import { transferKey } from '../../domain/registers.ts';
import { creditOfTransferPath, readBankCredit } from '../../marketplace/bank-record.ts';
import { BANK_CREDITS } from '../../marketplace/history.ts';
import { readRemittance, remittancePath } from '../../marketplace/run-record.ts';
import { lockCompany } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { checkCredited, creditUnder } from '../orders/credited-transfers.ts';
import { actAsSeller, checkSender } from '../parties/sellers.ts';
import { openRun, type RunWork } from './run-work.ts';
import { confirm, remittedPath, transferOf, undo } from './transfers.ts';

const MARKETPLACE = 'The marketplace';

async function runOf(work: Work, { companyId, runId }: Remittance, by: string): Promise<RunWork> {
  await lockCompany(work, companyId);
  return openRun(work, { companyId, id: runId }, by);
}

async function ownTransfer(work: Work, as: PayeeParty, id: string): Promise<[RunWork, Transfer]> {
  if (as === 'operations') await checkSender(work, 'operator');
  const seller = as === 'seller' ? (await actAsSeller(work, 'fulfil')).seller : null;
  const remittance = readRemittance(id, await work.read(remittancePath(seller?.id ?? null, id)));
  if (!remittance) throw new Refusal('not-found', 'No such transfer was sent to you.');
  const open = await runOf(work, remittance, seller?.name ?? MARKETPLACE);
  return [open, transferOf(open, remittance.transfer, 'sent')];
}

export const remittances: OfficeHandlers<typeof remittanceCommands> = {
  async 'remittances.confirm'({ as, id }, work) {
    const [open, transfer] = await ownTransfer(work, as, id);
    const [reference, cash] = [transfer.reference!, cashOf(transfer.lines)];
    const credit = as === 'operations' && (await creditUnder(work, reference, cash));
    if (credit) checkCredited(credit, reference, cash);
    await confirm(open, transfer);
  },
  async 'remittances.deny'({ as, id, reason }, work) {
    await undo(...(await ownTransfer(work, as, id)), 'denied', reason);
  },
};

/** A credit under a transfer's reference confirms it, whichever of the two was recorded first. */
export const confirmByBank: Observer = {
  root: 'Operations',
  nodes: [BANK_CREDITS],
  async observe({ key, after }, work) {
    const credit = readBankCredit(key, after);
    if (!credit || credit.byHand === 0) return;
    for (const code of new Set([credit.transfer, ...referencesIn(credit)])) {
      const id = code && (await work.readWritten(remittedPath(code)));
      if (!id || typeof id !== 'string') continue;
      if ((await work.readWritten(creditOfTransferPath(transferKey(code)!))) !== key) continue;
      const remittance = readRemittance(id, await work.readWritten(remittancePath(null, id)));
      if (!remittance || credit.byHand < remittance.amount) continue;
      const open = await runOf(work, remittance, `${MARKETPLACE}’s bank statement`);
      const transfer = open.run.transfers[remittance.transfer];
      if (transfer?.state === 'sent') await confirm(open, transfer);
    }
  },
};
