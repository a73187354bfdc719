import type { Handlers } from '../../../domain/api/call.ts';
import type { ssoCalls } from '../../../domain/api/sso.ts';
import type { Intent } from '../../../domain/commands/index.ts';
import { readChildren } from '../../../marketplace/schemas.ts';
import { readSso, SSO_PROVIDERS, ssoPath, tieRecord } from '../../../marketplace/sso-record.ts';
import { requireOperator } from '../capacities/capacities.ts';
import { requireCompany } from '../company/read-company.ts';
import type { Feature } from '../feature.ts';
import { directorySignIn, endSignInsThatLapse, SSO_WATCH, ssoOf } from './sign-in-end.ts';

export const sso: Feature<Handlers<typeof ssoCalls>> = {
  watches: [SSO_WATCH],
  open(desk) {
    const { link, sync, events } = desk;
    endSignInsThatLapse(desk);
    // Nothing here waits in the outbox: whoever changes who gets in must know at once that it holds.
    async function send({ name, input }: Intent): Promise<void> {
      await (await link.reach()).office.run(name, input);
      await sync.catchUp();
      events.changed('console');
    }
    const ofCompany = <Input>(input: Input): Input & { companyId: string } => ({
      ...input,
      companyId: requireCompany(desk, 'manageMembers').id,
    });
    return {
      'sso.get': () => ssoOf(desk),
      'sso.signIn': () => directorySignIn(desk),
      'sso.proveDomain': (input) => send({ name: 'sso.proveDomain', input: ofCompany(input) }),
      'sso.removeDomain': (input) => send({ name: 'sso.removeDomain', input: ofCompany(input) }),
      'sso.setRules': (input) => send({ name: 'sso.setRules', input: ofCompany(input) }),
      async 'sso.providers'() {
        requireOperator(desk);
        const { rest } = await link.reach();
        const ties = readChildren(tieRecord, await rest.get(SSO_PROVIDERS));
        return Promise.all(
          ties.map(async (tie) => {
            const settings = readSso(await rest.get(ssoPath(tie.companyId)));
            return {
              ...tie,
              domains: settings?.domains ?? [],
              isRequired: settings?.isRequired ?? false,
            };
          }),
        );
      },
      'sso.tie': (input) => send({ name: 'operator.tieProvider', input }),
      'sso.untie': (input) => send({ name: 'operator.untieProvider', input }),
    };
  },
};
