import type { Transporter } from 'nodemailer';
import { Refusal } from '../../domain/refusal.ts';

export interface MailServer {
  /** `smtps://USER:PASSWORD@HOST:465`, or `smtp://…:587` for STARTTLS. Asked for at each use. */
  url(): string | Promise<string>;
  /** The address that mail comes from. */
  from: string;
}

export interface Message {
  id: string;
  senderName: string;
  to: { name: string; address: string };
  subject: string;
  text: string;
  link: string;
}

const SECONDS = 1000;

async function connect(address: string): Promise<Transporter> {
  const url = URL.canParse(address) ? new URL(address) : null;
  // The message leaves the address out, as that holds the password.
  if (!url?.hostname || !['smtp:', 'smtps:'].includes(url.protocol))
    throw new Refusal('invalid', 'SMTP_URL is not of the form smtps://USER:PASSWORD@HOST:PORT.');
  const secure = url.protocol === 'smtps:';
  const { createTransport } = await import('nodemailer');
  return createTransport({
    pool: true,
    maxConnections: 1,
    host: url.hostname,
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    requireTLS: url.hostname !== '127.0.0.1',
    ...(url.username && {
      auth: { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) },
    }),
    connectionTimeout: 20 * SECONDS,
    greetingTimeout: 20 * SECONDS,
    socketTimeout: 60 * SECONDS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** One connection for a run of mails, opened for the first of them. */
export class SmtpSession {
  readonly #server: MailServer;
  #transport: Transporter | undefined;

  constructor(server: MailServer) {
    this.#server = server;
  }

  async send({ id, senderName, to, subject, text, link }: Message): Promise<void> {
    const { from } = this.#server;
    this.#transport ??= await connect(await this.#server.url());
    const href = escapeHtml(link);
    await this.#transport.sendMail({
      from: { name: senderName, address: from },
      to,
      subject,
      // The same on each try, so that a mailbox can tell a repeat.
      messageId: `<${id}@${from.split('@').at(-1)}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      text: `${text}\n\nOpen in Wholesale: ${link}\n`,
      html: `<div style="white-space: pre-wrap">${escapeHtml(text)}</div><p>Open in Wholesale: <a href="${href}">${href}</a></p>`,
    });
  }

  close(): void {
    this.#transport?.close();
  }
}

/** Whether the server has refused this mail or its recipient for good, so that a retry is no use. */
export function isRejection(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
}
