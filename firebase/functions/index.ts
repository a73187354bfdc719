// Hosts the office in Cloud Functions: a callable for commands, schedules for jobs, and triggers.

import { onValueCreated, onValueWritten } from 'firebase-functions/database';
import { error as logError } from 'firebase-functions/logger';
import { HttpsError, onCall, onRequest, type FunctionsErrorCode } from 'firebase-functions/https';
import { beforeUserCreated, beforeUserSignedIn } from 'firebase-functions/identity';
import { onSchedule } from 'firebase-functions/scheduler';
import { DELAYS } from '../../src/domain/commands/command.ts';
import { isRefusal } from '../../src/domain/refusal.ts';
import { MAIL_QUEUE } from '../../src/marketplace/mail-record.ts';
import { regionOf } from '../../src/marketplace/office-client.ts';
import { publishIfDue } from '../../src/office/catalogue/schedule.ts';
import { namespaceOf } from '../../src/marketplace/rest.ts';
import { askingDns } from '../../src/office/core/dns.ts';
import { Razorpay } from '../../src/office/core/razorpay.ts';
import { callerFrom } from '../../src/office/core/work.ts';
import { hearWebhook } from '../../src/office/gateway/reconcile.ts';
import { TRIGGERS } from '../../src/office/history/triggers.ts';
import { Postman } from '../../src/office/mail/postman.ts';
import { Office } from '../../src/office/office.ts';
import { databaseURL, officeDatabase } from './database.ts';
import { checkDirectorySignIn } from './directory-gate.ts';
import { bucketFiles } from './files.ts';
import { visitorAddress } from './visitor-address.ts';

// A function that names a secret cannot be deployed without it, so the key's id switches these on.
const keyId = process.env.RAZORPAY_KEY_ID;
const gatewaySecrets = keyId ? ['RAZORPAY_KEY_SECRET', 'RAZORPAY_WEBHOOK_SECRET'] : [];
const gateway = keyId
  ? new Razorpay(() => ({
      origin: 'https://api.razorpay.com',
      keyId,
      keySecret: process.env.RAZORPAY_KEY_SECRET ?? '',
      webhookSecret: process.env.RAZORPAY_WEBHOOK_SECRET ?? '',
    }))
  : null;

const database = officeDatabase();
const hosted = new Office(database, logError, undefined, gateway, askingDns());
const machine = { region: regionOf(databaseURL), memory: '1GiB' } as const;
const payingMachine = { ...machine, secrets: gatewaySecrets };

export const office = onCall(
  // A desk waits two minutes, and is no web page. The instances are capped to cap the bill.
  { ...payingMachine, timeoutSeconds: 120, cors: false, concurrency: 40, maxInstances: 20 },
  async ({ data, auth, rawRequest }) => {
    const address = visitorAddress(rawRequest.get('x-forwarded-for'));
    try {
      return await hosted.serve(data, auth ? callerFrom(auth.token) : null, address);
    } catch (error) {
      // The SDK logs any other error, and tells the caller nothing of it.
      if (!isRefusal(error) || !Object.hasOwn(DELAYS, error.code)) throw error;
      if (error.code === 'offline') logError(error);
      const { status } = DELAYS[error.code as keyof typeof DELAYS];
      const code = status.toLowerCase().replace('_', '-') as FunctionsErrorCode;
      throw new HttpsError(code, error.message);
    }
  },
);

/** Only a project with Identity Platform can deploy these, so SINGLE_SIGN_ON switches them on. */
export const directories = process.env.SINGLE_SIGN_ON
  ? {
      create: beforeUserCreated(machine, (event) => checkDirectorySignIn(database, event)),
      signIn: beforeUserSignedIn(machine, (event) => checkDirectorySignIn(database, event)),
    }
  : {};

/** Razorpay's webhooks. */
export const razorpay = onRequest(
  { ...payingMachine, cors: false, maxInstances: 2 },
  async (request, response) => {
    // A request without a body has no raw one.
    const body = (request.rawBody as Buffer | undefined) ?? Buffer.alloc(0);
    const signature = request.get('x-razorpay-signature');
    response.sendStatus(await hearWebhook(hosted.transact, body, signature));
  },
);

export const follow = Object.fromEntries(
  TRIGGERS.map((trigger) => [
    trigger.name,
    onValueWritten(
      {
        ...machine,
        instance: namespaceOf(databaseURL),
        ref: trigger.pattern,
        retry: true,
        maxInstances: 2,
      },
      ({ ref: path, data }) =>
        hosted.follow(trigger, { path, before: data.before.val(), after: data.after.val() }),
    ),
  ]),
);

export const jobs = onSchedule(
  { ...payingMachine, schedule: 'every 5 minutes', timeoutSeconds: 280, maxInstances: 1 },
  () => hosted.runJobs(),
);

/** Apart from the other jobs, which a scan of minutes would hold up. It mostly finds none due. */
export const catalogue = onSchedule(
  {
    ...machine,
    memory: '2GiB',
    schedule: 'every 1 minutes',
    timeoutSeconds: 1800,
    concurrency: 1,
    maxInstances: 1,
  },
  () => publishIfDue({ database, transact: hosted.transact, files: bucketFiles }),
);

// A function that names a secret cannot be deployed without it, so MAIL_FROM switches mail on.
const from = process.env.MAIL_FROM;
const server = from ? { from, url: () => process.env.SMTP_URL ?? '' } : null;
const postman = new Postman(hosted.transact, server, logError);
const mailMachine = { ...machine, secrets: from ? ['SMTP_URL'] : [], timeoutSeconds: 540 };

/** The only functions that are given the mail server's secret. */
export const mail = {
  send: onValueCreated(
    {
      ...mailMachine,
      instance: namespaceOf(databaseURL),
      ref: `${MAIL_QUEUE}/{id}`,
      maxInstances: 2,
    },
    () => postman.sendDue(),
  ),
  tend: onSchedule({ ...mailMachine, schedule: 'every 5 minutes', maxInstances: 1 }, () =>
    postman.tend(),
  ),
};
