import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { Refusal } from '../../domain/refusal.ts';
import { commandHost } from '../../main/hosts/command-host.ts';
import { print } from '../output.ts';

/** Typed unseen at a terminal, or piped in. An argument would show in the list of processes. */
async function readPassword(): Promise<string> {
  const input = commandHost().input();
  if (!input.isTTY) return (await text(input)).replace(/^\uFEFF|\r?\n$/g, '');
  process.stderr.write('Password: ');
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const prompt = createInterface({ input, output: nowhere, terminal: true });
  try {
    return await prompt.question('').catch(() => '');
  } finally {
    prompt.close();
    process.stderr.write('\n');
  }
}

export function addLoginCommands(operator: Command): void {
  operator
    .command('login')
    .description("sign in as a marketplace's operator; the sandbox needs no login")
    .argument(
      '<email>',
      "the operator's email address; the password is asked for, or read from standard input",
    )
    .action(async (email: string, _: unknown, command: Command) => {
      const password = await readPassword();
      if (password === '') throw new Refusal('invalid', 'No password was given.');
      const { withOperator } = await import('../marketplace.ts');
      await withOperator(command, async () => print(`Signed in as the operator ${email}.`), {
        email,
        password,
      });
    });

  operator
    .command('logout')
    .description("forget the operator's sign-in")
    .action(async (_: unknown, command: Command) => {
      const { sessionOf, withSource } = await import('../marketplace.ts');
      await withSource(command, async (source, dataDir) => sessionOf(source, dataDir).write(null));
      print('Signed out.');
    });
}
