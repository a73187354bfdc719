import type { Command } from 'commander';
import {
  bySupplier,
  countStatuses,
  detailsOf,
  MATCH_STATUSES,
  type MatchStatus,
  type Outcome,
} from '../domain/gstr2b/outcome.ts';
import {
  dayName,
  GSTR2B_LIMITS,
  monthName,
  type Register,
  type Gstr2bStatement,
} from '../domain/gstr2b/papers.ts';
import { reconcile } from '../domain/gstr2b/reconcile.ts';
import { monthsOf, otherSections } from '../domain/gstr2b/statements.ts';
import { documentName } from '../domain/invoices/document.ts';
import { countOf, formatCount, formatRupees, sumOf } from '../domain/money.ts';
import { isRefusal, Refusal } from '../domain/refusal.ts';
import type { CompanyBooks } from '../main/features/gstr2b/company-books.ts';
import { readRegister } from '../main/platform/gstr2b/read-register.ts';
import { readGstr2b } from '../main/platform/gstr2b/read-gstr2b.ts';
import { readSheetFile } from '../main/platform/sheets/read-sheets.ts';
import type { Gstr2bOptions } from './gstr2b.ts';
import { globalOptions } from './options.ts';
import { note, print, printJson, printTable } from './output.ts';

interface Match extends Omit<Register, 'documents'> {
  statements: Gstr2bStatement[];
  documents: Outcome[];
}

async function readFiles(paths: string[], wanted: Gstr2bOptions, notes: string[]) {
  const statements = new Map<string, Gstr2bStatement>();
  let { gstin } = wanted;
  for (const path of paths) {
    const refuse = (fault: string): Refusal => new Refusal('invalid', `${path}: ${fault}`);
    const read = await readSheetFile(path, GSTR2B_LIMITS, async (bytes) => readGstr2b(bytes));
    for (const statement of read) {
      if (statement.gstin !== (gstin ??= statement.gstin))
        throw refuse(`This GSTR-2B is of the GSTIN ${statement.gstin}, not of ${gstin}.`);
      if (wanted.month !== undefined && statement.month !== wanted.month)
        throw refuse(
          `This GSTR-2B is of the month ${monthName(statement.month)}, not of ${monthName(wanted.month)}.`,
        );
      const content = JSON.stringify(statement);
      if (statements.has(content)) notes.push(`${path} repeats another file, and counts once.`);
      statements.set(content, statement);
    }
  }
  const months = monthsOf([...statements.values()]).map(monthName);
  if (months.length > 1)
    notes.push(
      `The files are of different months (${months.join(', ')}), and are matched together. Give --month to allow only one.`,
    );
  return [...statements.values()];
}

/** With a register, the company's documents count only where somebody is signed in. */
async function companyBooks(
  command: Command,
  gstin: string,
  hasRegister: boolean,
): Promise<CompanyBooks> {
  const { NOBODY, withBuyer } = await import('./buyer.ts');
  const { fetchCompanyBooks } = await import('../main/features/gstr2b/company-books.ts');
  try {
    return await withBuyer(command, (buyer) => fetchCompanyBooks(buyer, gstin));
  } catch (error) {
    if (!isRefusal(error) || globalOptions(command).as !== undefined) throw error;
    const isNobody = error.message.startsWith(NOBODY);
    if (!hasRegister)
      throw isNobody ? new Refusal(error.code, `${error.message} Or give --register FILE.`) : error;
    const notes = isNobody ? [] : [`The company's invoices were not used. ${error.message}`];
    return { company: [], decisions: [], notes };
  }
}

export async function matchFiles(
  paths: string[],
  options: Gstr2bOptions,
  command: Command,
): Promise<Match> {
  const notes: string[] = [];
  const statements = await readFiles(paths, options, notes);
  const { gstin } = statements[0]!;
  const register =
    options.register === undefined
      ? null
      : await readSheetFile(options.register, GSTR2B_LIMITS, (bytes) =>
          readRegister(bytes, gstin, options),
        );
  const books = await companyBooks(command, gstin, register !== null);
  const match = reconcile({ ...books, statements, register: register?.documents ?? [] });
  return {
    statements,
    documents: match.documents,
    problems: register?.problems ?? [],
    skipped: register?.skipped ?? [],
    notes: [...notes, ...(register?.notes ?? []), ...books.notes, ...match.notes],
  };
}

function printOpenDocuments(documents: readonly Outcome[]): void {
  const open = documents.filter(({ status, atRisk }) => status !== 'matched' || atRisk !== 0);
  if (open.length === 0) return;
  const rows = open.map((each) => [
    MATCH_STATUSES[each.status],
    each.gstin,
    documentName(each),
    dayName(each.date),
    formatRupees(each.atRisk),
    detailsOf(each),
  ]);
  printTable([['Status', 'GSTIN', 'Document', 'Date', 'At risk', 'Details'], ...rows], [4]);
  print('');
}

export function printMatch({ statements, ...match }: Match, { json }: Gstr2bOptions): void {
  const { documents, problems, skipped, notes } = match;
  const [gstin, months] = [statements[0]!.gstin, monthsOf(statements)];
  const [counts, suppliers] = [countStatuses(documents), bySupplier(documents)];
  const atRisk = sumOf(suppliers, (each) => each.atRisk);
  notes.forEach((text) => note(text));
  for (const { row, reason } of problems) note(`Row ${row} of the register is left out. ${reason}`);
  if (json) {
    const others = otherSections(statements);
    return printJson({ gstin, months, counts, atRisk, suppliers, others, ...match });
  }

  print(`GSTR-2B of ${gstin} for ${months.map(monthName).join(', ')}\n`);
  printOpenDocuments(documents);
  const risky = suppliers.filter((each) => each.atRisk > 0);
  if (risky.length > 0) {
    const rows = risky.map((each) => [each.supplier, each.gstin, formatRupees(each.atRisk)]);
    printTable([['Supplier', 'GSTIN', 'At risk'], ...rows], [2]);
    print('');
  }
  const totals = (Object.keys(counts) as MatchStatus[]).map((status) => [
    MATCH_STATUSES[status],
    formatCount(counts[status]),
  ]);
  printTable([...totals, ['Input credit at risk', formatRupees(atRisk)]], [1]);
  const passed = skipped.filter(({ reason }) => reason !== 'Header').length;
  if (passed > 0)
    note(`Passed over in the register: ${countOf(passed, 'row')}, which --json lists.`);
}
