// Runs in the desk's process in place of its entry: counting-desk.js ENTRY TALLY
// It adds a byte to the file TALLY for each request for a product, as Node's `fetch` reports them.
import { subscribe } from 'node:diagnostics_channel';
import { appendFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [entry, tally] = process.argv.slice(2);
subscribe('undici:request:create', ({ request }) => {
  if (request.path.startsWith('/Admin/ProductDetails')) appendFileSync(tally, '.');
});
await import(pathToFileURL(entry).href);
