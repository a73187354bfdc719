import type { runCommands } from '../../domain/commands/payment-runs.ts';
import { formatRupees } from '../../domain/money.ts';
import {
  cashOf,
  heldLines,
  linesOfRun,
  mayBeCancelled,
  RUN_STATES,
  runState,
  type Run,
} from '../../domain/payment-runs/run.ts';
import { Refusal } from '../../domain/refusal.ts';
import { runPath, tdsPath } from '../../marketplace/run-record.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { mailApprovers, mailDecision } from './letters.ts';
import { checkUnchanged, planRun } from './make.ts';
import { openRun, RunWork } from './run-work.ts';
import { releaseTds } from './tds.ts';
import { send, settleWithoutMoney, transferOf, undo } from './transfers.ts';

type Place = { companyId: string; id: string };

function tooLate(run: Run, deed: string): Refusal {
  const state = RUN_STATES[runState(run)].toLowerCase();
  return new Refusal('conflict', `${run.number} cannot be ${deed}: it is “${state}”.`);
}

async function asPayer(work: Work, place: Place): Promise<RunWork> {
  const { name } = await actAsMember(work, place.companyId, 'pay');
  return openRun(work, place, name);
}

async function asChecker(work: Work, place: Place): Promise<[RunWork, name: string]> {
  const { uid, name } = await actAsMember(work, place.companyId, 'approveRuns');
  const open = await openRun(work, place, name);
  if (open.run.madeBy.uid === uid)
    throw new Refusal('forbidden', 'You made this run, so somebody else decides on it.');
  if (open.run.stage !== 'waiting') throw tooLate(open.run, 'decided again');
  return [open, name];
}

export const runs: OfficeHandlers<typeof runCommands> = {
  async 'runs.make'({ note, ...input }, work) {
    const { companyId, id } = input;
    const { uid, name } = await actAsMember(work, companyId, 'pay');
    if ((await work.read(runPath(companyId, id))) !== null)
      throw new Refusal('conflict', 'This run has been made already. It is under Payment runs.');
    const run: Run = {
      ...(await planRun(work, input)),
      id,
      madeBy: { uid, name },
      at: work.now,
      stage: 'waiting',
      exportedAt: null,
      events: [],
    };
    const made = new RunWork(work, companyId, run, name);
    made.save(`Run of ${formatRupees(cashOf(linesOfRun(run)))} made`, note || null);
    await mailApprovers(made);
  },

  async 'runs.approve'(place, work) {
    const [open, name] = await asChecker(work, place);
    await checkUnchanged(open);
    open.run.stage = 'approved';
    open.save('Approved');
    for (const transfer of open.run.transfers)
      if (cashOf(transfer.lines) === 0) await settleWithoutMoney(open, transfer);
    await mailDecision(open, name, null);
  },

  async 'runs.reject'({ reason, ...place }, work) {
    const [open, name] = await asChecker(work, place);
    await releaseTds(open, heldLines(open.run));
    open.run.stage = 'rejected';
    open.save('Rejected', reason);
    await mailDecision(open, name, reason);
  },

  async 'runs.cancel'({ reason, ...place }, work) {
    const open = await asPayer(work, place);
    if (!mayBeCancelled(open.run)) throw tooLate(open.run, 'cancelled once paid or closed');
    await releaseTds(open, heldLines(open.run));
    open.run.stage = 'cancelled';
    open.save('Cancelled', reason);
  },

  async 'runs.export'(place, work) {
    const open = await asPayer(work, place);
    if (runState(open.run) !== 'approved') throw tooLate(open.run, 'exported');
    await checkUnchanged(open);
    open.run.exportedAt = work.now;
    open.save('Bank sheet exported');
  },

  async 'runs.pay'({ payments, ...place }, work) {
    const open = await asPayer(work, place);
    for (const { transfer, ...sent } of payments)
      await send(open, transferOf(open, transfer, 'due'), sent);
  },

  async 'runs.fail'({ transfer, reason, ...place }, work) {
    const open = await asPayer(work, place);
    await undo(open, transferOf(open, transfer, 'due', 'sent'), 'failed', reason);
  },

  async 'runs.setTds'({ companyId, ...settings }, work) {
    await actAsMember(work, companyId, 'pay');
    work.write({ [tdsPath(companyId)]: settings });
  },
};
