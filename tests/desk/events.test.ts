import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Events } from '../../src/main/platform/events.ts';

test('a closing desk tells of its last changes at once, and of none afterwards', async () => {
  const events = new Events();
  const told = [];
  events.subscribe((event) => told.push(event));
  events.changed('session');
  events.close();
  expect(told).toEqual([{ type: 'changed', topics: ['session'] }]);
  events.changed('status');
  await setImmediate();
  expect(told).toHaveLength(1);
});
