import { FileDown, FileSpreadsheet, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { AccountPeriod, StatementRow } from '../../domain/api/payables.ts';
import { LEDGER_KINDS } from '../../domain/invoices/ledger.ts';
import type { Side } from '../../domain/invoices/sides.ts';
import { ACCOUNTS_ROUTE, invoiceRoute, INVOICES_ROUTE } from '../../domain/routes.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { DayFilters, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { Button, ButtonLink, EmptyState, Page, saveFile } from '../ui/index.ts';
import { ORDER_ROUTES } from './marks.tsx';
import { Totals } from './totals.tsx';

const [RAISED, LOWERED] = ['Billed or paid back', 'Paid or credited'];
const LISTS: Record<Side, string> = { buyer: 'Payables', seller: 'Accounts' };

function columnsOf(side: Side): Column<StatementRow>[] {
  const rest: Column<StatementRow>[] = [
    { id: 'kind', title: 'Entry', value: ({ kind }) => LEDGER_KINDS[kind] },
    {
      id: 'reference',
      title: 'Reference',
      share: 100,
      value: ({ reference }) => reference,
      cell: ({ reference, orderId, invoice }) =>
        side === 'buyer' && invoice && reference ? (
          <Link to={invoiceRoute(orderId, invoice)}>{reference}</Link>
        ) : (
          reference
        ),
    },
    {
      id: 'order',
      title: 'Order',
      value: ({ poNumber }) => poNumber,
      cell: ({ orderId, poNumber }) => <Link to={ORDER_ROUTES[side](orderId)}>{poNumber}</Link>,
    },
    { id: 'raised', title: RAISED, type: 'amount', value: (r) => (r.amount > 0 ? r.amount : null) },
    { id: 'low', title: LOWERED, type: 'amount', value: (r) => (r.amount < 0 ? -r.amount : null) },
    { id: 'balance', title: 'Balance', type: 'amount', value: ({ balance }) => balance },
  ];
  return [
    { id: 'at', title: 'Date', type: 'date', value: ({ at }) => at },
    ...rest.map((column) => ({ ...column, sortable: false })),
  ];
}

function FileButton(file: AccountPeriod & { format: 'xlsx' | 'pdf' }): ReactNode {
  const make = useDeskAction('payables.export', { onDone: saveFile });
  return (
    <Button
      icon={file.format === 'pdf' ? FileDown : FileSpreadsheet}
      busy={make.isPending}
      onClick={() => make.mutate(file)}
    >
      Statement as {file.format === 'pdf' ? 'PDF' : 'Excel'}
    </Button>
  );
}

function Statement({ side }: { side: Side }): ReactNode {
  const { partyId = '' } = useParams();
  const view = useTableView('-at');
  const period = { as: side, partyId, from: view.day('from'), to: view.day('to') };
  const read = useDesk('payables.statement', { ...view.query, ...period }, { keepPrevious: true });
  const none = (
    <EmptyState
      icon={Scale}
      heading="h1"
      title="No such account"
      action={<ButtonLink to={ACCOUNTS_ROUTE[side]}>View {LISTS[side]}</ButtonLink>}
    >
      An account opens with its first invoice or payment.
    </EmptyState>
  );
  return (
    <Loaded query={read}>
      {(statement) =>
        statement === null ? (
          none
        ) : (
          <Page
            width="wide"
            crumbs={[{ label: LISTS[side], to: ACCOUNTS_ROUTE[side] }, { label: statement.party }]}
            title={statement.party}
            description={`The balance is what ${side === 'buyer' ? 'you owe' : 'the buyer owes'}. A negative one was paid in advance.`}
            actions={
              <>
                {side === 'buyer' && (
                  <ButtonLink
                    to={`${INVOICES_ROUTE}?show=unpaid&party=${encodeURIComponent(partyId)}`}
                  >
                    Unpaid invoices
                  </ButtonLink>
                )}
                <FileButton {...period} format="xlsx" />
                <FileButton {...period} format="pdf" />
              </>
            }
          >
            <Totals
              label="Totals of the period"
              of={{
                'Opening balance': statement.opening,
                [RAISED]: statement.raised,
                [LOWERED]: statement.lowered,
                'Closing balance': statement.closing,
              }}
            />
            <WorkTable
              label="Statement of account"
              view={view}
              columns={columnsOf(side)}
              rowId={({ id }) => id}
              paged={statement}
              load={async (query) =>
                (await callDesk('payables.statement', { ...query, ...period })) ?? statement
              }
              searchHint="Entry, reference or order"
              filters={<DayFilters view={view} />}
              empty={none}
            />
          </Page>
        )
      }
    </Loaded>
  );
}

export function SellerStatementPage(): ReactNode {
  return <Statement side="buyer" />;
}

export function BuyerStatementPage(): ReactNode {
  return <Statement side="seller" />;
}
