import type { Role } from '../../../src/domain/roles.ts';
import { INFORMATION } from '../../../src/renderer/information/paths.ts';
import { expect, newBuyer, type DeskApp } from './fixtures.ts';
import { button, heading, moveTo } from './storefront.ts';

const PASSWORD = 'only-for-this-journey';

export type Colleague = ReturnType<typeof colleague>;

export const colleague = (name: string, role: Role) => ({ ...newBuyer().person, name, role });

/** Colleagues who take turns at one desk. */
export function takingTurns(desk: DeskApp) {
  async function leave() {
    // As the account menu does, or a guarded page would send the next person to log in.
    await moveTo(desk.page, INFORMATION.privacy.path);
    await expect(heading(desk.page)).toHaveText(INFORMATION.privacy.title);
    await desk.allSent();
    await desk.call('account.logout');
  }
  const shown = ({ name }: Pick<Colleague, 'name'>) =>
    button(desk.page, `Account of ${name}`).waitFor();

  async function register(
    person: Colleague,
    business: ReturnType<typeof newBuyer>['business'] | null,
  ) {
    const otp = (await desk.call('account.sendOtp', person)).sandboxCode!;
    const proof = { method: 'otp', otp, password: PASSWORD } as const;
    await desk.call('account.register', { person, business, proof });
    await shown(person);
  }

  return {
    register,
    /** Signs up and takes up their invitation. */
    async join(person: Colleague) {
      await leave();
      await register(person, null);
      const invited = async () => (await desk.call('invitations.get')).received[0];
      await desk.until('the invitation', invited);
      await desk.allSent();
      await desk.call('invitations.accept', { companyId: (await invited())!.companyId });
      await desk.until('the company', async () => (await desk.call('company.get'))?.sites.length);
    },
    async switchTo(person: Pick<Colleague, 'name' | 'email'>, password = PASSWORD) {
      await leave();
      await desk.call('account.login', {
        method: 'password',
        email: person.email,
        password,
      });
      await shown(person);
    },
  };
}
