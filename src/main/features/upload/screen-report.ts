// The importer's findings, as the upload page shows them.
import {
  UPLOAD_ROWS_SHOWN,
  type UploadOutcome,
  type UploadReport,
  type UploadRow,
  type UploadRun,
} from '../../../domain/api/upload.ts';
import type { ImportedProduct } from '../../../domain/commands/operator-catalogue.ts';
import { TERM_FIELDS } from '../../../domain/listing.ts';
import { formatCount } from '../../../domain/money.ts';
import { fieldLabel } from '../../../domain/upload-fields.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import { chooseSheet, isChoice } from '../../platform/sheets/table.ts';
import { writeCsv } from '../../platform/sheets/write-csv.ts';
import { CATALOGUE_SHAPE } from '../import/columns.ts';
import type { CodedListing } from '../import/listing.ts';
import type { Change, ImportReport } from '../import/report.ts';

const ROWS_NAMED = 10;
type Options = Omit<UploadRun, 'file'>;

/** The importer's advice names the command line's options. */
export function forScreen(message: string): string {
  return message
    .replace(/--map (\w+)=([A-Z]*)/g, (_, field: string, column: string) => {
      if (column === 'HEADING') return `the choice “${fieldLabel(field)}” under Columns`;
      return `${column ? `column ${column}` : 'no column'} as “${fieldLabel(field)}”`;
    })
    .replace('--prices exclusive', 'the answer “No, add GST”')
    .replace('--prices', 'your answer on GST')
    .replace('--gst-rate', '“GST rate for rows without one”')
    .replace('--rename', '“Let rows rename products”')
    .replace('`wholesale operator template`', 'the template');
}

function shown(value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'number') return String(value);
  return quoted(typeof value === 'string' ? value : JSON.stringify(value));
}

/** The refused rows as the file has them, so that they can be corrected and uploaded alone. */
async function problemFile(
  { problems, tables }: ImportReport,
  bytes: Buffer,
  options: Options,
): Promise<UploadReport['problemFile']> {
  const chosen = problems.length > 0 && (await chooseSheet(bytes, CATALOGUE_SHAPE, options));
  if (!chosen || isChoice(chosen)) return null;
  const cells = new Map(chosen.sheet.rows.map((row) => [row.number, row.cells]));
  const lines: (string | number)[][] = [];
  let lastHeader = 0;
  for (const { row, reason } of problems) {
    const { headerRow } = tables.findLast((table) => table.headerRow < row) ?? tables[0]!;
    if (headerRow !== lastHeader)
      lines.push(['Refused row', 'Why refused', ...(cells.get(headerRow) ?? [])]);
    lastHeader = headerRow;
    lines.push([row, forScreen(reason), ...(cells.get(row) ?? [])]);
  }
  return {
    name: 'problem-rows.csv',
    mediaType: 'text/csv',
    base64: writeCsv(lines).toString('base64'),
  };
}

export class Tally {
  readonly #rows: Record<Exclude<UploadOutcome, 'refused'>, UploadRow[]> = {
    added: [],
    atOnce: [],
    forApproval: [],
  };

  add({ row, fields }: CodedListing, { isNew }: ImportedProduct, change: Change['fields']): void {
    const parts = { added: [] as string[], atOnce: [] as string[], forApproval: [] as string[] };
    for (const [field, { from, to }] of Object.entries(change)) {
      if (field === 'productAuth' || (isNew && to === null)) continue;
      const outcome = isNew ? 'added' : TERM_FIELDS.includes(field) ? 'atOnce' : 'forApproval';
      parts[outcome].push(`${fieldLabel(field)} ${isNew ? '' : `${shown(from)} → `}${shown(to)}`);
    }
    for (const outcome of ['added', 'atOnce', 'forApproval'] as const) {
      const detail = parts[outcome].join(', ');
      if (detail) this.#rows[outcome].push({ row, sku: fields.productId, detail });
    }
  }

  async report(report: ImportReport, bytes: Buffer, options: Options): Promise<UploadReport> {
    const first = (rows: UploadRow[]) => ({
      count: rows.length,
      rows: rows.sort((a, b) => a.row - b.row).slice(0, UPLOAD_ROWS_SHOWN),
    });
    const { added, atOnce, forApproval } = this.#rows;
    const refused = report.problems.map(({ row, reason }) => ({
      row,
      sku: '',
      detail: forScreen(reason),
    }));
    const skipped = report.skipped
      .filter(({ reason }) => reason !== 'Header')
      .map(({ row }) => row);
    const passedOver = { message: 'Passed over as a title, a note or a total.', rows: skipped };
    const warnings = [...report.warnings, ...(skipped.length > 0 ? [passedOver] : [])];
    return {
      dryRun: options.dryRun,
      outcomes: {
        added: first(added),
        atOnce: first(atOnce),
        forApproval: first(forApproval),
        refused: first(refused),
      },
      unchanged: report.duplicates,
      warnings: warnings.map(({ message, rows }) => {
        const more =
          rows.length > ROWS_NAMED ? ` and ${formatCount(rows.length - ROWS_NAMED)} more` : '';
        const where = `${rows.length === 1 ? 'Row' : 'Rows'} ${rows.slice(0, ROWS_NAMED).join(', ')}${more}: `;
        return (rows.length > 0 ? where : '') + forScreen(message);
      }),
      problemFile: await problemFile(report, bytes, options),
    };
  }
}
