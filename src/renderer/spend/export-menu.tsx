import { BookOpen, Download, FileSpreadsheet, FileText, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportFormat } from '../../domain/api/finance.ts';
import type { SpendScope } from '../../domain/spend/period.ts';
import { useDeskAction } from '../app/desk.ts';
import { Button, Menu, MenuItem, MenuLabel, MenuSeparator, saveFile } from '../ui/index.ts';

export function ExportMenu({ scope }: { scope: SpendScope }): ReactNode {
  const make = useDeskAction('spend.export', { onDone: saveFile });
  const { from, to, gstin } = scope;
  const item = (format: ExportFormat, icon: LucideIcon, label: string): ReactNode => (
    <MenuItem icon={icon} disabled={make.isPending} onSelect={() => make.mutate({ scope, format })}>
      {label}
    </MenuItem>
  );
  return (
    <Menu
      trigger={
        <Button variant="primary" icon={Download} busy={make.isPending}>
          Export
        </Button>
      }
    >
      <MenuLabel>Purchase register</MenuLabel>
      {item('xlsx', FileSpreadsheet, 'Excel workbook')}
      {item('csv', FileText, 'CSV file')}
      <MenuSeparator />
      <MenuItem
        icon={BookOpen}
        to={`/books?from=${from}&to=${to}${gstin ? `&gstin=${gstin}` : ''}`}
      >
        Tally and Zoho Books…
      </MenuItem>
    </Menu>
  );
}
