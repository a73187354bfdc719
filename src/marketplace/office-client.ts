import { setTimeout as pause } from 'node:timers/promises';
import { DELAYS, PROTOCOL, type OfficeRequest, type Outcome } from '../domain/commands/command.ts';
import type { CommandInput, CommandName, CommandOutput } from '../domain/commands/index.ts';
import { pushKey } from '../domain/ids.ts';
import type { MarketplaceAddress } from '../domain/marketplace.ts';
import { isRefusal, messageOf, Refusal, type RefusalCode } from '../domain/refusal.ts';
import type { TokenSource } from './rest.ts';

const TIMEOUT = 120_000;
const PAUSES = [200, 1_000, 3_000];

/** The office runs beside its database, whose address names any region but the first. */
export function regionOf(databaseURL: string): string {
  const host = new URL(databaseURL).hostname;
  return /\.([\w-]+)\.firebasedatabase\.app$/.exec(host)?.[1] ?? 'us-central1';
}

export function officeUrlOf(address: MarketplaceAddress): string {
  const { officeUrl, emulators, databaseURL, projectId } = address;
  if (officeUrl) return officeUrl;
  return emulators
    ? new URL('/office', emulators.database).href
    : `https://${regionOf(databaseURL)}-${projectId}.cloudfunctions.net/office`;
}

interface Reply {
  result?: Outcome;
  error?: { status?: string; message?: string };
}

/** Speaks Firebase's callable protocol to the office. */
export class OfficeClient {
  readonly #url: string;
  readonly #token: TokenSource;
  readonly #checkLine: (() => Promise<void>) | undefined;

  /** `checkLine` may refuse what `run` or `ask` is given, before any of it is sent. */
  constructor(
    address: MarketplaceAddress,
    token: TokenSource = async () => null,
    checkLine?: () => Promise<void>,
  ) {
    this.#checkLine = checkLine;
    this.#url = officeUrlOf(address);
    this.#token = token;
  }

  /** One request. Without an outcome it refuses, and may be repeated under the same id. */
  async send(request: Omit<OfficeRequest, 'protocol'>, signal?: AbortSignal): Promise<Outcome> {
    const body = JSON.stringify({ data: { protocol: PROTOCOL, ...request } });
    let reply = await this.#post(body, false, signal);
    // A wrong clock can make a stale token look fresh.
    if (delayOf(reply) === 'signed-out') reply = await this.#post(body, true, signal);
    if (reply.result?.status) return reply.result;
    const code = delayOf(reply);
    if (code === 'signed-out') throw new Refusal(code, 'Your sign-in has expired. Log in again.');
    // A proxy or a captive portal may send anything.
    throw new Refusal(
      code ?? 'offline',
      (code && reply.error?.message) ?? "The marketplace's office is not answering.",
    );
  }

  /** For work that does not wait in an outbox. Anything but done is a refusal. */
  async run<Name extends CommandName>(
    name: Name,
    input: CommandInput<Name>,
    id: string = pushKey(),
  ): Promise<CommandOutput<Name>> {
    return valueOf(await this.ask({ id, name, input })) as CommandOutput<Name>;
  }

  /** Repeats the request a few times while it gets no answer. */
  async ask(request: Omit<OfficeRequest, 'protocol'>): Promise<Outcome> {
    await this.#checkLine?.();
    for (const wait of PAUSES) {
      try {
        return await this.send(request);
      } catch (error) {
        if (!isRefusal(error, 'offline')) throw error;
        await pause(wait);
      }
    }
    return this.send(request);
  }

  async #post(body: string, forceRefresh: boolean, signal?: AbortSignal): Promise<Reply> {
    const token = await this.#token(forceRefresh);
    const timeout = AbortSignal.timeout(TIMEOUT);
    try {
      const response = await fetch(this.#url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body,
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      return ((await response.json().catch(() => null)) as Reply | null) ?? {};
    } catch (error) {
      const cause = error instanceof Error && error.cause ? error.cause : error;
      throw new Refusal('offline', `The marketplace cannot be reached (${messageOf(cause)}).`);
    }
  }
}

/** Of a command that is done. Any other outcome is thrown as a refusal. */
export function valueOf(outcome: Outcome): unknown {
  if (outcome.status === 'done') return outcome.value;
  if (outcome.status === 'refused') {
    const { code, message, field } = outcome.error;
    throw new Refusal(code, message, field);
  }
  throw new Refusal(
    'conflict',
    outcome.status === 'changed' ? outcome.reason : 'It was withdrawn.',
  );
}

function delayOf({ error }: Reply): RefusalCode | undefined {
  const codes = Object.keys(DELAYS) as (keyof typeof DELAYS)[];
  return codes.find((code) => DELAYS[code].status === error?.status);
}
