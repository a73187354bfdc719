import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { mayIssue, mayServe } from './extensions.ts';

/**
 * Whether a server's certificates, its own first, are for `host` and lead to an authority.
 * Revocation is not checked.
 */
export function isVouchedFor(
  host: string,
  [own, ...sent]: X509Certificate[],
  authorities: X509Certificate[],
  now = Date.now(),
): boolean {
  const isInDate = ({ validFrom, validTo }: X509Certificate): boolean =>
    Date.parse(validFrom) <= now && now <= Date.parse(validTo);
  if (!own || !isInDate(own) || !mayServe(own)) return false;
  if (!(isIP(host) ? own.checkIP(host) : own.checkHost(host))) return false;

  /** For each issuer reached, the fewest authorities that a path has up to and with it. */
  const shortest = new Map<X509Certificate, number>();
  function leadsToAuthority(subject: X509Certificate, below: number): boolean {
    const hasIssued = (issuer: X509Certificate): boolean =>
      subject.checkIssued(issuer) &&
      isInDate(issuer) &&
      mayIssue(issuer, below) &&
      subject.verify(issuer.publicKey);
    if (authorities.some(hasIssued)) return true;
    return sent.some((issuer) => {
      // An authority that vouches for its own new key does not lengthen the path (RFC 5280).
      const length = issuer.subject === issuer.issuer ? below : below + 1;
      if (length >= (shortest.get(issuer) ?? Infinity) || !hasIssued(issuer)) return false;
      shortest.set(issuer, length);
      return leadsToAuthority(issuer, length);
    });
  }
  return leadsToAuthority(own, 0);
}
