import { X509Certificate } from 'node:crypto';
import type { Certificate, Session } from 'electron';
import { isVouchedFor } from '../../../platform/network/chain.ts';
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

/** Electron cannot add to Chromium's authorities, so a chain with an unknown one is judged here. */
export function trustAuthorities(session: Session, byPolicy: string[]): void {
  let authorities: X509Certificate[] | undefined;
  session.setCertificateVerifyProc(({ hostname, certificate, errorCode }, answer) => {
    if (errorCode !== AUTHORITY_INVALID) return answer(VERDICT.asChromiumFound);
    // On Linux, Chromium does not read the system's bundle.
    const bySystem = (): string[] => (process.platform === 'linux' ? systemCertificates() : []);
    authorities ??= parse([...byPolicy, ...extraCertificates(), ...bySystem()]);
    const isTrusted = isVouchedFor(hostname, parse(chainOf(certificate)), authorities);
    answer(isTrusted ? VERDICT.trusted : VERDICT.asChromiumFound);
  });
}
