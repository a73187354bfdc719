import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AGES, type Account } from '../../domain/api/payables.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import type { Side } from '../../domain/invoices/sides.ts';
import { countOf, sumOf, type Paise } from '../../domain/money.ts';
import { accountRoute } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useTableView, WorkTable, type Column } from '../tables/index.ts';
import { Badge, EmptyState, Notice, Page } from '../ui/index.ts';
import { DueMark, OTHER_PARTY, UDYAM_LABELS } from './marks.tsx';
import { Totals } from './totals.tsx';

const FIGURES: { id: string; title: string; of: (account: Account) => Paise }[] = [
  ...AGES.map(({ title }, at) => ({ id: `age${at}`, title, of: ({ ages }: Account) => ages[at]! })),
  { id: 'advance', title: 'Advances', of: ({ advance }) => 0 - advance },
  { id: 'balance', title: 'Balance', of: ({ balance }) => balance },
  { id: 'disputed', title: 'Of it held', of: ({ disputed }) => disputed },
];

function columnsOf(side: Side, today: string): Column<Account>[] {
  return [
    {
      id: 'party',
      title: OTHER_PARTY[side],
      share: 100,
      value: ({ party }) => party,
      cell: ({ partyId, party }) => <Link to={accountRoute(side, partyId)}>{party}</Link>,
    },
    {
      id: 'msmed',
      title: 'MSME: pay by',
      type: 'date',
      value: ({ msmed }) => parseIsoDate(msmed ?? ''),
      cell: ({ msmed, udyam }) =>
        msmed ? (
          <DueMark due={msmed} today={today} udyam={udyam} />
        ) : (
          udyam && <Badge>{UDYAM_LABELS[udyam]}</Badge>
        ),
    },
    ...FIGURES.map(({ id, title, of }): Column<Account> => ({
      id,
      title,
      type: 'amount',
      value: (account) => (id === 'balance' ? of(account) : of(account) || null),
    })),
  ];
}

function Accounts({ side }: { side: Side }): ReactNode {
  const view = useTableView('-balance');
  return (
    <Loaded query={useDesk('payables.accounts', { as: side })}>
      {({ accounts, today }) => {
        const late = accounts.filter(({ msmed }) => msmed !== null && msmed < today);
        const totals = FIGURES.map(({ title, of }) => [title, sumOf(accounts, of)] as const);
        return (
          <>
            {side === 'buyer' && late.length > 0 && (
              <Notice
                tone="warning"
                title={`${countOf(late.length, 'micro or small seller')} unpaid past the MSMED Act’s day`}
              >
                Interest runs from that day. Pay first: {late.map(({ party }) => party).join(', ')}.
              </Notice>
            )}
            {accounts.length > 0 && <Totals label="Totals" of={Object.fromEntries(totals)} />}
            <WorkTable
              label="Ageing"
              view={view}
              columns={columnsOf(side, today)}
              rowId={({ partyId }) => partyId}
              rows={accounts}
              searchHint={OTHER_PARTY[side]}
              empty={
                <EmptyState icon={Scale} title="No accounts yet">
                  An account opens with its first invoice or payment.
                </EmptyState>
              }
            />
          </>
        );
      }}
    </Loaded>
  );
}

export function PayablesPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="Payables"
      description="What you owe each seller, by the days since it was due. Open a seller for its statement."
    >
      <Accounts side="buyer" />
    </Page>
  );
}

export function ReceivablesPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="Accounts"
      description="What each buyer owes, by the days since it was due. The buyer sees the same statement."
    >
      <Accounts side="seller" />
    </Page>
  );
}
