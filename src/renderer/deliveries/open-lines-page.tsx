import { Truck } from 'lucide-react';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINE_STANDINGS, type OpenLineRow, type OpenLines } from '../../domain/api/deliveries.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { orderRoute } from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ChoiceFilter, DayFilters, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { EmptyState, Page } from '../ui/index.ts';
import styles from './deliveries.module.css';
import { RemindButton, remindedNote } from './remind.tsx';
import { StandingBadge, standingOf } from './standing.tsx';

type LineColumn = Column<OpenLineRow>;

const CHOICE_LABELS: Record<keyof OpenLines['choices'], string> = {
  seller: 'Seller',
  site: 'Site',
  costCentre: 'Cost centre',
  buyer: 'Buyer',
};

/** `least` is its width in rem where room is short. */
function fitted(
  id: string,
  title: string,
  least: number,
  value: (row: OpenLineRow) => string | null,
): LineColumn {
  const cell = (row: OpenLineRow): ReactNode => (
    <div
      className={styles.fitted}
      style={{ '--least': least } as CSSProperties}
      title={value(row) ?? undefined}
    >
      {value(row)}
    </div>
  );
  return { id, title, value, cell };
}

function day(id: string, title: string, of: (row: OpenLineRow) => string | null): LineColumn {
  return { id, title, type: 'date', value: (row) => parseIsoDate(of(row) ?? '') };
}

function columnsOn(today: string): LineColumn[] {
  const exported: LineColumn[] = [
    { id: 'sku', title: 'SKU', value: (row) => row.productId },
    { id: 'unit', title: 'Unit', value: (row) => row.unit },
    { id: 'ordered', title: 'Ordered', type: 'number', value: (row) => row.ordered },
    { id: 'shipped', title: 'On its way', type: 'number', value: (row) => row.onItsWay },
    { id: 'taxable', title: 'To come, before GST', type: 'amount', value: (row) => row.taxable },
    { id: 'total', title: 'To come, with GST', type: 'amount', value: (row) => row.total },
    { id: 'placed', title: 'Placed', type: 'date', value: (row) => row.placedAt },
    { id: 'confirmed', title: 'Confirmed', value: (row) => (row.confirmed ? 'Yes' : 'No') },
    day('reminded', 'Last reminded', (row) => row.remindedOn),
    { id: 'costCentre', title: 'Cost centre', value: (row) => row.costCentre },
    { id: 'buyer', title: 'Buyer', value: (row) => row.buyer },
  ];
  return [
    fitted('product', 'Product', 7, (row) => row.product),
    { id: 'quantity', title: 'To come', type: 'number', value: (row) => row.quantity },
    {
      id: 'order',
      title: 'Order',
      value: (row) => row.poNumber,
      cell: (row) => <Link to={orderRoute(row.orderId)}>{row.poNumber}</Link>,
    },
    fitted('indent', 'Indent', 6.625, (row) => row.indents),
    fitted('site', 'Site', 5.5, (row) => row.site),
    fitted('seller', 'Seller', 6.5, (row) => row.seller),
    day('required', 'Required', (row) => row.requiredBy),
    day('promised', 'Promised', (row) => row.promised),
    {
      id: 'standing',
      title: 'Status',
      sortable: false,
      value: (row) => standingOf(row, today).label,
      cell: (row) => <StandingBadge line={row} today={today} />,
    },
    {
      id: 'remind',
      title: 'Reminder',
      cell: (row) =>
        remindedNote(row, today) ?? (
          <RemindButton
            variant="ghost"
            className={styles.remind}
            orderIds={[row.orderId]}
            aria-label={`Remind the seller of ${row.poNumber}`}
          >
            Remind
          </RemindButton>
        ),
    },
    ...exported.map((column) => ({ ...column, hidden: true })),
  ];
}

export function OpenLinesPage(): ReactNode {
  const view = useTableView('promised');
  const filters = {
    standing: view.choice('standing', LINE_STANDINGS),
    seller: view.filter('seller'),
    site: view.filter('site'),
    costCentre: view.filter('costCentre'),
    buyer: view.filter('buyer'),
    from: view.day('from'),
    to: view.day('to'),
  };
  const lines = useDesk(
    'deliveries.openLines',
    { ...view.query, ...filters },
    { keepPrevious: true },
  );
  const today = lines.data?.today ?? '';
  const columns = useMemo(() => columnsOn(today), [today]);
  return (
    <Page
      width="wide"
      title="Open lines"
      description="What is ordered and still to come, by its promised date."
    >
      <Loaded query={lines}>
        {(paged) => (
          <WorkTable
            label="Open lines"
            view={view}
            columns={columns}
            rowId={({ orderId, line }) => `${orderId}/${line}`}
            paged={paged}
            load={(query) => callDesk('deliveries.openLines', { ...query, ...filters })}
            searchHint="Search by product, PO or indent"
            filters={
              <>
                <ChoiceFilter view={view} name="standing" label="Status" options={LINE_STANDINGS} />
                {Object.entries(paged.choices).map(([name, options]) => (
                  <ChoiceFilter
                    key={name}
                    view={view}
                    name={name}
                    options={options}
                    label={CHOICE_LABELS[name as keyof typeof CHOICE_LABELS]}
                  />
                ))}
                <DayFilters view={view} />
              </>
            }
            actions={(selected, clear) => (
              <RemindButton
                orderIds={[...new Set(selected.map(({ orderId }) => orderId))]}
                onQueued={clear}
              >
                Remind sellers
              </RemindButton>
            )}
            empty={
              <EmptyState icon={Truck} title="Nothing is still to come">
                Each line of an order is listed here until it has been delivered.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
