import { Plus, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LISTING_STATES, type ListingRow, type ListingState } from '../../../domain/listing.ts';
import { parseCount } from '../../../domain/listing-form.ts';
import { decimalRupees, parseRupees } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { listingRoute, NEW_LISTING_ROUTE } from '../../../domain/routes.ts';
import { callDesk, useDeskAction } from '../../app/desk.ts';
import { ChoiceFilter, Clipped, DeskTable, useTableView, type Column } from '../../tables/index.ts';
import { Badge, Button, ButtonLink, EmptyState, Page, type Tone } from '../../ui/index.ts';
import { FigureCell } from './figure-cell.tsx';
import { NotSelling, useSellerState } from './not-selling.tsx';

const STOCKS = { in: 'In stock', out: 'Out of stock' };
const TONES: Record<ListingState, Tone> = {
  live: 'success',
  'change-waiting': 'warning',
  'change-rejected': 'danger',
  waiting: 'warning',
  rejected: 'danger',
  'off-sale': 'neutral',
};

function statusOf({ state, offSale, unsent }: ListingRow): string {
  if (unsent) return 'Waiting to be sent';
  return LISTING_STATES[state] + (offSale && state !== 'off-sale' ? ', off sale' : '');
}

function priceColumn(id: 'price' | 'mrp', title: string): Column<ListingRow> {
  const save = async ({ key, levels }: ListingRow, typed: string): Promise<void> => {
    const paise = parseRupees(typed);
    if (!paise) throw new Refusal('invalid', 'Enter an amount in rupees.');
    await callDesk('listings.setOffer', { key, levels, [id]: paise });
  };
  return {
    id,
    title,
    type: 'amount',
    value: (row) => row[id],
    cell: (row) => (
      <FigureCell
        column={id}
        label={`${title} of ${row.name}`}
        value={decimalRupees(row[id])}
        onSave={(typed) => save(row, typed)}
      />
    ),
  };
}

async function saveStock({ key, levels }: ListingRow, typed: string, seen: string): Promise<void> {
  const to = parseCount(typed);
  if (to === null) throw new Refusal('invalid', 'Enter a whole number.');
  await callDesk('listings.setOffer', { key, levels, stock: { seen: Number(seen), to } });
}

const COLUMNS: Column<ListingRow>[] = [
  {
    id: 'name',
    title: 'Product',
    share: 100,
    value: ({ name }) => name,
    cell: ({ key, name }) => (
      <Clipped text={name}>
        <Link to={listingRoute(key)}>{name}</Link>
      </Clipped>
    ),
  },
  { id: 'sku', title: 'SKU', value: ({ sku }) => sku },
  { id: 'category', title: 'Category', hidden: true, value: ({ levels }) => levels.join(' > ') },
  { id: 'hsn', title: 'HSN', hidden: true, value: ({ hsn }) => hsn },
  { id: 'gst', title: 'GST %', type: 'number', sortable: false, value: (row) => row.gstRate },
  {
    id: 'taxable',
    title: 'Before GST',
    type: 'amount',
    sortable: false,
    value: ({ price, gstRate }) =>
      gstRate === null ? null : Math.round((price * 100) / (100 + gstRate)),
  },
  priceColumn('price', 'Price'),
  priceColumn('mrp', 'MRP'),
  {
    id: 'stock',
    title: 'Stock',
    type: 'number',
    value: ({ stock }) => stock,
    cell: (row) => (
      <FigureCell
        column="stock"
        label={`Stock of ${row.name}`}
        value={String(row.stock)}
        onSave={(typed, seen) => saveStock(row, typed, seen)}
      />
    ),
  },
  {
    id: 'state',
    title: 'Status',
    value: statusOf,
    cell: (row) => (
      <>
        <Badge tone={row.unsent ? 'neutral' : TONES[row.state]}>{statusOf(row)}</Badge>
        {row.reason && <Clipped text={row.reason} />}
      </>
    ),
  },
  { id: 'reason', title: 'Reason', hidden: true, value: ({ reason }) => reason },
];
const heldStatus = (row: ListingRow): string =>
  row.state === 'live' ? 'Not on sale' : statusOf(row);
const READ_ONLY = COLUMNS.map((column): Column<ListingRow> => {
  if (column.id !== 'state') return column.type ? { ...column, cell: undefined } : column;
  return {
    id: 'state',
    title: 'Status',
    value: heldStatus,
    cell: (row) => <Badge tone="neutral">{heldStatus(row)}</Badge>,
  };
});

function Actions({ rows, clear }: { rows: ListingRow[]; clear: () => void }): ReactNode {
  const setOnSale = useDeskAction('listings.setOnSale');
  const drop = useDeskAction('listings.dropChanges');
  const where = (test: (row: ListingRow) => boolean) =>
    rows.filter(test).map(({ key, levels }) => ({ key, levels }));
  const changed = where(({ state }) => state.startsWith('change-'));
  return (
    <>
      {[false, true].map((onSale) => {
        const products = where(({ offSale }) => offSale === onSale);
        const act = (): void => setOnSale.mutate({ products, onSale }, { onSuccess: clear });
        return (
          products.length > 0 && (
            <Button key={String(onSale)} size="sm" onClick={act}>
              {onSale ? 'Put on sale' : 'Take off sale'}
            </Button>
          )
        );
      })}
      {changed.length > 0 && (
        <Button size="sm" onClick={() => drop.mutate({ products: changed }, { onSuccess: clear })}>
          Drop changes
        </Button>
      )}
    </>
  );
}

export function ListingsPage(): ReactNode {
  const view = useTableView('name');
  const filters = {
    state: view.choice('state', LISTING_STATES),
    stock: view.choice('stock', STOCKS),
  };
  const state = useSellerState();
  const sells = state === 'verified';
  return (
    <Page
      width="wide"
      title="Listings"
      description={`Prices include GST.${sells ? ' Type over a price or a stock, and it applies at once.' : ''}`}
      actions={
        sells && (
          <ButtonLink to={NEW_LISTING_ROUTE} variant="primary" icon={Plus}>
            Add a product
          </ButtonLink>
        )
      }
    >
      {!sells && <NotSelling state={state} />}
      <DeskTable
        call="listings.list"
        input={filters}
        label="Listings"
        view={view}
        columns={sells ? COLUMNS : READ_ONLY}
        rowId={({ key }) => key}
        searchHint="Name, SKU, HSN or category"
        filters={
          <>
            <ChoiceFilter view={view} name="state" label="Status" options={LISTING_STATES} />
            <ChoiceFilter view={view} name="stock" label="Stock" options={STOCKS} />
          </>
        }
        actions={(rows, clear) => sells && <Actions rows={rows} clear={clear} />}
        empty={
          <EmptyState icon={Tags} title="No products on sale">
            A product that you add is shown to buyers once an operator approves it.
          </EmptyState>
        }
      />
    </Page>
  );
}
