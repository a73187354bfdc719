// Reads a GSTR-2B and a purchase register of 20,000 documents each, and matches them.
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { print, printJson } from '../src/cli/output.ts';
import { reconcile } from '../src/domain/gstr2b/reconcile.ts';
import { readRegister } from '../src/main/platform/gstr2b/read-register.ts';
import { readGstr2b } from '../src/main/platform/gstr2b/read-gstr2b.ts';
import { BUYER, busyMonth } from '../tests/gstr2b/support.ts';

const { json, documents } = new Command('npm run bench -- gstr2b')
  .description('Times reading and matching a GSTR-2B and a purchase register.')
  .option('--documents <n>', 'how many', wholeNumber(100, 400_000), 20_000)
  .option('--json', 'print the figures as JSON')
  .parse()
  .opts<{ json?: boolean; documents: number }>();

async function measure(suppliers: number) {
  const { statement, register, expected } = busyMonth(documents, suppliers);
  const [start, processor] = [performance.now(), process.cpuUsage()];
  const statements = readGstr2b(Buffer.from(statement));
  const books = await readRegister(Buffer.from(register), BUYER);
  const found = reconcile({ statements, register: books.documents, company: [], decisions: [] });
  const ms = Math.round(performance.now() - start);
  const { user, system } = process.cpuUsage(processor);
  const wrong = found.documents.filter(({ number, status }) => expected.get(number) !== status);
  return {
    documents,
    suppliers,
    ms,
    cpuMs: Math.round((user + system) / 1000),
    wrong: wrong.length,
  };
}

const runs = [await measure(400), await measure(1)];
if (json) printJson({ gstr2b: runs });
else {
  for (const { suppliers, ms, cpuMs, wrong } of runs)
    print(
      `${documents} documents of ${suppliers}: ${ms} ms, ${cpuMs} of processor, ${wrong} wrong`,
    );
  print('The target is 5,000 ms for 20,000 documents.');
}
