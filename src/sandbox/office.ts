// Hosts the office: Firebase's callable protocol in front, the sandbox's own database behind.
import type { IncomingMessage } from 'node:http';
import { DELAYS } from '../domain/commands/command.ts';
import { isRefusal, Refusal } from '../domain/refusal.ts';
import { OFFICE_AUTH } from '../marketplace/office-records.ts';
import type { Database as MarketplaceDatabase } from '../marketplace/rest.ts';
import type { Razorpay } from '../office/core/razorpay.ts';
import { callerFrom, type Caller } from '../office/core/work.ts';
import { hearWebhook } from '../office/gateway/reconcile.ts';
import { TRIGGERS } from '../office/history/triggers.ts';
import { Office } from '../office/office.ts';
import { upgradeStep } from '../office/upkeep/upgrade.ts';
import { mergeWrites, type Database } from './database/database.ts';
import { DatabaseError, parsePath } from './database/keys.ts';
import { getJson } from './database/rest.ts';
import { jsonReply, readBody, type HttpReply } from './http.ts';
import { callerOf, headerToken } from './tokens.ts';

export const OFFICE_PATH = '/office';
/** As much as Cloud Functions take. */
const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

/** With an office whose stored data is up to date. */
export async function openOffice(
  database: Database,
  gateway: Razorpay | null = null,
): Promise<Office> {
  const office = new Office(
    asOffice(database),
    (error) => console.error(error),
    undefined,
    gateway,
    // The sandbox looks nothing up outside, and its screen says so.
    async () => true,
  );
  while (!(await office.transact(upgradeStep)).done);
  return office;
}

/** Tells the office of writes, as Cloud Functions do. Returns what stops that, and waits for the last. */
export function runTriggers(database: Database, office: Office): () => Promise<void> {
  let queue = Promise.resolve();
  for (const trigger of TRIGGERS) {
    database.triggers.add({
      pattern: trigger.pattern.split('/'),
      fire(written) {
        queue = queue.then(() => office.follow(trigger, written)).catch(console.error);
      },
    });
  }
  return () => {
    database.triggers.clear();
    return queue;
  };
}

export function asOffice(database: Database): MarketplaceDatabase {
  const get: MarketplaceDatabase['get'] = async (path, query = {}) => {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const parameters = new URLSearchParams(
      given.map(([name, value]): [string, string] => [name, JSON.stringify(value)]),
    );
    return JSON.parse(
      refusing(() => getJson(database, OFFICE_AUTH, parsePath(path), parameters)),
    ) as unknown;
  };
  return {
    get,
    keys: async (path) => Object.keys((await get(path, { shallow: true })) ?? {}),
    // Through JSON, as over the network, which drops what is undefined.
    update: async (updates) =>
      void refusing(() =>
        database.write(OFFICE_AUTH, mergeWrites([], JSON.parse(JSON.stringify(updates)))),
      ),
  };
}

function refusing<T>(request: () => T): T {
  try {
    return request();
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new Refusal(
      error.status === 'permission_denied' ? 'forbidden' : 'invalid',
      error.message,
    );
  }
}

function callerIn(request: IncomingMessage): Caller | null {
  let user;
  try {
    user = callerOf(headerToken(request));
  } catch {
    throw new Refusal('signed-out', 'Unauthenticated');
  }
  return user === null || user === 'owner' || !('token' in user) ? null : callerFrom(user.token);
}

export async function answerWebhook(office: Office, request: IncomingMessage): Promise<HttpReply> {
  const body = await readBody(request, MAX_REQUEST_BYTES);
  const signature = request.headers['x-razorpay-signature']?.toString();
  return { status: await hearWebhook(office.transact, body, signature) };
}

export async function answerOffice(office: Office, request: IncomingMessage): Promise<HttpReply> {
  const body = (await readBody(request, MAX_REQUEST_BYTES)).toString();
  try {
    const { data } = JSON.parse(body) as { data?: unknown };
    const address = request.socket.remoteAddress ?? '';
    return jsonReply(
      JSON.stringify({ result: await office.serve(data, callerIn(request), address) }),
    );
  } catch (error) {
    if (!isRefusal(error) || !Object.hasOwn(DELAYS, error.code)) throw error;
    const { status, http } = DELAYS[error.code as keyof typeof DELAYS];
    return jsonReply(JSON.stringify({ error: { status, message: error.message } }), http);
  }
}
