import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import marketplaceRules from '../../firebase/database.rules.json' with { type: 'json' };
import type { MarketplaceAddress } from '../domain/marketplace.ts';
import { Refusal } from '../domain/refusal.ts';
import { lockFolder } from '../main/platform/storage/folder-lock.ts';
import { INBOX_PATH } from '../marketplace/mail-record.ts';
import { Razorpay } from '../office/core/razorpay.ts';
import { announceGateway } from '../office/gateway/reconcile.ts';
import type { Office } from '../office/office.ts';
import { isAuthRoute, loadAuthEmulator } from './auth.ts';
import { CatalogueJob } from './catalogue-job.ts';
import { Database } from './database/database.ts';
import { answerRest } from './database/rest.ts';
import { Rules, type RulesFile } from './database/rules.ts';
import { SocketSession } from './database/socket.ts';
import { TreeStore } from './database/store.ts';
import { answerGate, GATE_PATH } from './directory-gate.ts';
import {
  leasePath,
  readEndpoint,
  SANDBOX_PROJECT,
  sandboxAddress,
  writeEndpoint,
} from './folder.ts';
import { TestGateway, WEBHOOK_PATH } from './gateway/gateway.ts';
import { answerGateway, isGatewayRoute } from './gateway/routes.ts';
import { errorReply, HttpError, isLocalRequest, jsonReply, sendReply } from './http.ts';
import { SandboxMail } from './mail.ts';
import {
  answerOffice,
  answerWebhook,
  asOffice,
  OFFICE_PATH,
  openOffice,
  runTriggers,
} from './office.ts';
import { openRecords, type Records } from './records.ts';
import { seed, seedHistory } from './seed.ts';
import { isStorageRoute, Storage } from './storage.ts';

const JOB_INTERVAL = 60_000;
const MAIL_DELAY = 300;

export interface SandboxOptions {
  folder: string;
  /** How many sample products a new sandbox gets. */
  products: number;
  /** In place of firebase/database.rules.json. */
  rules?: RulesFile;
  /** Milliseconds from the queuing of a mail to its sending. */
  mailDelay?: number;
  /** Hears which rule refused a request, which clients are not told. */
  onDenied?: (reason: string) => void;
  /** Takes over the socket of a process that has come to use this sandbox. */
  onLease?: (socket: WebSocket) => void;
}

export interface Sandbox {
  address: MarketplaceAddress;
  office: Office;
  catalogue: CatalogueJob;
  gateway: TestGateway;
  stop(): Promise<void>;
}

/** Serves `folder` from this process. Refuses with `conflict` when another sandbox does. */
export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { folder } = options;
  const unlock = lockFolder(folder, 1000);
  if (!unlock) throw new Refusal('conflict', `A sandbox is already running in ${folder}.`);
  let records: Records | undefined;
  const closeFiles = () => {
    records?.close();
    unlock();
  };

  try {
    records = openRecords(folder);
    const rules = new Rules(options.rules ?? marketplaceRules);
    const database = new Database(new TreeStore(records.connection), rules, options.onDenied);
    await seed(records, database, options.products);

    const gateway = new TestGateway(records);
    const office = await openOffice(database, new Razorpay(() => gateway.account));
    await office.transact(announceGateway);
    await seedHistory(records, database);
    const catalogue = new CatalogueJob(records, database, office);
    await catalogue.prepare();

    const stopTriggers = runTriggers(database, office);
    const mail = new SandboxMail(records, office);
    await mail.watch(database, options.mailDelay ?? MAIL_DELAY);

    const run = randomUUID();
    const server = createServer(
      { keepAliveTimeout: 120_000 },
      requestListener(records, database, office, mail, gateway),
    );
    const dropSockets = acceptSockets(server, database, leasePath({ run }), options.onLease);
    const port = await listen(server, readEndpoint(folder)?.port ?? 0);
    gateway.account.origin = `http://127.0.0.1:${port}`;
    writeEndpoint(folder, { port, run });

    catalogue.watch();
    const jobs = setInterval(() => {
      gateway.finishRefunds().catch(console.error);
      void office.runJobs();
      mail.postman.tend().catch(console.error);
    }, JOB_INTERVAL).unref();
    let stopped: Promise<void> | undefined;
    const stop = async () => {
      clearInterval(jobs);
      server.close();
      server.closeAllConnections();
      await Promise.all([dropSockets(), catalogue.stop()]);
      await stopTriggers();
      await mail.stop();
      closeFiles();
    };
    return {
      address: sandboxAddress(port),
      office,
      catalogue,
      gateway,
      stop: () => (stopped ??= stop()),
    };
  } catch (error) {
    closeFiles();
    throw error;
  }
}

function requestListener(
  records: Records,
  database: Database,
  office: Office,
  mail: SandboxMail,
  gateway: TestGateway,
): RequestListener {
  const storage = new Storage(records, database);
  // It takes seconds to load, and browsing the catalogue does not need it.
  let auth: Promise<RequestListener> | undefined;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocalRequest(request))
      throw new HttpError(403, 'The sandbox serves only this computer.');
    const url = new URL(`http://127.0.0.1${request.url}`);
    if (url.pathname === OFFICE_PATH)
      return sendReply(response, await answerOffice(office, request));
    if (url.pathname === WEBHOOK_PATH)
      return sendReply(response, await answerWebhook(office, request));
    if (url.pathname === GATE_PATH)
      return sendReply(response, await answerGate(asOffice(database), request));
    if (url.pathname === INBOX_PATH)
      return sendReply(response, jsonReply(JSON.stringify(mail.inbox())));
    if (isStorageRoute(url.pathname))
      return sendReply(response, await storage.answer(request, url));
    if (isGatewayRoute(url.pathname))
      return sendReply(response, await answerGateway(gateway, request, url));
    if (url.pathname.endsWith('.json'))
      return sendReply(response, await answerRest(database, request, url));
    if (!isAuthRoute(url.pathname))
      throw new HttpError(404, 'Not found. Database paths end in .json');
    const gate = `http://127.0.0.1:${request.socket.localPort}${GATE_PATH}`;
    auth ??= loadAuthEmulator(SANDBOX_PROJECT, records, gate);
    (await auth)(request, response);
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => sendReply(response, errorReply(error)));
  };
}

/** Returns the way to end every socket but the leases that `onLease` took over. */
function acceptSockets(
  server: Server,
  database: Database,
  leaseUrl: string,
  onLease: SandboxOptions['onLease'],
): () => Promise<unknown> {
  const upgrader = new WebSocketServer({ noServer: true });
  const handedOver = new WeakSet<WebSocket>();

  server.on('upgrade', (request, stream, head) => {
    const isLease = request.url === leaseUrl;
    if (!isLocalRequest(request) || !(isLease || request.url?.startsWith('/.ws?'))) {
      stream.destroy();
      return;
    }
    upgrader.handleUpgrade(request, stream, head, (socket) => {
      if (!isLease) return void new SocketSession(socket, request.headers.host!, database);
      socket.on('error', () => socket.terminate());
      if (!onLease) return void socket.on('message', () => socket.close());
      handedOver.add(socket);
      onLease(socket);
    });
  });

  return () => {
    const sockets = [...upgrader.clients].filter((socket) => !handedOver.has(socket));
    const closed = sockets.map((socket) => new Promise((resolve) => socket.once('close', resolve)));
    for (const socket of sockets) socket.terminate();
    return Promise.all(closed);
  };
}

/** Listens on `port` if it is free, else on any. */
async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if (port === 0) throw error;
    return listen(server, 0);
  }
  return (server.address() as AddressInfo).port;
}
