// Stands in for a domain controller behind Squid, and checks NTLMv2 answers (MS-NLMP 3.3.2).
// Chromium cannot read the challenge of Squid's own ntlm_fake_auth.

import { execFileSync } from 'node:child_process';
import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';

/** Unicode, a target, NTLM, always sign, extended security and target information. */
const FLAGS = 0x00888205;

const wide = (text: string) => Buffer.from(text, 'utf16le');
const hmac = (key: Buffer, ...parts: Buffer[]) =>
  createHmac('md5', key).update(Buffer.concat(parts)).digest();

function challengeWith(nonce: Buffer) {
  // The header, then target information that holds only its end mark.
  const message = Buffer.alloc(52);
  message.write('NTLMSSP\0\x02');
  message.writeUInt32LE(48, 16);
  message.writeUInt32LE(FLAGS, 20);
  nonce.copy(message, 24);
  message.set([4, 0, 4, 0, 48], 40);
  return message;
}

function field(message: Buffer, at: number) {
  const start = message.readUInt32LE(at + 4);
  return message.subarray(start, start + message.readUInt16LE(at));
}

/** Writes `program` for Squid to run. It passes each line on to this process. */
export async function startNtlmHelper(program: string, username: string, password: string) {
  const md4 = ['dgst', '-md4', '-provider', 'legacy', '-binary'];
  const hash = execFileSync('openssl', md4, { input: wide(password) });
  const server = createServer((socket) => {
    let nonce = randomBytes(8);
    const lines = createInterface(socket).on('error', () => {});
    lines.on('line', (line) => {
      if (line.startsWith('YR')) {
        nonce = randomBytes(8);
        return socket.write(`TT ${challengeWith(nonce).toString('base64')}\n`);
      }
      const message = Buffer.from(line.slice(3), 'base64');
      const [answer, domain] = [field(message, 20), field(message, 28)];
      const key = hmac(hash, wide(username.toUpperCase()), domain);
      const isRight = hmac(key, nonce, answer.subarray(16)).equals(answer.subarray(0, 16));
      socket.write(isRight ? `AF ${username}\n` : 'NA wrong\n');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const script = `#!/bin/bash
exec 3<>/dev/tcp/127.0.0.1/${(server.address() as AddressInfo).port}
while read -r line; do echo "$line" >&3; read -r line <&3; echo "$line"; done
`;
  writeFileSync(program, script, { mode: 0o755 });
  return server;
}
