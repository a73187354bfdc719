// A desk in a process of its own, to be killed or given a wrong clock. It orders one piece of a
// product again and again, and prints each checkout's id once the buyer would be told that it is saved.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CallName, Input, Output } from '../../src/domain/api/index.ts';

const { dataDir, address, productKey, checkouts, clockShift = 0 } = JSON.parse(process.argv[2]!);

const RealDate = Date;
globalThis.Date = class extends RealDate {
  constructor(...parts: [number?]) {
    super(...((parts.length > 0 ? parts : [Date.now()]) as [number]));
  }
  static override now() {
    return RealDate.now() + clockShift;
  }
} as DateConstructor;

const { openDesk } = await import('../../src/main/desk.ts');
const { fileVault } = await import('../../src/main/hosts/file-vault.ts');
const quiet = () => {};
const desk = openDesk({
  dataDir,
  marketplace: { id: 'sandbox', sandbox: true, locate: async () => address },
  host: {
    log: { info: quiet, warn: quiet, error: console.error },
    vault: fileVault(dataDir),
    openExternal: async () => {},
  },
});

async function call<Name extends CallName>(name: Name, input?: Input<Name>) {
  const result = await desk.call(name, input);
  if (!result.ok) throw new Error(result.error.message);
  return result.value as Output<Name>;
}

while ((await call('app.status')).connection !== 'online') await sleep(10);
for (let done = 0; done < checkouts; done++) {
  await call('cart.setQuantity', { productKey, size: null, quantity: 1 });
  const { checkoutId, payable } = await call('checkout.price', { siteId: 'primary' });
  await call('checkout.place', {
    checkoutId,
    siteId: 'primary',
    expectedPayable: payable,
    payment: { method: 'cod' },
  });
  console.log(checkoutId);
}
while ((await call('app.status')).waiting > 0) await sleep(10);
await desk.close();
process.exit(0);
