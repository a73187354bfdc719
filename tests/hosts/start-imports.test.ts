import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

const listImports = `
  import { registerHooks } from 'node:module';
  registerHooks({ resolve: (name, context, next) => (console.log(name), next(name, context)) });
  await import(process.argv[1]);
`;

test('the desk opens without loading Firebase or the HTTP client', () => {
  const desk = new URL('../../src/main/hosts/hosted-desk.ts', import.meta.url).href;
  const args = ['--input-type=module', '--eval', listImports, desk];
  const imports = execFileSync(process.execPath, args, { encoding: 'utf8' }).split('\n');
  expect(imports).toContain('better-sqlite3');
  expect(imports.filter((name) => /^(@?firebase|undici)/.test(name))).toEqual([]);
});
