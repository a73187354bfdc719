import { BookMarked, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedItem } from '../../domain/api/items.ts';
import { LIMITS } from '../../domain/limits.ts';
import { sellerName } from '../../domain/product.ts';
import { newEntry } from '../../domain/quick-order.ts';
import { QUICK_ORDER_ROUTE } from '../../domain/routes.ts';
import { useDeskAction } from '../app/desk.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { CandidateDialog } from '../quick-order/candidate-dialog.tsx';
import { actionsColumn, Clipped, DeskTable, useTableView, type Column } from '../tables/index.ts';
import { askToConfirm, Badge, ButtonLink, EmptyState, IconButton } from '../ui/index.ts';

function Product({ product, name }: ListedItem): ReactNode {
  return product ? (
    <Clipped text={product.name}>
      <Link to={productDetailsRoute(product)}>{product.name}</Link>
    </Clipped>
  ) : (
    <Clipped text={name}>
      <Badge tone="warning">No longer listed</Badge> {name}
    </Clipped>
  );
}

function detailsOf({ product, size, rounding }: ListedItem): string {
  return [
    size && `Size ${size}`,
    rounding && `Rounds ${rounding}`,
    product && sellerName(product.seller),
  ]
    .filter(Boolean)
    .join(' · ');
}

const COLUMNS: Column<ListedItem>[] = [
  { id: 'code', title: 'Item code or wording', share: 20, value: ({ text }) => text },
  {
    id: 'description',
    title: 'Wording of the code',
    share: 20,
    sortable: false,
    value: (item) => item.description,
  },
  {
    id: 'product',
    title: 'Product',
    share: 35,
    value: ({ product, name }) => product?.name ?? name,
    cell: (item) => <Product {...item} />,
  },
  { id: 'sku', title: 'SKU', sortable: false, value: (item) => (item.product ?? item).productId },
  { id: 'details', title: 'Details', share: 15, sortable: false, value: detailsOf },
  { id: 'at', title: 'Saved', type: 'date', value: ({ at }) => at },
  { id: 'by', title: 'By', share: 10, sortable: false, value: ({ by }) => by },
];

function NoItems(): ReactNode {
  return (
    <EmptyState
      icon={BookMarked}
      title="No items yet"
      action={<ButtonLink to={QUICK_ORDER_ROUTE}>Open Quick Order</ButtonLink>}
    >
      Rows that you confirm in Quick Order are remembered here. Or import a spreadsheet with the
      columns Item code, Wording and SKU.
    </EmptyState>
  );
}

export function ItemTable({ mayChange }: { mayChange: boolean }): ReactNode {
  const view = useTableView('code');
  const [changing, setChanging] = useState<ListedItem | null>(null);
  const correct = useDeskAction('items.correct');
  const forget = useDeskAction('items.forget');

  async function askToForget({ id, text }: ListedItem): Promise<void> {
    const question = { title: 'Forget this for everybody?', body: text, confirmLabel: 'Forget' };
    if (await askToConfirm({ ...question, danger: true })) forget.mutate({ id });
  }

  const actions = actionsColumn((item: ListedItem) => (
    <>
      <IconButton
        size="sm"
        icon={Pencil}
        label={`Change the product of ${item.text}`}
        onClick={() => setChanging(item)}
      />
      <IconButton
        size="sm"
        icon={Trash2}
        label={`Forget ${item.text}`}
        onClick={() => void askToForget(item)}
      />
    </>
  ));

  return (
    <>
      <DeskTable
        call="items.list"
        input={{}}
        label="Items"
        view={view}
        columns={mayChange ? [...COLUMNS, actions] : COLUMNS}
        rowId={({ id }) => id}
        searchHint="Code, wording, product or SKU"
        empty={<NoItems />}
      />
      {changing && (
        <CandidateDialog
          title="Choose the product that this means"
          entry={newEntry(0, {
            item: changing.text.slice(0, LIMITS.productName),
            description: changing.description.slice(0, LIMITS.productName),
          })}
          onClose={() => setChanging(null)}
          onChoose={({ key }) => {
            correct.mutate({ id: changing.id, productKey: key });
            setChanging(null);
          }}
        />
      )}
    </>
  );
}
