import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { may } from '../../domain/roles.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Button, Page, saveFile } from '../ui/index.ts';
import { ImportButton } from './import-button.tsx';
import { ItemTable } from './item-table.tsx';

export function ItemsPage(): ReactNode {
  const role = useDesk('company.get').data?.role;
  const mayChange = role !== undefined && may(role, 'order');
  const exportAll = useDeskAction('items.export', { onDone: saveFile });

  return (
    <Page
      title="Item list"
      description="What your company's own codes and wordings mean. Quick Order goes by it for every colleague."
      width="wide"
      actions={
        <>
          {mayChange && <ImportButton />}
          <Button icon={Download} busy={exportAll.isPending} onClick={() => exportAll.mutate()}>
            Download to edit
          </Button>
        </>
      }
    >
      <ItemTable mayChange={mayChange} />
    </Page>
  );
}
