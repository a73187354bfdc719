import { ClipboardList, ClipboardX, Pencil, Trash2, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { RequisitionList } from '../../domain/lists.ts';
import { LISTS_ROUTE, QUICK_ORDER_ROUTE } from '../../domain/routes.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { AskButton } from '../quotes/ask-button.tsx';
import { askToConfirm, Button, ButtonLink, Card, Dialog, EmptyState, Page } from '../ui/index.ts';
import { lastChange, LISTS_TITLE } from './labels.ts';
import { ListLines } from './list-lines.tsx';
import { MarksNotice } from './marks.tsx';
import { NameForm } from './name-form.tsx';
import { ReorderButton } from './reorder.tsx';

function ListView({ list }: { list: RequisitionList }): ReactNode {
  const { id, name, lines } = list;
  const [renaming, setRenaming] = useState(false);
  const remove = useDeskAction('lists.remove');
  const navigate = useNavigate();
  const stopRenaming = (): void => setRenaming(false);

  async function deleteList(): Promise<void> {
    const question = { title: `Delete ${name}?`, body: 'It goes for everyone in your company.' };
    if (!(await askToConfirm({ ...question, confirmLabel: 'Delete list', danger: true }))) return;
    await navigate(LISTS_ROUTE, { replace: true });
    remove.mutate({ id });
  }

  return (
    <Page
      title={name}
      description={lastChange(list)}
      crumbs={[{ label: LISTS_TITLE, to: LISTS_ROUTE }, { label: name }]}
      actions={
        <>
          <Button variant="ghost" icon={Trash2} onClick={() => void deleteList()}>
            Delete
          </Button>
          <Button icon={Pencil} onClick={() => setRenaming(true)}>
            Rename
          </Button>
          {lines.length > 0 && <AskButton source={{ from: 'list', id }} />}
          {lines.length > 0 && (
            <ReorderButton variant="primary" source="list" id={id} name={name} />
          )}
        </>
      }
    >
      <MarksNotice keys={lines.map((line) => line.productKey)} />
      {lines.length > 0 ? (
        <ListLines list={list} />
      ) : (
        <Card>
          <EmptyState
            icon={ClipboardList}
            title="This list is empty"
            action={
              <>
                <ButtonLink variant="primary" icon={Zap} to={QUICK_ORDER_ROUTE}>
                  Quick Order
                </ButtonLink>
                <ButtonLink to={gridRoute()}>Browse products</ButtonLink>
              </>
            }
          >
            Add to it from a product's page, from the cart or from a quick order.
          </EmptyState>
        </Card>
      )}
      {renaming && (
        <Dialog size="sm" title="Rename the list" onClose={stopRenaming}>
          <NameForm
            label="Name"
            name={name}
            submitLabel="Rename"
            onCancel={stopRenaming}
            onSubmit={(next) => callDesk('lists.rename', { id, name: next }).then(stopRenaming)}
          />
        </Dialog>
      )}
    </Page>
  );
}

export function ListPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('lists.get', { id })} skeleton={null}>
      {(list) =>
        list ? (
          <ListView key={list.id} list={list} />
        ) : (
          <EmptyState
            icon={ClipboardX}
            heading="h1"
            title="List not found"
            action={<ButtonLink to={LISTS_ROUTE}>View all lists</ButtonLink>}
          >
            A colleague may have deleted it.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
