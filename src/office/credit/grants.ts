import { pageLink } from '../../domain/app-links.ts';
import type { creditCommands } from '../../domain/commands/credit.ts';
import type { CommandInput } from '../../domain/commands/index.ts';
import { CREDIT_LIMITS, grantorName, type CreditLine } from '../../domain/credit.ts';
import { stateOfGstin } from '../../domain/identifiers.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { may } from '../../domain/roles.ts';
import type { SellerAccount } from '../../domain/seller-account.ts';
import {
  CREDIT_LINES,
  creditHolderPath,
  creditLineRecord,
} from '../../marketplace/credit-record.ts';
import { companyPath, sellerPath } from '../../marketplace/paths.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import { companyMeant } from '../contracts/contracts.ts';
import { companyName } from '../contracts/records.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { isWithinCount, queueMail } from '../mail/queue.ts';
import { actAsSeller } from '../parties/sellers.ts';
import { fetchCreditLine, saveCreditLine } from './lines.ts';

const NO_SUCH_LINE = 'That company has no credit from you.';

async function mailCompany(work: Work, companyId: string, line: CreditLine, isNew: boolean) {
  const { limit, days, stopAfter, ended } = line;
  const news = ended ? 'has ended' : isNew ? 'is open' : 'has changed';
  const subject = `Credit from ${grantorName(line)} ${news}`;
  const terms = [
    `Limit: ${formatRupees(limit)}`,
    `To be paid: ${countOf(days, 'day')} from the invoice`,
    stopAfter === null ? null : `Stops: when more than ${countOf(stopAfter, 'day')} overdue`,
  ];
  const lines = [`${subject}.`, ...(ended ? [] : terms), '', 'Earlier orders keep their terms.'];
  const letter = { kind: 'credit', subject, lines, link: pageLink('credit') } as const;
  const data = await work.load(companyPath(companyId, 'Members'));
  for (const { uid, role } of membersOf(data, companyId))
    if (may(role, 'setBudgets')) await queueMail(work, companyId, { uid, spend: true }, letter);
}

/** What has been used of the line `before` stays used. */
async function change(
  work: Work,
  companyId: string | null,
  before: CreditLine | null,
  changed: Omit<CreditLine, 'used' | 'dues'>,
): Promise<void> {
  const line = { used: 0, dues: {}, ...before, ...changed };
  await saveCreditLine(work, companyId, line);
  const terms = ['limit', 'days', 'stopAfter', 'ended'] as const;
  if (companyId && terms.some((term) => before?.[term] !== line[term]))
    await mailCompany(work, companyId, line, before?.ended ?? true);
}

/** The seller's own copy, which every change writes too. */
async function ownLine(work: Work, account: SellerAccount, id: string) {
  const [path, holder] = [
    sellerPath(account.id, CREDIT_LINES, id),
    creditHolderPath(account.id, id),
  ];
  const data = await work.load(path, holder);
  const line = creditLineRecord.safeParse(data.get(path)).data;
  if (!line) throw new Refusal('not-found', NO_SUCH_LINE, 'to');
  return { line, companyId: data.text(holder) };
}

async function granteeOf(
  work: Work,
  account: SellerAccount,
  { kind, id }: CommandInput<'credit.grant'>['to'],
): Promise<{ companyId: string | null; id: string; buyer: string }> {
  if (kind === 'line') {
    const { line, companyId } = await ownLine(work, account, id);
    // A company may have registered the GSTIN since.
    const holder = companyId ?? (await companyMeant(work, account, { kind: 'gstin', id }));
    return { companyId: holder, id, buyer: line.buyer };
  }
  if (kind === 'gstin') {
    const holder = await work.read(creditHolderPath(account.id, id));
    const companyId =
      typeof holder === 'string' ? holder : await companyMeant(work, account, { kind, id });
    return { companyId, id, buyer: id };
  }
  const companyId = (await companyMeant(work, account, { kind, id }))!;
  return { companyId, id: companyId, buyer: await companyName(work, companyId) };
}

export const creditGrants: OfficeHandlers<typeof creditCommands> = {
  async 'credit.grant'({ to, ...terms }, work) {
    const { seller: account } = await actAsSeller(work, 'grantCredit');
    const most = CREDIT_LIMITS.grantsADay;
    if (!(await isWithinCount(work, `credit-${account.id}`, most)))
      throw new Refusal('conflict', `A seller grants credit at most ${most} times a day.`);
    const { companyId, id, buyer } = await granteeOf(work, account, to);
    const { gstin, name } = account;
    const before = companyId ? await fetchCreditLine(work, companyId, gstin) : null;
    // A company has one line from a seller, however it was named.
    if (before && before.id !== id)
      work.write({
        [sellerPath(account.id, CREDIT_LINES, before.id)]: null,
        [creditHolderPath(account.id, before.id)]: null,
      });
    work.write({ [creditHolderPath(account.id, id)]: companyId });
    const seller = { id: gstin, gstin, name, state: stateOfGstin(gstin) };
    await change(work, companyId, before, { ...terms, id, seller, buyer, ended: false });
  },

  async 'credit.end'({ id }, work) {
    const { seller: account } = await actAsSeller(work, 'manage');
    const { line, companyId } = await ownLine(work, account, id);
    const before = (companyId && (await fetchCreditLine(work, companyId, account.gstin))) || line;
    await change(work, companyId, before, { ...before, ended: true });
  },

  async 'operator.grantCredit'({ companyId, ...terms }, work) {
    const before = await fetchCreditLine(work, companyId, null);
    const buyer = await companyName(work, companyId);
    if (!buyer) throw new Refusal('not-found', 'There is no such company.', 'companyId');
    const line = { ...terms, id: companyId, seller: null, buyer, ended: false };
    await change(work, companyId, before, line);
  },

  async 'operator.endCredit'({ companyId }, work) {
    const before = await fetchCreditLine(work, companyId, null);
    if (!before) throw new Refusal('not-found', NO_SUCH_LINE);
    await change(work, companyId, before, { ...before, ended: true });
  },
};
