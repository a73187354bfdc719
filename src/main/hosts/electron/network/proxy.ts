import type { ProxyConfig, Session } from 'electron';
import type { ManagedSettings } from '../../../../domain/managed-settings.ts';

function proxyConfig({ ProxyServer, ProxyPacUrl, ProxyBypassList }: ManagedSettings): ProxyConfig {
  if (ProxyPacUrl) return { mode: 'pac_script', pacScript: ProxyPacUrl };
  if (ProxyServer === 'direct') return { mode: 'direct' };
  const proxyBypassRules = ProxyBypassList?.join(',');
  return { mode: 'fixed_servers', proxyRules: ProxyServer, proxyBypassRules };
}

/** Gives a session the policy's proxy. Without one, it keeps to the system's. */
export async function applyProxy(session: Session, managed: ManagedSettings = {}): Promise<void> {
  if (managed.ProxyServer || managed.ProxyPacUrl) await session.setProxy(proxyConfig(managed));
}
