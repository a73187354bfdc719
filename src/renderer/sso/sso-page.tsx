import { zodResolver } from '@hookform/resolvers/zod';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { countOf } from '../../domain/money.ts';
import { may, ROLE_LABELS } from '../../domain/roles.ts';
import {
  checkNotLockedOut,
  domainOf,
  isAtDomains,
  SIGN_IN_SPANS,
  ssoRulesSchema,
  type Sso,
  type SsoRules,
} from '../../domain/sso.ts';
import { contactsOf } from '../../domain/team.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import {
  askToConfirm,
  Button,
  ButtonLink,
  Card,
  Checkbox,
  EmptyState,
  FieldRow,
  Notice,
  Page,
  Panel,
  Row,
  Select,
  toast,
} from '../ui/index.ts';
import { DomainsPanel } from './domains-panel.tsx';
import { DirectoryButton } from './sign-in-notices.tsx';

const MOST_NAMED = 10;

function TryFirst({ domains }: Pick<Sso, 'domains'>): ReactNode {
  const email = useDesk('profile.get').data?.email;
  const canTry = email && domains.includes(domainOf(email));
  return (
    <Notice action={canTry && <DirectoryButton email={email} label="Sign in through it" />}>
      You can require single sign-on once you have signed in through it yourself.
      {!canTry && ' That needs your profile’s address to be at one of your domains.'}
    </Notice>
  );
}

async function confirmRequiring({ domains }: Sso): Promise<boolean> {
  const members = (await callDesk('team.get'))?.members ?? [];
  const outside = members
    .filter((member) => !contactsOf(member).some((each) => isAtDomains(each, domains)))
    .map(({ name }) => name);
  const named = outside.slice(0, MOST_NAMED);
  if (outside.length > MOST_NAMED) named.push(`${outside.length - MOST_NAMED} more`);
  const warning =
    outside.length === 0
      ? ''
      : ` The team’s list has no address at a proved domain for ${countOf(outside.length, 'member')}: ${new Intl.ListFormat('en-IN').format(named)}.`;
  return askToConfirm({
    title: 'Require single sign-on?',
    body: `Members who signed in another way are logged out now. Those who are not in your directory cannot come back.${warning}`,
    confirmLabel: 'Require it',
  });
}

function RulesPanel({ sso }: { sso: Sso }): ReactNode {
  const { isRequired, role, hours } = sso;
  const form = useForm({
    resolver: zodResolver(ssoRulesSchema),
    values: { isRequired, role, hours },
  });
  const signIn = useDesk('sso.signIn').data;
  async function save(rules: SsoRules): Promise<void> {
    if (rules.isRequired && !isRequired) {
      checkNotLockedOut({ ...sso, ...rules }, (await callDesk('sso.signIn'))?.email ?? null);
      if (!(await confirmRequiring(sso))) return;
    }
    await callDesk('sso.setRules', rules);
    toast.success('Saved.');
  }
  return (
    <Panel title="Who gets in">
      <Form form={form} onSubmit={save}>
        <FieldRow>
          <Select
            label="Role of a newcomer"
            hint="A role that orders starts with a limit of ₹0. An invitation’s role comes first."
            {...form.register('role')}
          >
            {ssoRulesSchema.shape.role.options.map((each) => (
              <option key={each} value={each}>
                {ROLE_LABELS[each]}
              </option>
            ))}
          </Select>
          <Select
            label="A sign-in lasts"
            hint="Where it is required, somebody disabled in your directory is out within this time."
            {...form.register('hours', { valueAsNumber: true })}
          >
            {Object.entries(SIGN_IN_SPANS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </FieldRow>
        <Checkbox
          label="Require single sign-on: no OTP, password or Google"
          {...form.register('isRequired')}
        />
        {signIn === null && <TryFirst domains={sso.domains} />}
        <Row>
          <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
            Save
          </Button>
        </Row>
      </Form>
    </Panel>
  );
}

export function SsoPage(): ReactNode {
  const company = useDesk('company.get').data;
  const query = useDesk('sso.get');
  return (
    <Page
      title="Single sign-on"
      description="Colleagues sign in with their work account in Entra ID, Google Workspace or Okta."
    >
      <Loaded query={query}>
        {(sso) => {
          if (company && !may(company.role, 'manageMembers'))
            return <Notice>Only an admin sets up single sign-on.</Notice>;
          return company && sso ? (
            <>
              <DomainsPanel companyId={company.id} domains={sso.domains} />
              <RulesPanel sso={sso} />
            </>
          ) : (
            <Card>
              <EmptyState
                icon={KeyRound}
                title="Your directory is not connected"
                action={<ButtonLink to="/tickets">Ask the marketplace</ButtonLink>}
              >
                The marketplace connects it with your IT team. You then prove your domain here, and
                choose who gets in.
              </EmptyState>
            </Card>
          );
        }}
      </Loaded>
    </Page>
  );
}
