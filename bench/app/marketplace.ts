import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSandbox, type SandboxLease } from '../../src/sandbox/client.ts';
import { scratchFolder } from './desktop-app.ts';

/** A sandbox that is ready before the app starts. `newDesk` gives the flags of a desk that uses it. */
export async function startMarketplace(
  products: number,
): Promise<SandboxLease & { newDesk(): string[] }> {
  const folder = scratchFolder();
  const sandbox = await useSandbox({ folder: join(folder, 'sandbox'), products });
  const file = join(folder, 'marketplace.json');
  writeFileSync(file, JSON.stringify(sandbox.address));
  return { ...sandbox, newDesk: () => [`--data-dir=${scratchFolder()}`, `--marketplace=${file}`] };
}
