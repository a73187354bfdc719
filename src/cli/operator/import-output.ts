import { formatCount } from '../../domain/money.ts';
import type { CatalogueFile } from '../../main/features/import/read-catalogue.ts';
import type { Change, ImportReport } from '../../main/features/import/report.ts';
import { quoted } from '../../main/platform/sheets/sheet.ts';
import { note, print } from '../output.ts';

const ROWS_NAMED = 10;

/** Which column is taken for what, and which lines are no products. */
export function noteColumns({ tables, skipped }: CatalogueFile): void {
  for (const { headerRow, format, columns } of tables) {
    note(`Columns in row ${headerRow}${format ? `, read as an export of ${format}` : ''}:`);
    for (const { letters, heading, field, values } of columns) {
      if (values.length === 0) continue;
      note(
        `  ${letters} ${quoted(heading)} → ${field ?? 'not used'}: ${values.map(quoted).join(', ')}`,
      );
    }
  }
  for (const { row, text, reason } of skipped) {
    if (reason !== 'Header')
      note(`Row ${row} is skipped (${reason.toLowerCase()}): ${quoted(text)}`);
  }
}

export function printReport(report: ImportReport): void {
  const { imported, updated, duplicates, merged, problems, changes } = report;
  const part = (count: number, what: string): string =>
    count > 0 ? ` (${formatCount(count)} ${what})` : '';
  for (const change of changes ?? []) print(describe(change));
  for (const { row, reason } of problems) print(`Row ${row}: ${reason}`);
  print(
    `${changes ? 'Would import' : 'Imported'}: ${formatCount(imported)}${part(updated, 'updated')}`,
  );
  print(`Duplicates: ${formatCount(duplicates)}${part(merged, 'merged into other rows')}`);
  print(`Problem rows: ${formatCount(problems.length)}`);
}

function describe({ row, productId, action, fields }: Change): string {
  const shown = (value: unknown): string => {
    if (value === null) return 'none';
    if (typeof value === 'string') return quoted(value);
    return typeof value === 'object' ? quoted(JSON.stringify(value)) : JSON.stringify(value);
  };
  const parts = Object.entries(fields).map(
    ([field, { from, to }]) =>
      `${field} ${action === 'add' ? '' : `${shown(from)} → `}${shown(to)}`,
  );
  return `Row ${row} would ${action} ${productId}: ${parts.join(', ')}`;
}

export function noteWarnings(
  { warnings, unapproved, changes }: ImportReport,
  how = ', as with --approve',
): void {
  for (const { message, rows } of warnings) {
    const more =
      rows.length > ROWS_NAMED ? ` and ${formatCount(rows.length - ROWS_NAMED)} more` : '';
    const where = `${rows.length === 1 ? 'Row' : 'Rows'} ${rows.slice(0, ROWS_NAMED).join(', ')}${more}: `;
    note(`${rows.length > 0 ? where : ''}${message}`);
  }
  if (changes) note('This was a dry run: nothing was written.');
  else if (unapproved > 0) {
    note(
      `Buyers do not see ${formatCount(unapproved)} of these products until they are published and approved${how}.`,
    );
  }
}
