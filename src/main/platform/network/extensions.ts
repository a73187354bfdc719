// What a certificate's extensions allow. Node cannot read most of them.

import type { X509Certificate } from 'node:crypto';
import {
  BasicConstraintsExtension,
  ExtendedKeyUsage,
  ExtendedKeyUsageExtension,
  KeyUsageFlags,
  KeyUsagesExtension,
  X509Certificate as ParsedCertificate,
} from '@peculiar/x509';

const NAME_CONSTRAINTS = '2.5.29.30';
const UNDERSTOOD = new Set([
  '2.5.29.15', // Key usage.
  '2.5.29.17', // Alternative names.
  '2.5.29.19', // Basic constraints.
  '2.5.29.32', // Policies, of which any will do.
  '2.5.29.37', // Extended key usage.
]);
const SERVER_USAGES =
  KeyUsageFlags.digitalSignature | KeyUsageFlags.keyEncipherment | KeyUsageFlags.keyAgreement;

/** Null if it is not for TLS servers, cannot be read, or sets a rule that cannot be kept to. */
function read({ raw }: X509Certificate): ParsedCertificate | null {
  try {
    const parsed = new ParsedCertificate(new Uint8Array(raw));
    const hasUnknownRule = parsed.extensions.some(
      ({ type, critical }) => type === NAME_CONSTRAINTS || (critical && !UNDERSTOOD.has(type)),
    );
    const purposes = parsed.getExtension(ExtendedKeyUsageExtension)?.usages;
    const isForServers = purposes?.includes(ExtendedKeyUsage.serverAuth) ?? true;
    return isForServers && !hasUnknownRule ? parsed : null;
  } catch {
    return null;
  }
}

/** A certificate that names no key usage has them all. */
function hasAnyUsage(parsed: ParsedCertificate, wanted: number): boolean {
  return ((parsed.getExtension(KeyUsagesExtension)?.usages ?? wanted) & wanted) !== 0;
}

export function mayServe(certificate: X509Certificate): boolean {
  const parsed = read(certificate);
  return parsed !== null && hasAnyUsage(parsed, SERVER_USAGES);
}

/** `below` counts the authorities between this one and the server's own certificate. */
export function mayIssue(certificate: X509Certificate, below: number): boolean {
  const parsed = read(certificate);
  if (!parsed || !hasAnyUsage(parsed, KeyUsageFlags.keyCertSign)) return false;
  const limits = parsed.getExtension(BasicConstraintsExtension);
  return limits?.ca === true && below <= (limits.pathLength ?? Infinity);
}
