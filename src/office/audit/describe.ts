// Puts a change to one of a company's records into words.
import type { z } from 'zod';
import { joinAddress } from '../../domain/address.ts';
import { approvalEvents } from '../../domain/approval-events.ts';
import { describeRevision } from '../../domain/approval-revision.ts';
import { CHAIN_ENTRY, type AuditEntry, type AuditSubject } from '../../domain/audit.ts';
import { namesInWords } from '../../domain/books/names.ts';
import { PERIODS } from '../../domain/budget.ts';
import { describeStep } from '../../domain/chains.ts';
import { CONTRACT_STATES } from '../../domain/contracts.ts';
import { grantorName } from '../../domain/credit.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { indentEvents, indentName } from '../../domain/indent.ts';
import { ROUNDING } from '../../domain/invoices/document.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { orderEvents } from '../../domain/order-events.ts';
import { sellerName } from '../../domain/product.ts';
import { quoteEvents } from '../../domain/quotes/quote-events.ts';
import { quoteName } from '../../domain/quotes/request.ts';
import { ROLE_LABELS } from '../../domain/roles.ts';
import { SERIES_KINDS } from '../../domain/series.ts';
import type { Standing } from '../../domain/team.ts';
import { readApproval } from '../../marketplace/approval-record.ts';
import { BOOK_NAMES, bookNamesRecord } from '../../marketplace/books-record.ts';
import { PURCHASE_RULES, chainRecord, CHAINS } from '../../marketplace/chain-record.ts';
import { registrationRecord, siteRecord } from '../../marketplace/company-record.ts';
import { CREDIT_LINES, creditLineRecord } from '../../marketplace/credit-record.ts';
import {
  APPROVALS,
  CONTRACTS,
  INDENTS,
  ORDERS,
  PAYMENT_RUNS,
  QUOTES,
} from '../../marketplace/history.ts';
import { readContract } from '../../marketplace/contract-record.ts';
import { readIndent } from '../../marketplace/indent-record.ts';
import { MATCHING } from '../../marketplace/invoice-record.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readQuoteRequest } from '../../marketplace/quote-record.ts';
import { readRun, TDS, tdsRecord } from '../../marketplace/run-record.ts';
import { chosenSeriesRecord, SERIES } from '../../marketplace/series-record.ts';
import { SSO, ssoRecord } from '../../marketplace/sso-record.ts';
import { STATIONERY, stationeryRecord } from '../../marketplace/stationery-record.ts';
import { budgetRecord, invitationRecord, memberRecord } from '../../marketplace/team-record.ts';
import type { Change } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { quoteRuleSchema } from '../../domain/quotes/quote-rule.ts';

type Deed = Pick<AuditEntry, 'subject' | 'name' | 'action' | 'detail'>;
type Describer = (change: Change, work: Work) => Deed[] | Promise<Deed[]>;
type Happening = { id: string; title: string; detail: string | null };

/** For a record that is only added to: a deed for each event that it did not have before. */
function byEvents(
  subject: AuditSubject,
  read: (key: string, raw: unknown, work: Work) => { name: string; events: Happening[] } | null,
): Describer {
  return ({ key, before, after }, work) => {
    const known = new Set(read(key, before, work)?.events.map(({ id }) => id));
    const { name = key, events = [] } = read(key, after, work) ?? {};
    return events
      .filter(({ id }) => !known.has(id))
      .map(({ title, detail }) => ({ subject, name, action: title, detail }));
  };
}

/** For a record that is replaced: one deed, with the old and the new value of each fact. */
function byFacts<Stored>(
  subject: AuditSubject,
  schema: z.ZodType<Stored>,
  read: (record: Stored, key: string) => { name: string; facts: Record<string, string> },
  [added, changed, removed] = ['Added', 'Changed', 'Removed'],
): (change: Change) => Deed[] {
  return ({ key, before, after }) => {
    const [old, now] = [before, after].map((raw) => {
      const record = schema.safeParse(raw).data;
      return record && read(record, key);
    });
    const shown = now ?? old;
    if (!shown) return [];
    const differences = Object.entries(shown.facts).flatMap(([label, value]) => {
      if (!old || !now) return `${label}: ${value}`;
      return old.facts[label] === value ? [] : `${label}: ${old.facts[label]} → ${value}`;
    });
    if (differences.length === 0) return [];
    const action = old && now ? changed : now ? added : removed;
    return [{ subject, name: shown.name, action, detail: differences.join('; ') }];
  };
}

