import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedItem } from '../../domain/api/items.ts';
import { formatDate } from '../../domain/dates.ts';
import { LIMITS } from '../../domain/limits.ts';
import { sellerName } from '../../domain/product.ts';
import { newEntry } from '../../domain/quick-order.ts';
import { useDeskAction } from '../app/desk.ts';
import { productDetailsPath } from '../app/paths.ts';
import { CandidateDialog } from '../quick-order/candidate-dialog.tsx';
import { askToConfirm, Badge, IconButton, Muted, Table } from '../ui/index.ts';
import styles from './items.module.css';

function Meaning({ product, productId, name, size, rounding }: ListedItem): ReactNode {
  const details = [
    product?.productId ?? productId,
    product && sellerName(product.seller),
    size && `Size ${size}`,
    rounding && `Rounds ${rounding}`,
  ];
  return (
    <>
      <div>
        {product ? <Link to={productDetailsPath(product)}>{product.name}</Link> : name}{' '}
        {!product && <Badge tone="warning">No longer listed</Badge>}
      </div>
      <Muted>{details.filter(Boolean).join(' · ')}</Muted>
    </>
  );
}

export function ItemTable({
  items,
  mayChange,
}: {
  items: ListedItem[];
  mayChange: boolean;
}): ReactNode {
  const [changing, setChanging] = useState<ListedItem | null>(null);
  const correct = useDeskAction('items.correct');
  const forget = useDeskAction('items.forget');

  async function askToForget({ id, text }: ListedItem): Promise<void> {
    const question = { title: 'Forget this for everybody?', body: text, confirmLabel: 'Forget' };
    if (await askToConfirm({ ...question, danger: true })) forget.mutate({ id });
  }

  return (
    <>
      <Table label="Items">
        <thead>
          <tr>
            <th scope="col">Item code</th>
            <th scope="col">Wording</th>
            <th scope="col">Product</th>
            <th scope="col">Saved</th>
            {mayChange && (
              <th scope="col">
                <span className="visually-hidden">Actions</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={item.id}>
              <td className={styles.code}>{item.kind === 'code' && item.text}</td>
              <td className={styles.words}>
                {item.kind === 'code' ? item.description : item.text}
              </td>
              <td className={styles.words}>
                <Meaning {...item} />
              </td>
              <td>
                <div>{formatDate(item.at)}</div>
                <Muted>{item.by}</Muted>
              </td>
              {mayChange && (
                <td className={styles.actions}>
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
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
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
