import { expect, test } from 'vitest';
import { fileName } from '../../src/main/features/documents/file-name.ts';
import { safeName } from '../../src/main/platform/storage/file-kinds.ts';

test.for([
  ['CON.pdf', '_CON.pdf'],
  ['nul', '_nul.pdf'],
  ['com1 .scan.pdf', '_com1 .scan.pdf'],
  ['Contract.pdf', 'Contract.pdf'],
  ['3" pipe <new>? a|b*.pdf', '3_ pipe _new__ a_b_.pdf'],
  ['बिल.pdf.', 'बिल.pdf..pdf'],
])('the attachment %s is saved under a name that Windows takes', ([name, saved]) => {
  expect(safeName(name!, 'application/pdf')).toBe(saved);
});

test('a document is never named as a device', () => {
  expect([fileName('Aux', 'pdf'), fileName('AUX/1', 'pdf')]).toEqual(['_Aux.pdf', 'AUX-1.pdf']);
});