function standingFacts({ role, limit }: Standing): Record<string, string> {
  return { Role: ROLE_LABELS[role], Limit: limit === null ? 'none' : formatRupees(limit) };
}

const standings = byFacts(
  'member',
  memberRecord,
  (member) => ({ name: member.name, facts: standingFacts(member) }),
  ['Joined', 'Changed', 'No longer a member'],
);

const standIns = byFacts('member', memberRecord, ({ name, standIn }) => ({
  name,
  facts: {
    'Stand-in': standIn
      ? `${standIn.name}, ${formatDay(standIn.from)} to ${formatDay(standIn.to)}`
      : 'none',
  },
}));

const chains: Describer = async (change, work) => {
  const sites = companyPath(change.ownerId, 'Sites');
  const data = await work.load(sites);
  const siteName = (id: string): string => data.text(`${sites}/${id}/name`) ?? 'a removed site';
  return byFacts('approval', chainRecord, (chain) => ({
    name: `${CHAIN_ENTRY}“${chain.name}”`,
    facts: {
      Name: chain.name,
      Above: formatRupees(chain.above),
      'Cost centres': chain.costCentres.join(', ') || 'any',
      Sites: chain.siteIds.map(siteName).join(', ') || 'any',
      Categories: chain.categories.join(', ') || 'any',
      Steps: chain.steps.map(describeStep).join(', then '),
    },
  }))(change);
};

