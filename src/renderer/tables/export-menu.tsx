import { Download, FileSpreadsheet, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableFile } from '../../domain/api/tables.ts';
import { callDesk } from '../app/desk.ts';
import { useAction } from '../app/use-action.ts';
import { Button, Menu, MenuItem, saveFile } from '../ui/index.ts';
import type { Column } from './columns.ts';

interface ExportMenuProps<Row> {
  title: string;
  label: string;
  columns: readonly Column<Row>[];
  rows(): Promise<readonly Row[]>;
}

export function ExportMenu<Row>({ title, label, columns, rows }: ExportMenuProps<Row>): ReactNode {
  const exported = columns.filter((column) => column.value);
  const make = useAction(
    async (format: TableFile['format']) =>
      callDesk('tables.export', {
        title,
        format,
        columns: exported.map((column) => ({ title: column.title, type: column.type ?? 'text' })),
        rows: (await rows()).map((row) => exported.map(({ value }) => value!(row))),
      }),
    { onDone: saveFile },
  );
  return (
    <Menu
      trigger={
        <Button size="sm" icon={Download} busy={make.isPending}>
          {label}
        </Button>
      }
    >
      <MenuItem icon={FileSpreadsheet} onSelect={() => make.mutate('xlsx')}>
        Excel workbook
      </MenuItem>
      <MenuItem icon={FileText} onSelect={() => make.mutate('csv')}>
        CSV file
      </MenuItem>
    </Menu>
  );
}
