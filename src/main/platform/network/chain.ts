import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';

const SERVER_AUTH = '1.3.6.1.5.5.7.3.1';
/** The extension's identifier, in DER. Node cannot read its rules, so they cannot be kept to. */
const NAME_CONSTRAINTS = Buffer.from('0603551d1e', 'hex');

function isUsable({ validFrom, validTo, keyUsage }: X509Certificate, now: number): boolean {
  const isInDate = Date.parse(validFrom) <= now && now <= Date.parse(validTo);
  return isInDate && (keyUsage?.includes(SERVER_AUTH) ?? true);
}

function hasIssued(issuer: X509Certificate, subject: X509Certificate, now: number): boolean {
  const mayIssue = issuer.ca && isUsable(issuer, now) && !issuer.raw.includes(NAME_CONSTRAINTS);
  return mayIssue && subject.checkIssued(issuer) && subject.verify(issuer.publicKey);
}

/** Whether a server's certificates, its own first, are for `host` and lead to an authority. */
export function isVouchedFor(
  host: string,
  [own, ...sent]: X509Certificate[],
  authorities: X509Certificate[],
  now = Date.now(),
): boolean {
  if (!own || !isUsable(own, now)) return false;
  if (!(isIP(host) ? own.checkIP(host) : own.checkHost(host))) return false;
  // A set visits what is added meanwhile, and nothing twice.
  const reached = new Set([own]);
  for (const subject of reached) {
    if (authorities.some((authority) => hasIssued(authority, subject, now))) return true;
    for (const issuer of sent) if (hasIssued(issuer, subject, now)) reached.add(issuer);
  }
  return false;
}
