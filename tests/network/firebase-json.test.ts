import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EVIDENCE } from '../../src/domain/evidence.ts';
import { packageRoot } from '../../src/main/platform/entries.ts';

test("firebase.json passes the Firebase CLI's own validator, and the files that it names exist", () => {
  const folder = join(packageRoot, 'firebase');
  const config = JSON.parse(readFileSync(join(folder, 'firebase.json'), 'utf8'));
  const { getValidator } = createRequire(import.meta.url)(
    'firebase-tools/lib/firebaseConfigValidate',
  );
  const validate = getValidator();
  validate(config);
  expect(validate.errors).toBeNull();
  for (const { rules } of [config.database, config.storage])
    expect(existsSync(join(folder, rules)), rules).toBe(true);
  for (const { predeploy } of [config.functions, config.hosting])
    expect(existsSync(join(folder, predeploy.replace('node ', ''))), predeploy).toBe(true);
});

test('the storage rules take the evidence that the app takes', () => {
  const rules = readFileSync(join(packageRoot, 'firebase/storage.rules'), 'utf8');
  expect(rules).toContain(`match /${EVIDENCE.folder}/`);
  expect(rules).toContain(`size <= ${EVIDENCE.maxBytes}`);
  const ofEvidence = rules.slice(rules.indexOf(`match /${EVIDENCE.folder}/`));
  expect(ofEvidence.match(/(?<=')\w+\/\w+(?=')/g)).toEqual(EVIDENCE.contentTypes);
});
