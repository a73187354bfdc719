import { afterEach, expect, test, vi } from 'vitest';
import { Searching, STAND_STILL } from '../../src/main/catalogue/searching.ts';

afterEach(() => void vi.restoreAllMocks());

/** A desk and one of its threads, on a clock that moves only with their work and their waits. */
function deskAndThread() {
  const clock = { now: 1_000_000, waited: 0 };
  vi.spyOn(process.hrtime, 'bigint').mockImplementation(() => BigInt(clock.now) * 1_000_000n);
  vi.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, ms) => {
    clock.now += ms!;
    clock.waited += ms!;
    return 'timed-out';
  });
  const desk = new Searching();
  return { clock, desk, thread: new Searching(desk.shared) };
}

test('a thread stands still only until a key can have been drawn', () => {
  const { clock, desk, thread } = deskAndThread();
  thread.giveWay();
  expect([clock.waited, thread.isGoingOn]).toEqual([0, false]);

  desk.noteSearch();
  clock.now += 10;
  thread.giveWay();
  thread.giveWay();
  expect([clock.waited, thread.isGoingOn]).toEqual([STAND_STILL - 10, true]);

  clock.now += 1_000;
  expect(thread.isGoingOn).toBe(false);
});

test('searches without end leave a thread half of its time', () => {
  const { clock, desk, thread } = deskAndThread();
  const steps = 100 * STAND_STILL;
  for (let step = 0; step < steps; step++) {
    desk.noteSearch();
    thread.giveWay();
    clock.now += 1;
  }
  expect(clock.waited).toBe(steps);
});
