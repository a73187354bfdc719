// Tries each service of a marketplace as a visitor, and says what is wrong and who can mend it.

import { z } from 'zod';
import type { Check, CheckedPart } from '../../../domain/api/marketplace.ts';
import { WITHDRAW } from '../../../domain/commands/command.ts';
import { signInPageOf, type MarketplaceAddress } from '../../../domain/marketplace.ts';
import { isRefusal, messageOf } from '../../../domain/refusal.ts';
import { SIGN_IN_PAGE_MARK } from '../../../domain/sign-in-page.ts';
import { network } from '../network/network.ts';
import { NetworkFault } from '../network/faults.ts';
import { newestFeedTime } from '../../../marketplace/catalogue-feed.ts';
import { identityService } from './otp.ts';
import { OfficeClient, officeUrlOf } from '../../../marketplace/office-client.ts';
import { PRODUCTS } from '../../../marketplace/paths.ts';
import { pictureListUrl } from '../../../marketplace/product-files.ts';
import { databaseOrigin, namespaceOf, RestDatabase } from '../../../marketplace/rest.ts';

/** Resolves with what is wrong, or null. */
type Probe = (address: MarketplaceAddress, signal: AbortSignal) => Promise<string | null>;

const TIMEOUT = 20_000;
const DEPLOY = "The marketplace's operator has to deploy";

const projectSchema = z.object({
  authorizedDomains: z.array(z.string()).optional(),
  error: z.object({ message: z.string() }).optional(),
});

const database: Probe = async (address, signal) => {
  const rest = new RestDatabase(address);
  try {
    await rest.keys(PRODUCTS, signal);
    return null;
  } catch (error) {
    if (isRefusal(error, 'forbidden'))
      return `The database does not let visitors read the catalogue. ${DEPLOY} Wholesale's rules.`;
    return messageOf(error);
  }
};

const feed: Probe = async (address, signal) => {
  try {
    await newestFeedTime(new RestDatabase(address), signal);
    return null;
  } catch (error) {
    if (isRefusal(error, 'offline')) return error.message;
    return `The list of changed products cannot be read. ${DEPLOY} Wholesale's rules and indexes.`;
  }
};

const socket: Probe = async (address, signal) => {
  const url = new URL(`/.ws?v=5&ns=${namespaceOf(address.databaseURL)}`, databaseOrigin(address));
  const opened = network().openSocket(new URL(url.href.replace(/^http/, 'ws')));
  try {
    await new Promise((resolve, reject) => {
      opened.onmessage = resolve;
      opened.onerror = ({ message }) => reject(new Error(message));
      opened.onclose = () => reject(new Error('the connection was closed'));
      signal.addEventListener('abort', () => reject(new Error('no answer')));
    });
    return null;
  } catch (error) {
    return `WebSocket connections to ${url.hostname} are blocked (${messageOf(error)}), so your cart and orders cannot stay in step. Ask your IT team to allow them.`;
  } finally {
    opened.terminate();
  }
};

/** An office that works reads its database, and then turns a visitor away. Nothing is written. */
const office: Probe = async (address, signal) => {
  try {
    await new OfficeClient(address).send({ id: 'connection-check', name: WITHDRAW }, signal);
    return "Something else answered in the office's place.";
  } catch (error) {
    if (isRefusal(error, 'signed-out')) return null;
    if (!isRefusal(error, 'offline')) return messageOf(error);
    const { hostname } = new URL(officeUrlOf(address));
    return `${messageOf(error)} Orders cannot be sent. ${DEPLOY} Wholesale's functions and rules, and your network has to allow ${hostname}.`;
  }
};

const signIn: Probe = async (address, signal) => {
  const url = `${identityService(address)}/v1/projects?key=${encodeURIComponent(address.apiKey)}`;
  const response = await fetch(url, { signal });
  const project = projectSchema.safeParse(await response.json().catch(() => null)).data;
  if (project?.error?.message === 'CONFIGURATION_NOT_FOUND')
    return "Authentication is not set up. The marketplace's operator has to switch it on.";
  if (project?.error) return `Firebase refused the apiKey: ${project.error.message}`;
  if (!project) return `Something else answered in Firebase's place (HTTP ${response.status}).`;

  const page = signInPageOf(address);
  if (page === null || address.emulators) return null;
  const { hostname } = new URL(page);
  const covers = (domain: string): boolean => `.${hostname}`.endsWith(`.${domain}`);
  return project.authorizedDomains?.some(covers)
    ? null
    : `${hostname} is not an authorised domain of the project that the apiKey belongs to.`;
};

const signInPage: Probe = async (address, signal) => {
  const page = signInPageOf(address)!;
  const response = await fetch(page, { signal });
  if ((await response.text()).includes(SIGN_IN_PAGE_MARK)) return null;
  return `Wholesale's sign-in page is not at ${page} (HTTP ${response.status}). ${DEPLOY} it.`;
};

const pictures: Probe = async (address, signal) => {
  const response = await fetch(pictureListUrl(address, 'A/B/C/check'), { signal });
  await response.body?.cancel();
  if (response.ok) return null;
  if (response.status === 404) return `There is no storage bucket named ${address.storageBucket}.`;
  if ([401, 403].includes(response.status))
    return `File storage does not let visitors see pictures. ${DEPLOY} Wholesale's storage rules.`;
  return `File storage answered HTTP ${response.status}.`;
};

function run(probe: Probe, address: MarketplaceAddress): Promise<string | null> {
  return probe(address, AbortSignal.timeout(TIMEOUT)).catch((error: unknown) => {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    return `It cannot be reached (${messageOf(cause)}).`;
  });
}

export async function checkMarketplace(address: MarketplaceAddress): Promise<Check[]> {
  // First, so that no probe runs out of time while the user types a password.
  await network().offerSignIn?.(new URL(databaseOrigin(address)));
  const check = async (part: CheckedPart, probe: Probe): Promise<Check> => ({
    part,
    problem: await run(probe, address),
  });
  const first = check('database', database);
  // With the database out of reach these three would only repeat that, in misleading words.
  const afterDatabase = async (part: CheckedPart, probe: Probe): Promise<Check | null> =>
    (await first).problem === null ? check(part, probe) : null;
  const checks = await Promise.all([
    first,
    afterDatabase('socket', socket),
    afterDatabase('feed', feed),
    afterDatabase('office', office),
    check('sign-in', signIn),
    signInPageOf(address) === null ? null : check('sign-in-page', signInPage),
    check('pictures', pictures),
  ]);
  return checks.filter((result) => result !== null);
}

/** Why there is no live connection, if a proxy, a certificate or a firewall is the cause. */
export async function findConnectionTrouble(address: MarketplaceAddress): Promise<string | null> {
  try {
    await network().reach(new URL(databaseOrigin(address)));
  } catch (error) {
    return error instanceof NetworkFault
      ? `The marketplace cannot be reached, because ${error.message}.`
      : null;
  }
  return (await run(database, address)) === null ? run(socket, address) : null;
}
