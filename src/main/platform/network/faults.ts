/** A failure that the IT team can put right, as opposed to being offline. */
export class NetworkFault extends Error {}

export function untrusted(host: string, cause: string): NetworkFault {
  return new NetworkFault(
    `the certificate of ${host} is not trusted: ${cause}. If your company inspects secure traffic, its authority must be in this computer's certificate store, or in the policy CaCertificatesFile`,
  );
}

export function proxyUnreachable(proxy: string, cause: string): NetworkFault {
  return new NetworkFault(`the proxy ${proxy} cannot be reached: ${cause}`);
}

export function signInWanted(proxy: string, remedy: string): NetworkFault {
  return new NetworkFault(`the proxy ${proxy} asks for a sign-in; ${remedy}`);
}
