import { existsSync, readFileSync } from 'node:fs';
import tls, { type SecureContext } from 'node:tls';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { pemCertificates } from './pem.ts';

const LINUX_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt'];

function certificatesIn(file: string | undefined): string[] {
  return file && existsSync(file) ? pemCertificates(readFileSync(file, 'latin1')) : [];
}

/** Before Node 22.15 there is no way to the stores of Windows and macOS. */
export function systemCertificates(): string[] {
  if ('getCACertificates' in tls) return tls.getCACertificates('system');
  return certificatesIn(process.env.SSL_CERT_FILE ?? LINUX_BUNDLES.find(existsSync));
}

export function extraCertificates(): string[] {
  return certificatesIn(process.env.NODE_EXTRA_CA_CERTS);
}

const BY_POLICY = 'wholesale:authorities';
let context: SecureContext | undefined;

/** Holds in this thread, and in the workers that it starts from now on. */
export function trustAlso(authorities: string[]): void {
  setEnvironmentData(BY_POLICY, authorities);
  context = undefined;
}

/** Trusts Node's authorities, the system's and the policy's. Read on first use. */
export function trustedContext(): SecureContext {
  if (!context) {
    const byPolicy = (getEnvironmentData(BY_POLICY) ?? []) as string[];
    const extra = [...byPolicy, ...extraCertificates()];
    const ca = [...new Set([...tls.rootCertificates, ...systemCertificates(), ...extra])];
    context = tls.createSecureContext({ ca });
  }
  return context;
}
