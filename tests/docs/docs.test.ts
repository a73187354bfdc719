import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { referenceTables } from '../../scripts/reference-tables.js';
import { packageRoot } from '../../src/main/platform/entries.ts';

const read = (path) => readFileSync(join(packageRoot, path), 'utf8');

test('the generated tables are what `node scripts/reference-tables.js` writes', async () => {
  for (const [path, text] of Object.entries(await referenceTables())) {
    expect(read(path), path).toBe(text);
  }
});
