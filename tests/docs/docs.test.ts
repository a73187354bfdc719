import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { referenceTables } from '../../scripts/reference-tables.js';
import { packageRoot } from '../../src/main/platform/entries.ts';
import { brokenLinks } from './links.ts';

const read = (path) => readFileSync(join(packageRoot, path), 'utf8');

test('the generated tables are what `node scripts/reference-tables.js` writes', async () => {
  for (const [path, text] of Object.entries(await referenceTables())) {
    expect(read(path), path).toBe(text);
  }
});

test('every relative link, anchor and picture in the docs exists', () => {
  const pages = globSync(['README.md', 'CHANGELOG.md', 'docs/**/*.md'], { cwd: packageRoot });
  expect(pages).toContain(join('docs', 'reference', 'data.md'));
  const broken = pages.flatMap((page) =>
    brokenLinks(join(packageRoot, page)).map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
