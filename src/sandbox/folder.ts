// The files through which a sandbox and the processes that use it find each other.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { MarketplaceAddress } from '../domain/marketplace.ts';
import { replaceFile } from '../main/platform/storage/files.ts';

/** `run` names one start, so that whatever has the port later is not taken for this sandbox. */
const endpointSchema = z.object({ port: z.int().min(1).max(65_535), run: z.uuid() });
export type Endpoint = z.infer<typeof endpointSchema>;

/** Where the sandbox listens, or last did. */
export function readEndpoint(folder: string): Endpoint | null {
  try {
    return endpointSchema.parse(JSON.parse(readFileSync(join(folder, 'endpoint.json'), 'utf8')));
  } catch {
    return null;
  }
}

export function writeEndpoint(folder: string, endpoint: Endpoint): void {
  replaceFile(join(folder, 'endpoint.json'), JSON.stringify(endpoint));
}

/** Holds the reason why the sandbox's process last failed. */
export function failureFile(folder: string): string {
  return join(folder, 'failure.txt');
}

export const SANDBOX_PROJECT = 'demo-wholesale';

export function sandboxAddress(port: number): MarketplaceAddress {
  const origin = `http://127.0.0.1:${port}`;
  return {
    apiKey: 'sandbox',
    projectId: SANDBOX_PROJECT,
    // It only names the database, so it stays the same whichever port is free.
    databaseURL: `http://127.0.0.1/?ns=${SANDBOX_PROJECT}`,
    storageBucket: `${SANDBOX_PROJECT}.appspot.com`,
    emulators: { auth: origin, database: origin, storage: origin },
  };
}

/** A process keeps a socket open on this path for as long as it uses the sandbox. */
export function leasePath({ run }: Pick<Endpoint, 'run'>): string {
  return `/.lease/${run}`;
}
