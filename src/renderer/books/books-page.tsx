import { BookOpen, Settings2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { may } from '../../domain/roles.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { PeriodPicker } from '../spend/period-picker.tsx';
import { useSpendView } from '../spend/use-spend-view.ts';
import { Button, Notice, Page, Panel, Stack } from '../ui/index.ts';
import { BookExport } from './book-export.tsx';
import { MastersDialog } from './masters-dialog.tsx';
import { NamesDialog } from './names-dialog.tsx';

export function BooksPage(): ReactNode {
  const view = useSpendView();
  const { scope } = view;
  const role = useDesk('company.get').data?.role;
  const keepsBooks = role !== undefined && may(role, 'keepBooks');
  const [dialog, setDialog] = useState<'names' | 'masters' | null>(null);
  const close = (): void => setDialog(null);
  const shared = { scope, marks: keepsBooks };
  return (
    <Page
      title="Books"
      description="Each export has only what is new or changed since your company’s last one."
      actions={
        <Button icon={Settings2} onClick={() => setDialog('names')}>
          Names in your books
        </Button>
      }
    >
      <Loaded query={useDesk('spend.report', scope, { keepPrevious: true })}>
        {({ years }) => <PeriodPicker view={view} years={years} />}
      </Loaded>
      {role && !keepsBooks && (
        <Notice>Only an admin or finance changes names, or marks an export as done.</Notice>
      )}
      <Panel
        title="Tally"
        description="Import the masters that your books lack first, and then the vouchers."
        actions={
          <Button icon={BookOpen} onClick={() => setDialog('masters')}>
            Masters
          </Button>
        }
      >
        <Stack gap={6}>
          <BookExport {...shared} book="tally" title="Accounting vouchers" noun="voucher">
            Purchases, debit notes, payments, receipts and TDS, with bill-wise references.
          </BookExport>
          <BookExport {...shared} book="tally-orders" title="Purchase Order vouchers" noun="order">
            At the order’s prices. They post nothing to the accounts.
          </BookExport>
        </Stack>
      </Panel>
      <Panel title="Zoho Books">
        <BookExport {...shared} book="zoho" title="Bills" noun="bill">
          Sellers’ invoices and debit notes. The sheet cannot carry credit notes, payments or TDS:
          enter those by hand. Zoho works the GST out again, so check each bill’s total.
        </BookExport>
      </Panel>
      {dialog === 'names' && <NamesDialog scope={scope} mayChange={keepsBooks} onClose={close} />}
      {dialog === 'masters' && <MastersDialog scope={scope} onClose={close} />}
    </Page>
  );
}
