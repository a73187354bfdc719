import { expect, test } from 'vitest';
import { isDue } from '../../src/office/catalogue/schedule.ts';

const MINUTE = 60_000;
const START = 1_800_000_000_000;
test.for([
  ['five hours on', 300, {}, false],
  ['seven hours on', 420, {}, true],
  ['when asked for', 1, { requestedAt: START + 1 }, true],
  ['for a new marketplace', 1, { manifest: undefined, startedAt: 0 }, true],
  ['soon after a failure', 10, { manifest: undefined }, false],
  ['long after a failure', 31, { manifest: undefined }, true],
  ['during a large import', 1, { changed: 3_000, changedAt: START + MINUTE }, false],
  ['after it', 2, { changed: 3_000, changedAt: START + MINUTE }, true],
  ['after a small one', 2, { changed: 300, changedAt: START + MINUTE }, false],
])('whether a scan is due %s', ([, minutes, standing, expected]) => {
  const manifest = { takenAt: START, products: 100 };
  const usual = { manifest, startedAt: START, requestedAt: 0, changed: 0, changedAt: 0 };
  expect(isDue({ ...usual, now: START + minutes * MINUTE, ...standing })).toBe(expected);
});
