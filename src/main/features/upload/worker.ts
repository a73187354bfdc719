// Previews or uploads one file for the desk.
import { parentPort } from 'node:worker_threads';
import type { UploadPreview, UploadReading } from '../../../domain/api/upload.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { describeColumns } from '../../platform/sheets/column-map.ts';
import { isChoice, readTables } from '../../platform/sheets/table.ts';
import { CATALOGUE_SHAPE } from '../import/columns.ts';
import { readCatalogue } from '../import/read-catalogue.ts';
import { forScreen, Tally } from './screen-report.ts';
import { ownRowsOnly, submitCatalogue } from './submit-catalogue.ts';
import { connect, type DeskSide, type ThreadSide } from './thread.ts';

const OPERATORS_FIELDS = ['productAuth', 'Uid'];

async function preview({ file, ...options }: UploadReading): Promise<UploadPreview> {
  const bytes = Buffer.from(file.base64, 'base64');
  const blank = {
    sheets: [],
    tables: [],
    fields: [...CATALOGUE_SHAPE.headings.fields].filter(
      (field) => !OPERATORS_FIELDS.includes(field),
    ),
    problem: null,
  };
  try {
    const { tables } = await readCatalogue(bytes, options);
    return { ...blank, tables: tables.map(({ columns }) => columns) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Other columns may mend it, so they are shown as far as they can be read.
    const read = await readTables(bytes, CATALOGUE_SHAPE, options);
    if (isChoice(read)) return { ...blank, sheets: read.sheets };
    return {
      ...blank,
      tables: read.tables.map(describeColumns),
      problem: forScreen(error.message),
    };
  }
}

function reworded(error: unknown): never {
  throw isRefusal(error) ? new Refusal(error.code, forScreen(error.message)) : error;
}

const run: ThreadSide['run'] = async (seller, { file: picked, ...options }) => {
  const bytes = Buffer.from(picked.base64, 'base64');
  const file = await readCatalogue(bytes, { ...options, vet: ownRowsOnly(seller) });
  const tally = new Tally();
  const line = { rest: desk, find: desk.find, submit: desk.submit };
  const report = await submitCatalogue(line, seller, file, {
    ...options,
    onProgress: (done, total) => void desk.progress(done, total),
    onChange: (...change) => tally.add(...change),
  });
  return tally.report(report, bytes, options);
};

const desk = connect<DeskSide, ThreadSide>(parentPort!, {
  preview: (reading) => preview(reading).catch(reworded),
  run: (seller, options) => run(seller, options).catch(reworded),
});
