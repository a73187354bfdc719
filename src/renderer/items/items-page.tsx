import { BookMarked, Download, Search, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LIMITS } from '../../domain/limits.ts';
import { countOf } from '../../domain/money.ts';
import { may } from '../../domain/team.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { QUICK_ORDER_PATH } from '../app/paths.ts';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  Page,
  Pagination,
  Panel,
  saveFile,
  TextField,
} from '../ui/index.ts';
import { ImportButton } from './import-button.tsx';
import { ItemTable } from './item-table.tsx';
import styles from './items.module.css';

function NoItems({ isSearch }: { isSearch: boolean }): ReactNode {
  return isSearch ? (
    <EmptyState icon={SearchX} title="No item has these words">
      Search by your code or wording, or by the product's name or SKU.
    </EmptyState>
  ) : (
    <EmptyState
      icon={BookMarked}
      title="No items yet"
      action={<ButtonLink to={QUICK_ORDER_PATH}>Open Quick Order</ButtonLink>}
    >
      Rows that you confirm in Quick Order are remembered here. Or import a spreadsheet with the
      columns Item code, Wording and SKU.
    </EmptyState>
  );
}

export function ItemsPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  // The address follows a moment after a key, which the box must not wait for.
  const [text, setText] = useState(() => (params.get('q') ?? '').slice(0, LIMITS.query));
  const page = parseInt(params.get('page')?.slice(0, 6) ?? '') || 1;
  const found = useDesk('items.list', { text, page }, { keepPrevious: true });
  const role = useDesk('company.get').data?.role;
  const mayChange = role !== undefined && may(role, 'order');
  const exportAll = useDeskAction('items.export');

  return (
    <Page
      title="Item list"
      description="What your company's own codes and wordings mean. Quick Order goes by it for every colleague."
      crumbs={[{ label: 'Item list' }]}
      actions={
        <>
          {mayChange && <ImportButton />}
          <Button
            icon={Download}
            busy={exportAll.isPending}
            onClick={() => exportAll.mutate(undefined, { onSuccess: saveFile })}
          >
            Export
          </Button>
        </>
      }
    >
      <div className={styles.search}>
        <TextField
          label="Search the item list"
          hideLabel
          type="search"
          placeholder="Code, wording, product or SKU"
          maxLength={LIMITS.query}
          leading={<Search size={16} />}
          value={text}
          onChange={({ target: { value } }) => {
            setText(value);
            setParams(value ? { q: value } : {}, { replace: true });
          }}
        />
      </div>
      <Loaded query={found}>
        {({ items, total, ...pages }) =>
          total === 0 ? (
            <Card>
              <NoItems isSearch={text.trim() !== ''} />
            </Card>
          ) : (
            <Panel
              flush
              title={countOf(total, 'item')}
              actions={
                <Pagination
                  {...pages}
                  onChange={(to) => setParams({ ...(text && { q: text }), page: String(to) })}
                />
              }
            >
              <ItemTable items={items} mayChange={mayChange} />
            </Panel>
          )
        }
      </Loaded>
    </Page>
  );
}
