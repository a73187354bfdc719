import { ReceiptIndianRupee } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { SellerStatement } from '../../../domain/api/seller-statement.ts';
import { formatRupees } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { sellerOrderRoute } from '../../../domain/routes.ts';
import {
  payableOf,
  RESTATED,
  STATEMENT_KINDS,
  type StatementEntry,
  type StatementKind,
} from '../../../domain/seller-statement/statement.ts';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Totals } from '../../payables/totals.tsx';
import {
  ChoiceFilter,
  DayFilters,
  useTableView,
  WorkTable,
  type Column,
} from '../../tables/index.ts';
import { EmptyState, Muted, Notice, Page } from '../../ui/index.ts';

const NOT_WHOLE = 'Your statement is still being fetched. It is shown once all of it is here.';

const TOTALS: Record<StatementKind, string> = {
  sale: 'Sales',
  refund: 'Refunds',
  adjustment: 'Adjustments',
  direct: 'Paid by buyers',
  tds: 'TDS',
  fee: 'Fees on sales',
  feeBack: 'Fees given back',
  monthly: 'Monthly fees',
  payout: 'Payouts',
};

const FIGURE = { type: 'amount', sortable: false } as const;

const COLUMNS: Column<StatementEntry>[] = [
  { id: 'n', title: 'Row', type: 'number', hidden: true, value: ({ n }) => n },
  { id: 'at', title: 'Date', type: 'date', value: ({ at }) => at },
  { id: 'kind', title: 'Kind', value: ({ kind }) => STATEMENT_KINDS[kind] },
  {
    id: 'order',
    title: 'Order',
    sortable: false,
    value: ({ poNumber }) => poNumber,
    cell: ({ orderId, poNumber }) =>
      orderId && <Link to={sellerOrderRoute(orderId)}>{poNumber}</Link>,
  },
  { id: 'detail', title: 'Details', sortable: false, wraps: true, value: ({ detail }) => detail },
  {
    ...FIGURE,
    id: 'taxable',
    title: 'Before GST',
    value: ({ amount, gst }) => (gst === null ? null : amount - gst),
  },
  { ...FIGURE, id: 'gst', title: 'GST', value: ({ gst }) => gst },
  { id: 'amount', title: 'Amount', type: 'amount', value: ({ amount }) => amount },
  {
    ...FIGURE,
    id: 'before',
    title: 'Balance before',
    hidden: true,
    value: ({ balance, amount }) => balance - amount,
  },
  { ...FIGURE, id: 'balance', title: 'Balance', value: ({ balance }) => balance },
];

function Summary({ statement }: { statement: SellerStatement }): ReactNode {
  const { opening, totals, closing, ledger } = statement;
  const figures = [
    ['Opening balance', opening],
    ...(Object.keys(TOTALS) as StatementKind[])
      // Most sellers never have these.
      .filter((kind) => totals[kind] !== 0 || !RESTATED.includes(kind))
      .map((kind) => [TOTALS[kind], totals[kind]] as const),
    ['Closing balance', closing],
  ] as const;
  return (
    <>
      <Totals label="Totals of the period" of={Object.fromEntries(figures)} />
      <Muted>
        Payable to you now: <strong>{formatRupees(payableOf(ledger))}</strong>.
        {ledger.withheld > 0 && ` ${formatRupees(ledger.withheld)} waits for buyers’ payments.`}
        {ledger.balance < ledger.withheld &&
          ` ${formatRupees(ledger.withheld - ledger.balance)} is carried over, and comes off your next payout.`}
      </Muted>
    </>
  );
}

export function StatementPage(): ReactNode {
  const view = useTableView('-at');
  const filters = {
    kind: view.choice('kind', STATEMENT_KINDS),
    from: view.day('from'),
    to: view.day('to'),
  };
  const list = useDesk('statement.list', { ...view.query, ...filters }, { keepPrevious: true });
  const plan = useDesk('statement.plan').data;
  return (
    <Page
      width="wide"
      title="Statement"
      description={
        plan
          ? `Your plan is ${plan.name}: ${plan.percent}% of sales${plan.monthly > 0 ? ` and ${formatRupees(plan.monthly)} a month` : ''}, plus GST.`
          : 'What the marketplace owes you, and has paid.'
      }
    >
      <Loaded query={list}>
        {(statement) =>
          statement === null ? (
            <Notice>{NOT_WHOLE}</Notice>
          ) : (
            <>
              {statement.ledger.rows > 0 && <Summary statement={statement} />}
              <WorkTable
                label="Statement"
                view={view}
                columns={COLUMNS}
                rowId={({ id }) => id}
                searchHint="Order, invoice or reference"
                paged={statement}
                load={async (query) => {
                  const all = await callDesk('statement.list', { ...query, ...filters });
                  if (!all) throw new Refusal('offline', NOT_WHOLE);
                  return all;
                }}
                filters={
                  <>
                    <ChoiceFilter view={view} name="kind" label="Kind" options={STATEMENT_KINDS} />
                    <DayFilters view={view} />
                  </>
                }
                empty={
                  <EmptyState icon={ReceiptIndianRupee} title="Nothing on your statement yet">
                    A sale is listed here when its shipment is delivered.
                  </EmptyState>
                }
              />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
