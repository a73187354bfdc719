import { PackageCheck } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { ProductReview } from '../../../domain/api/listings.ts';
import { countOf, formatCount } from '../../../domain/money.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { actionsColumn, useTableView, WorkTable, type Column } from '../../tables/index.ts';
import { Button, EmptyState, Notice, Page, Select, Badge } from '../../ui/index.ts';
import { ReviewDialog, useDecision } from './review-dialog.tsx';
import { REVIEWED_FIELDS } from '../../../domain/listing.ts';

const SHORT = 40;

const shownAs =
  (label: string) =>
  ({ fields }: ProductReview) =>
    fields.find((each) => each.label === label)?.value ?? null;

function changesOf({ isNew, fields, pictures }: ProductReview): string {
  if (isNew) return `New, in ${fields.find(({ label }) => label === 'Category')?.value}`;
  const changes = fields.flatMap(({ label, value, before }) => {
    if (before === undefined) return [];
    const isShort = before.length + value.length < SHORT;
    return isShort ? `${label}: ${before || 'none'} → ${value || 'none'}` : label;
  });
  return [...changes, ...(pictures.before ? ['Pictures'] : [])].join('; ');
}

const COLUMNS: Column<ProductReview>[] = [
  { id: 'name', title: 'Product', share: 45, value: ({ name }) => name },
  { id: 'sku', title: 'SKU', value: ({ sku }) => sku },
  {
    id: 'changes',
    title: 'What changed',
    wraps: true,
    share: 55,
    value: changesOf,
    cell: (row) => (
      <>
        {row.newDepartment && <Badge tone="warning">New department</Badge>} {changesOf(row)}
      </>
    ),
  },
  { id: 'hsn', title: 'HSN', value: shownAs(REVIEWED_FIELDS.hsnCode) },
  { id: 'gst', title: 'GST %', value: shownAs(REVIEWED_FIELDS.gstRate) },
  { id: 'price', title: 'Price', type: 'amount', value: ({ price }) => price },
  { id: 'at', title: 'Submitted', type: 'time', value: ({ at }) => at },
];

const NOTHING = (
  <EmptyState icon={PackageCheck} title="No products wait">
    Sellers’ new products, and their changes to what a product is, are listed here.
  </EmptyState>
);

function SellerProducts({ sellerId, count }: { sellerId: string; count: number }): ReactNode {
  const view = useTableView('at');
  const list = useDesk('productReviews.list', { sellerId });
  const [open, setOpen] = useState<ProductReview[] | null>(null);
  const { decide, isPending } = useDecision(sellerId);
  const columns = useMemo(
    () => [
      ...COLUMNS,
      actionsColumn<ProductReview>((product) => (
        <Button size="sm" aria-label={`Review ${product.name}`} onClick={() => setOpen([product])}>
          Review
        </Button>
      )),
    ],
    [],
  );
  return (
    <Loaded query={list}>
      {(rows) => (
        <>
          {count > rows.length && rows.length > 0 && (
            <Notice>
              These are the oldest {formatCount(rows.length)} of {formatCount(count)}. The next
              follow as you decide them.
            </Notice>
          )}
          <WorkTable
            label="Products to approve"
            view={view}
            columns={columns}
            rows={rows}
            // A product that its seller changes again drops out of the selection.
            rowId={({ key, at }) => `${key} ${at}`}
            empty={NOTHING}
            actions={(selected, clear) => (
              <>
                <Button
                  size="sm"
                  variant="primary"
                  busy={isPending}
                  onClick={() => decide(selected, null, clear)}
                >
                  Approve {formatCount(selected.length)}
                </Button>
                <Button size="sm" onClick={() => setOpen(selected)}>
                  Reject…
                </Button>
              </>
            )}
          />
          {open && (
            <ReviewDialog sellerId={sellerId} products={open} onClose={() => setOpen(null)} />
          )}
        </>
      )}
    </Loaded>
  );
}

export function ProductsPage(): ReactNode {
  const view = useTableView();
  const sellers = useDesk('productReviews.sellers');
  const chosen = sellers.data?.find(({ id }) => id === view.filter('show')) ?? sellers.data?.[0];
  return (
    <Page
      width="wide"
      title="Products to approve"
      description="A changed product stays on sale as it was until you approve the change."
      actions={
        chosen && (
          <Select
            label="Seller"
            hideLabel
            value={chosen.id}
            onChange={({ target }) => view.set({ show: target.value })}
          >
            {sellers.data?.map(({ id, name, count }) => (
              <option key={id} value={id}>
                {name} ({countOf(count, 'product')})
              </option>
            ))}
          </Select>
        )
      }
    >
      <Loaded query={sellers}>
        {() =>
          chosen ? (
            <SellerProducts key={chosen.id} sellerId={chosen.id} count={chosen.count} />
          ) : (
            NOTHING
          )
        }
      </Loaded>
    </Page>
  );
}
