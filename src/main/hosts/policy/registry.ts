import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, win32 } from 'node:path';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import { POLICY_KEY } from '../identity.ts';
import { parsePolicyDocument, type PolicySource } from './documents.ts';
import { HIVES, type Hive } from './reg-file.ts';

/** Runs a program from System32, and returns what it printed, or null if it failed. */
export type RunTool = (program: string, args: string[]) => Buffer | null;

const runTool: RunTool = (program, args) => {
  const path = win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', program);
  const { status, stdout } = spawnSync(path, args, { windowsHide: true, timeout: 15_000 });
  return status === 0 ? stdout : null;
};

function discard(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A virus scanner still has the new file open, which is no reason not to start.
  }
}

/** An export, since `reg query` prints in the console's code page and loses other characters. */
function throughReg(hive: Hive, run: RunTool): Buffer | null {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-policy-'));
  const file = join(folder, 'policy.reg');
  try {
    if (run('reg.exe', ['export', `${hive}\\${POLICY_KEY}`, file, '/y', '/reg:64'])) {
      return readFileSync(file);
    }
  } finally {
    discard(folder);
  }
  // It fails alike for a missing key and where registry tools are forbidden. This key always exists.
  return run('reg.exe', ['query', `${hive}\\Software\\Policies`]) && Buffer.alloc(0);
}

/** With cmdlets only, so that it also runs in constrained language mode. */
function throughPowerShell(hive: Hive, run: RunTool): Buffer | null {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-policy-'));
  const file = join(folder, 'policy.json');
  const key = `'Registry::${hive}\\${POLICY_KEY}'`;
  const read = `Get-ItemProperty ${key} | Select-Object * -ExcludeProperty PS* | ConvertTo-Json`;
  const script = `$(if (Test-Path ${key}) { ${read} }) | Out-File -Width 65535 -LiteralPath '${file.replaceAll("'", "''")}'`;
  try {
    const args = ['-NoProfile', '-NonInteractive', '-Command', script];
    return run('WindowsPowerShell\\v1.0\\powershell.exe', args) && readFileSync(file);
  } finally {
    discard(folder);
  }
}

/** The computer's policy, then the user's. */
export function readRegistry(warnings: string[], run = runTool): PolicySource[] {
  return HIVES.flatMap((hive) => {
    const name = `${hive}\\${POLICY_KEY}`;
    try {
      const document = throughReg(hive, run) ?? throughPowerShell(hive, run);
      if (document) return parsePolicyDocument(document, name);
    } catch (error) {
      throw new Refusal('invalid', `The policy in ${name} cannot be read: ${messageOf(error)}`);
    }
    warnings.push(`${name} was not read, as neither reg.exe nor PowerShell may run.`);
    return [];
  });
}
