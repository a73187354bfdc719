import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { freemem, release, totalmem } from 'node:os';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import type { BridgeFile } from '../../domain/api/app.ts';
import type { Desktop, Installation } from '../platform/host.ts';
import { logFolder, withoutSecrets } from './log.ts';
import { systemPolicy } from './policy/system-policy.ts';

const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

async function diagnostics(dataDir: string, deskBytes: number, state: object): Promise<BridgeFile> {
  const { zipSync } = await import('fflate');
  const { node, electron, chrome } = process.versions;
  const savedAt = new Date().toISOString();
  const report = {
    savedAt,
    versions: { wholesale: manifest.version, electron, chrome, node },
    system: `${process.platform} ${release()} ${process.arch}`,
    memoryMb: {
      total: megabytes(totalmem()),
      free: megabytes(freemem()),
      desk: megabytes(deskBytes),
    },
    dataDir,
    policy: systemPolicy(),
    ...state,
  };

  const files = { 'report.json': JSON.stringify(report, null, 2) } as Record<string, string>;
  const folder = logFolder(dataDir);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (name.endsWith('.log')) files[`logs/${name}`] = readFileSync(join(folder, name), 'utf8');
  }
  const entries = Object.entries(files).map(([name, text]) => [
    name,
    Buffer.from(withoutSecrets(text)),
  ]);
  return {
    name: `wholesale-diagnostics-${savedAt.slice(0, 10)}.zip`,
    mediaType: 'application/zip',
    base64: Buffer.from(zipSync(Object.fromEntries(entries))).toString('base64'),
  };
}

export function describeInstallation(
  dataDir: string,
  desktop?: Desktop,
  deskMemory: () => number = () => process.memoryUsage.rss(),
): Installation {
  return {
    facts: {
      version: manifest.version,
      dataFolder: dataDir,
      policyWarnings: systemPolicy().warnings,
    },
    desktop,
    diagnostics: (desk) => diagnostics(dataDir, deskMemory(), { desk, desktop: desktop?.facts() }),
  };
}
