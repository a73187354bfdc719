import { pageLink, recordLink } from '../../domain/app-links.ts';
import { formatRupees } from '../../domain/money.ts';
import {
  cashOf,
  linesOfRun,
  type Remittance,
  type Transfer,
} from '../../domain/payment-runs/run.ts';
import { may } from '../../domain/roles.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import type { Work } from '../core/work.ts';
import type { Letter } from '../mail/letter.ts';
import { queueMail } from '../mail/queue.ts';
import type { RunWork } from './run-work.ts';

function toMember(work: RunWork, uid: string, letter: Omit<Letter, 'link'>): Promise<void> {
  const link = recordLink('run', work.run.id);
  return queueMail(work.office, work.companyId, { uid, spend: true }, { ...letter, link });
}

export async function mailApprovers(work: RunWork): Promise<void> {
  const { number, madeBy, transfers } = work.run;
  const total = formatRupees(cashOf(linesOfRun(work.run)));
  for (const { uid, role } of membersOf(work.office.data, work.companyId)) {
    if (uid === madeBy.uid || !may(role, 'approveRuns')) continue;
    await toMember(work, uid, {
      kind: 'approval',
      subject: `Waiting for your approval: payment run ${number} of ${total}`,
      lines: [
        `${madeBy.name} asks you to approve these payments.`,
        '',
        ...transfers.map(({ payee, lines }) => `- ${payee.name}: ${formatRupees(cashOf(lines))}`),
      ],
    });
  }
}

export function mailDecision(work: RunWork, by: string, reason: string | null): Promise<void> {
  const { number, madeBy, stage } = work.run;
  return toMember(work, madeBy.uid, {
    kind: 'decision',
    subject: `Payment run ${number} is ${stage}`,
    lines: [`${by} has ${stage} ${number}.`, reason && `Reason: ${reason}`],
  });
}

export function mailDenial(work: RunWork, { payee, reference, reason }: Transfer): Promise<void> {
  return toMember(work, work.run.madeBy.uid, {
    kind: 'remittance',
    subject: `${payee.name} has not received your payment ${reference}`,
    lines: [
      `Reason: ${reason}`,
      'Its invoices are open again. Ask your bank before you pay twice.',
    ],
  });
}

export function mailRemittance(
  work: Work,
  { payee, lines }: Transfer,
  { companyId, companyName, amount, reference }: Omit<Remittance, 'id' | 'reason'>,
): Promise<void> {
  const seller = { sellerId: lines[0]!.sellerId, name: payee.name };
  return queueMail(work, companyId, seller, {
    kind: 'remittance',
    subject: `${companyName} has sent you ${formatRupees(amount)}`,
    lines: [
      `It went to your account ending ${payee.bank.number.slice(-4)}, under ${reference}.`,
      '',
      ...lines.map((line) => {
        const tds = line.tds > 0 ? `, after TDS of ${formatRupees(line.tds)}` : '';
        return `- ${line.name}: ${formatRupees(cashOf([line]))}${tds}`;
      }),
      '',
      'Confirm it in the Wholesale app once it is in your account.',
    ],
    link: pageLink('remittances'),
  });
}
