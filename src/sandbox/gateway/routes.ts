// The test gateway over HTTP: Razorpay's API under /v1, and a page in place of its hosted one.
import type { IncomingMessage } from 'node:http';
import { formatRupees } from '../../domain/money.ts';
import { HttpError, jsonReply, readBody, type HttpReply } from '../http.ts';
import { ENDINGS, PAGE_PATH, type Ending, type Link, type TestGateway } from './gateway.ts';

const API = /^\/v1\/(payment_links|payments|refunds|disputes)(?:\/(\w+))?(\/\w+)?\/?$/;
const MAX_BYTES = 2 ** 20;

export function isGatewayRoute(pathname: string): boolean {
  return API.test(pathname) || pathname.startsWith(PAGE_PATH);
}

async function callApi(gateway: TestGateway, request: IncomingMessage, url: URL): Promise<object> {
  const { keyId, keySecret } = gateway.account;
  if (request.headers.authorization !== `Basic ${btoa(`${keyId}:${keySecret}`)}`)
    throw new HttpError(401, 'Authentication failed');
  const [, kind, id = '', action = ''] = API.exec(url.pathname)!;
  const body = async (): Promise<unknown> =>
    JSON.parse((await readBody(request, MAX_BYTES)).toString());
  const query = url.searchParams;
  function page(all: object[]): object {
    const skip = Number(query.get('skip'));
    const items = all.slice(skip, skip + Number(query.get('count') ?? 10));
    return { entity: 'collection', count: items.length, items };
  }
  switch (`${request.method} ${kind}${id && '/id'}${action}`) {
    case 'POST payment_links':
      return gateway.createLink(await body());
    case 'GET payment_links':
      return { payment_links: gateway.links(query.get('reference_id')) };
    case 'GET payment_links/id':
      return gateway.link(id);
    case 'POST payment_links/id/cancel':
      return gateway.cancelLink(id);
    case 'POST payments/id/refund':
      return gateway.refund(id, await body(), request.headers['x-refund-idempotency']?.toString());
    case 'GET payments/id/refunds':
      return page(gateway.refundsOf(id));
    case 'GET refunds':
      return page(gateway.refundsSince(Number(query.get('from'))));
    case 'GET disputes':
      return page(gateway.disputes());
    default:
      throw new HttpError(404, 'The test gateway does not have this part of the API');
  }
}

const STATES: Record<Link['status'], string> = {
  created: 'Choose how this payment ends.',
  paid: 'Paid. You can close this tab and return to Wholesale.',
  expired: 'This page has expired. Press Pay now in Wholesale for a new one.',
  cancelled: 'This page was withdrawn. The order in Wholesale shows what is due now.',
};

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  main { max-width: 26rem; margin: 12vh auto; padding: 0 1rem }
  aside { padding: .75rem 1rem; border-radius: .5rem; background: #fef3c7; color: #713f12 }
  form { display: grid; gap: .5rem }
  button { padding: .6rem; font: inherit; cursor: pointer }`;

const escaped = (text: string): string => text.replace(/[&<>]/g, (it) => `&#${it.charCodeAt(0)};`);

function pageOf({ amount, description, status }: Link, hasFailed: boolean): string {
  const buttons = Object.entries(ENDINGS).map(
    ([ending, label]) => `<button name="ending" value="${ending}">${label}</button>`,
  );
  return `<!doctype html><html lang="en"><title>Test gateway</title><style>${STYLE}</style><main>
    <aside><strong>Test gateway.</strong> No money moves, and no card is asked for.</aside>
    <h1>${formatRupees(amount)}</h1><p>${escaped(description)}</p>
    <p role="status">${hasFailed ? 'The payment failed. You can try again.' : STATES[status]}</p>
    ${status === 'created' ? `<form method="post">${buttons.join('')}</form>` : ''}</main></html>`;
}

async function showPage(
  gateway: TestGateway,
  request: IncomingMessage,
  id: string,
): Promise<string> {
  const form = new URLSearchParams((await readBody(request, MAX_BYTES)).toString());
  const ending = form.get('ending') ?? '';
  const pays = Object.hasOwn(ENDINGS, ending) && gateway.link(id).status === 'created';
  if (pays) await gateway.pay(id, ending as Ending);
  return pageOf(gateway.link(id), pays && ending === 'fail');
}

export async function answerGateway(
  gateway: TestGateway,
  request: IncomingMessage,
  url: URL,
): Promise<HttpReply> {
  if (url.pathname.startsWith(PAGE_PATH)) {
    const body = await showPage(gateway, request, url.pathname.slice(PAGE_PATH.length));
    return { status: 200, contentType: 'text/html; charset=utf-8', body };
  }
  try {
    return jsonReply(JSON.stringify(await callApi(gateway, request, url)));
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    const answer = { error: { code: 'BAD_REQUEST_ERROR', description: error.message } };
    return jsonReply(JSON.stringify(answer), error.status);
  }
}
