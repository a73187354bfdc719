// What follows from a change, whichever command made it: the audit log, mail, an indent's progress.
import { isDeepStrictEqual } from 'node:util';
import { readEach } from '../../marketplace/read-each.ts';
import type { Work } from './work.ts';

/** Of the record at `{root}/{ownerId}/{node}/{key}`. Null stands for no record. */
export interface Change {
  ownerId: string;
  node: string;
  key: string;
  before: unknown;
  after: unknown;
}

export interface Observer {
  /** The first level of the path, such as `Company`. */
  root: string;
  nodes: readonly string[];
  /** It adds to the same write, and never refuses. What it writes is observed in turn. */
  observe(change: Change, work: Work): void | Promise<void>;
}

export async function tellObservers(work: Work, observers: readonly Observer[]): Promise<void> {
  const observersOf = ([root, , node, key]: string[]): Observer[] =>
    observers.filter((each) => key && each.root === root && each.nodes.includes(node!));
  const told = new Map<string, unknown>();
  for (let isNews = true; isNews;) {
    const records = Object.keys(work.updates)
      .map((path) => path.split('/', 4))
      .filter((steps) => observersOf(steps).length > 0)
      .map((steps) => steps.join('/'));
    const paths = [...new Set(records)];
    const data = await work.load(...paths);
    const afters = await readEach(paths, (path) => work.readWritten(path));
    isNews = false;
    for (const [at, path] of paths.entries()) {
      const [before, after] = [told.has(path) ? told.get(path) : data.get(path), afters[at]];
      if (isDeepStrictEqual(before, after)) continue;
      isNews = true;
      told.set(path, after);
      const steps = path.split('/') as [string, string, string, string];
      const [, ownerId, node, key] = steps;
      for (const observer of observersOf(steps))
        await observer.observe({ ownerId, node, key, before, after }, work);
    }
  }
}
