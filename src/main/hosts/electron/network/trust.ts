import { X509Certificate } from 'node:crypto';
import type { Certificate, Session } from 'electron';
import { extraCertificates, systemCertificates } from '../../../platform/network/trust.ts';

const AUTHORITY_INVALID = -202;
const VERDICT = { trusted: 0, asChromiumFound: -3 };

function parse(pems: string[]): X509Certificate[] {
  return pems.flatMap((pem) => {
    try {
      return new X509Certificate(pem);
    } catch {
      return [];
    }
  });
}

function chainOf(certificate: Certificate | undefined): string[] {
  return certificate ? [certificate.data, ...chainOf(certificate.issuerCert)] : [];
}

/**
 * Electron cannot add to Chromium's authorities, so a chain with an unknown one is judged here.
 * Gives the latest verdict for each host.
 */
export function trustAuthorities(
  session: Session,
  byPolicy: string[],
): ReadonlyMap<string, Promise<boolean>> {
  const verdicts = new Map<string, Promise<boolean>>();
  let authorities: X509Certificate[] | undefined;
  async function isTrusted(host: string, certificate: Certificate): Promise<boolean> {
    // With its parser, which most networks never need.
    const { isVouchedFor } = await import('../../../platform/network/chain.ts');
    // On Linux, Chromium does not read the system's bundle.
    const bySystem = (): string[] => (process.platform === 'linux' ? systemCertificates() : []);
    authorities ??= parse([...byPolicy, ...extraCertificates(), ...bySystem()]);
    return isVouchedFor(host, parse(chainOf(certificate)), authorities);
  }
  session.setCertificateVerifyProc(({ hostname, certificate, errorCode }, answer) => {
    if (errorCode !== AUTHORITY_INVALID) return answer(VERDICT.asChromiumFound);
    const verdict = isTrusted(hostname, certificate).catch(() => false);
    verdicts.set(hostname, verdict);
    void verdict.then((trusted) => answer(trusted ? VERDICT.trusted : VERDICT.asChromiumFound));
  });
  return verdicts;
}
