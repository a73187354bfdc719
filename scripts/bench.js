// `npm run bench [-- ARGS]` times search, and `npm run bench -- relevance FOLDER` scores it.
// `office`, `catalogue`, `cart`, `gstr2b` and `contracts` measure those, and the other names the desktop app.
import { join } from 'node:path';
import { root } from '../bin/launcher/places.js';
import { run } from '../bin/launcher/programs.js';
import { setUp } from '../bin/launcher/set-up.js';

const NAMED = new Map(
  [
    'relevance',
    'first-start',
    'in-app',
    'ten-times',
    'office',
    'catalogue',
    'cart',
    'contracts',
    'gstr2b',
    'history',
    'matching',
  ].map((name) => [name, `${name}.ts`]),
);

await setUp(async () => {
  const args = process.argv.slice(2);
  const script = NAMED.has(args[0]) ? NAMED.get(args.shift()) : 'search/main.ts';
  process.exitCode = await run(process.execPath, [join(root, 'bench', script), ...args], {
    stdio: 'inherit',
  });
});