export const DESCRIBERS: Readonly<Record<string, Describer>> = {
  [ORDERS]: byEvents('order', (key, raw, { sender }) => {
    const order = readOrder(key, raw)?.order;
    if (!order) return null;
    const { placedBy, totals } = order;
    // Only the last approver of a request places an order in somebody else's name.
    const onApproval = sender && sender.uid !== placedBy.uid;
    const title = onApproval ? `Order placed for ${placedBy.name}, on approval` : 'Order placed';
    const events = orderEvents(order).map((event) =>
      event.id === 'placed' ? { ...event, title, detail: formatRupees(totals.total) } : event,
    );
    return { name: order.poNumber, events };
  }),
  [APPROVALS]: byEvents('approval', (key, raw) => {
    const request = readApproval(key, raw);
    return (
      request && {
        name: describeRevision(request) ?? `Request ${key}`,
        events: approvalEvents(request),
      }
    );
  }),
  [CONTRACTS]: byEvents('contract', (key, raw) => {
    const contract = readContract(key, raw);
    if (!contract) return null;
    const { name, state, seller, lineCount, from, until } = contract;
    const detail = `${sellerName(seller)}: ${countOf(lineCount, 'line')}, ${formatDay(from)} to ${formatDay(until)}`;
    return { name, events: [{ id: state, title: CONTRACT_STATES[state], detail }] };
  }),
  [QUOTES]: byEvents('quote', (key, raw) => {
    const request = readQuoteRequest(key, raw);
    return request && { name: quoteName(request), events: quoteEvents(request) };
  }),
  [CHAINS]: chains,
  [PURCHASE_RULES]: byFacts('approval', quoteRuleSchema, ({ above, count }) => ({
    name: `${CHAIN_ENTRY}“Quotes required”`,
    facts: { Quotes: String(count), Above: formatRupees(above) },
  })),
  [INDENTS]: byEvents('indent', (key, raw) => {
    const indent = readIndent(key, raw);
    return indent && { name: indentName(indent), events: indentEvents(indent) };
  }),
  [PAYMENT_RUNS]: byEvents('run', (key, raw) => {
    const run = readRun(key, raw);
    return (
      run && { name: run.number, events: run.events.map((each, at) => ({ ...each, id: `${at}` })) }
    );
  }),
  [TDS]: byFacts('settings', tdsRecord, ({ isOn, rate, threshold, elsewhere }) => ({
    name: 'TDS on goods',
    facts: {
      Deducted: isOn ? 'yes' : 'no',
      Rate: `${rate}%`,
      Beyond: formatRupees(threshold),
      'Bought elsewhere':
        elsewhere
          .map(({ pan, year, amount }) => `${pan} in ${year}: ${formatRupees(amount)}`)
          .join(', ') || 'none',
    },
  })),
  Members: (change) => [
    ...standings(change),
    ...(change.before && change.after ? standIns(change) : []),
  ],
  Invitations: byFacts(
    'member',
    invitationRecord,
    (invitation) => ({ name: invitation.contact, facts: standingFacts(invitation) }),
    ['Invited', 'Invitation changed', 'Invitation ended'],
  ),
  [CREDIT_LINES]: byFacts(
    'credit',
    creditLineRecord,
    (line) => ({
      name: `Credit from ${grantorName(line)}`,
      facts: {
        Limit: formatRupees(line.limit),
        Days: String(line.days),
        'Stops after days overdue': String(line.stopAfter ?? 'never'),
        Status: line.ended ? 'ended' : 'open',
      },
    }),
    ['Granted', 'Changed', 'Removed'],
  ),
  Budgets: byFacts('budget', budgetRecord, ({ costCentre, period, amount }) => ({
    name: costCentre,
    facts: { Amount: amount === null ? 'none' : formatRupees(amount), Period: PERIODS[period] },
  })),
  Sites: byFacts('site', siteRecord, ({ name, receiver, phone, address, gstin }) => ({
    name,
    facts: {
      Name: name,
      Receiver: `${receiver} (${phone})`,
      Address: joinAddress(address),
      'Billed to': gstin ?? 'not set',
    },
  })),
  [SERIES]: byFacts(
    'settings',
    chosenSeriesRecord,
    ({ kind, gstin, from }) => ({
      name: `${SERIES_KINDS[kind]} of ${gstin}`,
      facts: { 'Numbered from': from },
    }),
    ['Set', 'Changed', 'Removed'],
  ),
  [SSO]: byFacts('settings', ssoRecord, ({ provider, domains, isRequired, role, hours }) => ({
    name: 'Single sign-on',
    facts: {
      Provider: provider,
      Domains: domains.join(', ') || 'none',
      Required: isRequired ? 'yes' : 'no',
      'Role of a newcomer': ROLE_LABELS[role],
      'A sign-in lasts': countOf(hours, 'hour'),
    },
  })),
  [BOOK_NAMES]: byFacts('settings', bookNamesRecord, (names) => ({
    name: 'Names in the books',
    facts: namesInWords(names),
  })),
  [STATIONERY]: byFacts('settings', stationeryRecord, ({ logo, terms, instructions, sites }) => ({
    name: 'Documents',
    facts: {
      Logo: logo ? `picture ${logo.slice(1, 7)}` : 'none',
      Terms: terms || 'none',
      'Delivery instructions': instructions || 'none',
      'For sites': sites.map((site) => `${site.name}: ${site.instructions}`).join(', ') || 'none',
    },
  })),
  [MATCHING]: ({ before, after }) => {
    const [old, now] = [before, after].map((paise) => formatRupees(Number(paise ?? ROUNDING)));
    const detail = `Tolerance: ${old} → ${now}`;
    return old === now
      ? []
      : [{ subject: 'settings', name: 'Invoices', action: 'Changed', detail }];
  },
  Registrations: byFacts('registration', registrationRecord, (registration, gstin) => ({
    name: gstin,
    facts: {
      'Legal name': registration.legalName,
      Address: registration.address ? joinAddress(registration.address) : 'none',
      SEZ: registration.sez ? 'yes' : 'no',
    },
  })),
};
