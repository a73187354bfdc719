import { setTimeout as pause } from 'node:timers/promises';
import type { Command } from 'commander';
import { countOf } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Marketplace } from '../../main/platform/firebase/connection.ts';
import type { Manifest } from '../../marketplace/catalogue-manifest.ts';
import { endProgress, print, progress } from '../output.ts';
import { dutyCommand, runDuty } from './run.ts';

/** A scan that is running may take half an hour, and then this one as long. */
const LONGEST_WAIT = 65 * 60_000;

async function publish({ office, rest }: Marketplace): Promise<Manifest> {
  const { manifestSchema, SCAN_STATE, scanStateSchema, SNAPSHOT_MANIFEST } =
    await import('../../marketplace/catalogue-manifest.ts');
  const requestedAt = await office.run('operator.publishCatalogue', {});
  for (const end = Date.now() + LONGEST_WAIT; Date.now() < end; await pause(1_000)) {
    const manifest = manifestSchema.safeParse(await rest.get(SNAPSHOT_MANIFEST)).data;
    if (manifest && manifest.takenAt >= requestedAt) return manifest;
    const { startedAt, problem } = scanStateSchema.parse(await rest.get(SCAN_STATE));
    const hasStarted = startedAt >= requestedAt;
    if (hasStarted && problem)
      throw new Refusal('unavailable', `The catalogue was not published. ${problem}`);
    progress(hasStarted ? 'The office is scanning the catalogue…' : 'Waiting for the office…');
  }
  throw new Refusal(
    'unavailable',
    'The office has not published the catalogue. See the log of its `catalogue` function.',
  );
}

export function addPublishCommand(operator: Command): void {
  dutyCommand(operator, 'publish', 'have the office scan the catalogue and publish it now').action(
    (_: unknown, command: Command) =>
      runDuty(
        command,
        (_duties, marketplace) => publish(marketplace).finally(endProgress),
        ({ products, bytes }) =>
          print(`Published ${countOf(products, 'product')} in ${(bytes / 1e6).toFixed(1)} MB.`),
      ),
  );
}
