// The Auth emulator's blocking function. Of the real one's checks it makes the one that a desk
// relies on. The office makes the others again.
import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { SIGN_IN_OLDER_ACCOUNT } from '../domain/sign-in-page.ts';
import { PROVIDER_PREFIX } from '../domain/sso.ts';
import type { DatabaseReader } from '../marketplace/rest.ts';
import { awaitsItsOwner } from '../office/sso/linking.ts';
import { HttpError, jsonReply, readBody, type HttpReply } from './http.ts';

export const GATE_PATH = '/before-sign-in';
const MAX_BYTES = 2 ** 20;

const callSchema = z.object({ data: z.object({ jwt: z.string() }) });
const eventSchema = z.object({ sub: z.string(), sign_in_method: z.string().default('') });

export async function answerGate(
  database: DatabaseReader,
  request: IncomingMessage,
): Promise<HttpReply> {
  const { jwt } = callSchema.parse(JSON.parse(String(await readBody(request, MAX_BYTES)))).data;
  const claims = Buffer.from(jwt.split('.')[1] ?? '', 'base64url').toString();
  const { sub: uid, sign_in_method: provider } = eventSchema.parse(JSON.parse(claims));
  if (provider.startsWith(PROVIDER_PREFIX) && (await awaitsItsOwner(database, provider, uid)))
    throw new HttpError(403, SIGN_IN_OLDER_ACCOUNT);
  return jsonReply('{}');
}
