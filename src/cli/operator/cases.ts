import type { Command } from 'commander';
import {
  CASE_NAMES,
  CASE_STATES,
  reasonLabel,
  type CaseKind,
  type CaseState,
} from '../../domain/cases.ts';
import { formatDateTime } from '../../domain/dates.ts';
import type { Order } from '../../domain/order.ts';
import { describeRefund } from '../../domain/order-events.ts';
import type { Marketplace } from '../../main/platform/firebase/connection.ts';
import { print, printTable } from '../output.ts';
import { dutyCommand, longText, runDuty, type Duties } from './run.ts';

/** `needs` says what the note must hold, where the buyer is owed one. */
type Verb = [name: string, state: CaseState, description: string, needs?: string];

const VERBS: Record<CaseKind, Verb[]> = {
  return: [
    ['approve', 'Approved', 'approve it, which gives it an RA number'],
    ['reject', 'Rejected', 'turn it down', 'the reason'],
    ['pickup', 'PickedUp', 'record that the goods were picked up'],
    ['pickup-failed', 'PickupFailed', 'record a failed attempt; the second cancels the return'],
    ['inspection-passed', 'Inspected', 'record that the goods passed inspection'],
    ['inspection-failed', 'SentBack', 'reject the goods and send them back', 'the reason'],
    ['refund', 'Refunded', 'record the refund, and give back its points'],
    [
      'replace',
      'Replaced',
      'send the same product again, from stock',
      'the carrier and tracking number',
    ],
  ],
  claim: [
    ['verify', 'Verified', 'record that support has verified it'],
    ['confirm', 'SellerConfirmed', 'record that the seller has confirmed it'],
    ['reject', 'Rejected', 'turn it down', 'the reason'],
    ['refund', 'Refunded', 'record the refund, and give back its points'],
  ],
};

function describe(duties: Duties, { address }: Marketplace, order: Order, id: string) {
  const item = duties.caseIn(order, id);
  const line = item.goods && order.lines[item.goods.line];
  return {
    ...item,
    poNumber: order.poNumber,
    orderId: order.id,
    product: line ? [line.productId, line.name, line.size].filter(Boolean).join(', ') : null,
    evidence: item.evidence.map((file) => ({
      name: file.name,
      url: duties.evidenceUrl(address, file),
    })),
    refund: order.refunds.find(({ reason }) => reason.endsWith(id)) ?? null,
    gatewayRefunds: order.gatewayRefunds,
  };
}

function printCase(item: ReturnType<typeof describe>): void {
  print(`${CASE_NAMES[item.kind]} ${item.id} on ${item.poNumber}: ${CASE_STATES[item.state]}`);
  const facts = [
    ['Order ID', item.orderId],
    ['Reason', `${reasonLabel(item)}${item.wantsReplacement ? '; replacement wanted' : ''}`],
    ['Goods', item.goods && `${item.goods.quantity} × ${item.product}`],
    ['RA number', item.raNumber],
    ['Refund', item.refund && describeRefund(item.refund, item)],
    ['Refund to', item.refundTo],
    ...item.evidence.map(({ name, url }) => ['Evidence', `${name} ${url}`]),
    ...[
      { at: item.requestedAt, state: 'Requested' as const, note: item.comment },
      ...item.steps,
    ].map(({ at, state, note }) => [
      formatDateTime(at),
      [CASE_STATES[state], note].filter(Boolean).join(': '),
    ]),
  ];
  printTable(facts.filter((row): row is string[] => row[1] != null));
}

function addCaseGroup(group: Command, kind: CaseKind): void {
  const act = (command: Command, trackingId: string, state?: CaseState, note?: string) =>
    runDuty(
      command,
      async (duties, marketplace) => {
        const { rest } = marketplace;
        const { id, orderId } = await duties.findRequest(rest, kind, trackingId);
        const order = state
          ? await duties.doToOrder(marketplace, orderId ?? '', duties.decideCase(id, state, note))
          : (await duties.fetchOrder(rest, orderId ?? '')).order;
        return describe(duties, marketplace, order, id);
      },
      printCase,
    );

  dutyCommand(group, 'show <id>', 'show it, with links to its evidence').action(
    (id: string, _: unknown, command: Command) => act(command, id),
  );
  for (const [name, state, description, needs] of VERBS[kind]) {
    const verb = dutyCommand(group, `${name} <id>`, description);
    if (needs) verb.requiredOption('--note <text>', `${needs}, shown to the buyer`, longText);
    else verb.option('--note <text>', 'shown to the buyer', longText);
    verb.action((id: string, { note }: { note?: string }) => act(verb, id, state, note));
  }
}

export function addCaseCommands(operator: Command): void {
  addCaseGroup(
    operator.command('returns').description('decide a return, by its tracking ID'),
    'return',
  );
  addCaseGroup(
    operator.command('claims').description('decide a refund claim, by its tracking ID'),
    'claim',
  );
}
