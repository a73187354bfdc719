import { z } from 'zod';
import { marketplaceAddressSchema } from './marketplace.ts';
import { PAYMENT_LABELS, PAYMENT_METHODS } from './order.ts';
import { domainField } from './sso.ts';

/** How a setting is stored, and so which control a policy editor shows for it. */
export type SettingKind = 'switch' | 'text' | 'list' | 'document';

export interface SettingFacts {
  kind: SettingKind;
  title: string;
  /** For the administrator: what it does, and what happens without it. */
  explanation: string;
  /** A valid value, for the samples. */
  example: unknown;
}

const isLoopback = (url: string): boolean => /^http:\/\/127\.0\.0\.1:\d+(\/|$)/.test(url);

const flag = z.union([z.boolean(), z.stringbool()], { error: 'must be true or false (1 or 0)' });
const text = z.string({ error: 'must be text' });
const list = z.array(text, { error: 'must be a list of text' });
const address = text.pipe(
  z.url({ protocol: /^https?$/, error: 'must be an address that starts with https://' }),
);

const proxyServer = text
  .toLowerCase()
  .transform((value) => value.replace(/\/$/, ''))
  .refine((value) => {
    const [, port] = /^(?:https?:\/\/)?(?:[\w.-]+|\[[\da-f:]+\]):(\d{1,5})$/.exec(value) ?? [];
    return value === 'direct' || (Number(port) > 0 && Number(port) < 65_536);
  }, 'must be HOST:PORT, with no user name or password, or the word direct');

const paymentMethod = text
  .toLowerCase()
  .pipe(z.enum(PAYMENT_METHODS, { error: `may hold only ${PAYMENT_METHODS.join(', ')}` }));

/**
 * What an IT team can set. The readers, the Group Policy templates, the macOS profile, the
 * table in the docs and the Settings page all come from this, under these names.
 */
export const MANAGED_SETTINGS = {
  Marketplace: {
    kind: 'document',
    title: 'Marketplace',
    explanation:
      "The marketplace's Firebase web config, as JSON or as the snippet that the Firebase console gives. Users cannot connect to another. Without it, they choose on the first run.",
    example: {
      apiKey: 'YOUR-API-KEY',
      authDomain: 'example-market.firebaseapp.com',
      databaseURL: 'https://example-market-default-rtdb.asia-southeast1.firebasedatabase.app',
      projectId: 'example-market',
      storageBucket: 'example-market.firebasestorage.app',
    },
    schema: marketplaceAddressSchema,
  },
  SandboxEnabled: {
    kind: 'switch',
    title: 'Allow the sandbox',
    explanation:
      'When off, neither the app nor the command line uses a sandbox marketplace. Without it, the sandbox is allowed.',
    example: false,
    schema: flag,
  },
  SignInDomain: {
    kind: 'text',
    title: 'Single sign-on domain',
    explanation:
      "A mail domain that the company has proved for single sign-on. The login page then opens on the company's sign-in, and asks for an address there. Without it, users choose that themselves.",
    example: 'example.com',
    schema: text
      .refine(
        (domain) => domainField.safeParse(domain).success,
        "must be the company's own mail domain, such as example.com",
      )
      .pipe(domainField),
  },
  PaymentMethods: {
    kind: 'list',
    title: 'Payment methods',
    explanation:
      'The methods that checkout accepts, of card, upi, bank (NEFT/RTGS), cod (Cash on Delivery) and credit. Without it, all that the marketplace offers.',
    example: ['bank', 'upi'],
    schema: list.pipe(z.array(paymentMethod).min(1, 'must name at least one method')),
  },
  ProxyServer: {
    kind: 'text',
    title: 'Proxy server',
    explanation:
      "A proxy as HOST:PORT, or the word direct for none. Without it or a proxy script, the system's proxy settings apply.",
    example: 'proxy.example.com:8080',
    schema: proxyServer,
  },
  ProxyPacUrl: {
    kind: 'text',
    title: 'Proxy script',
    explanation: 'The address of a PAC script. It cannot be set together with a proxy server.',
    example: 'https://intranet.example.com/proxy.pac',
    schema: address,
  },
  ProxyBypassList: {
    kind: 'list',
    title: 'Hosts that bypass the proxy',
    explanation:
      'Hosts that are reached without the proxy server, such as *.example.com. This computer always is.',
    example: ['*.example.com'],
    schema: list,
  },
  CaCertificatesFile: {
    kind: 'text',
    title: 'Extra certificate authorities',
    explanation:
      "The full path of a file of authorities (PEM, or one as DER) to trust for the marketplace, such as an inspecting proxy's. Keep it where users cannot write. Without it, Mozilla's and the system's are trusted. Updates use only the system's.",
    example: '/etc/wholesale/authorities.pem',
    schema: text,
  },
  UpdatesEnabled: {
    kind: 'switch',
    title: 'Automatic updates',
    explanation:
      'When off, Wholesale never looks for an update. When on, users cannot turn updates off. A copy that is installed for all users never updates itself.',
    example: false,
    schema: flag,
  },
  UpdateFeedUrl: {
    kind: 'text',
    title: 'Update feed',
    explanation:
      "An https folder that holds a release's files. Without it, updates come from where the build was published.",
    example: 'https://software.example.com/wholesale/',
    schema: address.refine((url) => url.startsWith('https:') || isLoopback(url), 'must use https'),
  },
  DataFolder: {
    kind: 'text',
    title: 'Data folder',
    explanation:
      "A local folder of each user's own for all that Wholesale stores. It may use %NAME%, $NAME and ~. Data that is already saved is not moved.",
    example: '~/Wholesale',
    schema: text,
  },
  GpuEnabled: {
    kind: 'switch',
    title: 'Graphics acceleration',
    explanation:
      'Turn it off for virtual desktops or faulty graphics drivers. Without it, users choose, and it starts on.',
    example: false,
    schema: flag,
  },
} as const satisfies Record<string, SettingFacts & { schema: z.ZodType }>;

export type SettingName = keyof typeof MANAGED_SETTINGS;
export const SETTING_NAMES = Object.keys(MANAGED_SETTINGS) as SettingName[];

/** Only what policy sets is present. */
export type ManagedSettings = {
  [Name in SettingName]?: z.output<(typeof MANAGED_SETTINGS)[Name]['schema']>;
};

/** A value that policy has set, in words. */
export function describeSetting(settings: ManagedSettings, name: SettingName): string {
  if (name === 'PaymentMethods') {
    return settings.PaymentMethods?.map((method) => PAYMENT_LABELS[method]).join(', ') ?? '';
  }
  const value = settings[name] ?? '';
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'string') return value;
  return Array.isArray(value) ? value.join(', ') : value.projectId;
}
