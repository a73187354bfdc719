import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { TiedProvider } from '../../domain/api/sso.ts';
import { Refusal } from '../../domain/refusal.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import { CompanyFields } from '../console/find/company-fields.tsx';
import {
  askToConfirm,
  Button,
  Card,
  Dialog,
  DialogActions,
  EmptyState,
  Page,
  Row,
  Table,
  TextField,
  toast,
} from '../ui/index.ts';

function TieDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { named: '', company: '', provider: '' } });
  async function tie({ company, provider }: { company: string; provider: string }): Promise<void> {
    if (!company) throw new Refusal('invalid', 'Choose a company.', 'company');
    await callDesk('sso.tie', { companyId: company, provider });
    onClose();
  }
  return (
    <Dialog
      title="Tie a provider"
      description="Add it in Firebase’s console first. It replaces any that the company has."
      onClose={onClose}
    >
      <Form form={form} onSubmit={tie}>
        <CompanyFields />
        <TextField
          label="Provider ID"
          hint="As Firebase shows it, such as oidc.example."
          error={form.formState.errors.provider}
          {...form.register('provider')}
        />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
            Tie
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

function ProviderRow({
  provider,
  companyId,
  companyName,
  domains,
  isRequired,
}: TiedProvider): ReactNode {
  const tie = useDeskAction('sso.tie', {
    onDone: () => toast.success('Single sign-on is not required there now.'),
  });
  const untie = useDeskAction('sso.untie');
  async function lift(): Promise<void> {
    const title = `Let ${companyName} log in without its directory?`;
    const body = 'For a company that is locked out. Make sure that it is their admin who asks.';
    if (await askToConfirm({ title, body, confirmLabel: 'Stop requiring it' }))
      tie.mutate({ companyId, provider });
  }
  async function end(): Promise<void> {
    const title = `Untie ${provider}?`;
    const body = `Whoever signed in through it is logged out, and ${companyName} loses its domains.`;
    if (await askToConfirm({ title, body, confirmLabel: 'Untie', danger: true }))
      untie.mutate({ companyId });
  }
  return (
    <tr>
      <td>{companyName}</td>
      <td>{provider}</td>
      <td>{domains.join(', ') || 'None yet'}</td>
      <td>{isRequired ? 'Required' : 'Optional'}</td>
      <td>
        <Row justify="end">
          {isRequired && (
            <Button size="sm" busy={tie.isPending} onClick={() => void lift()}>
              Stop requiring it
            </Button>
          )}
          <Button size="sm" busy={untie.isPending} onClick={() => void end()}>
            Untie
          </Button>
        </Row>
      </td>
    </tr>
  );
}

export function ProvidersPage(): ReactNode {
  const [tying, setTying] = useState(false);
  return (
    <Page
      title="Company directories"
      description="Each OpenID Connect provider in Firebase signs in the people of one company."
      actions={
        <Button variant="primary" onClick={() => setTying(true)}>
          Tie a provider
        </Button>
      }
    >
      <Loaded query={useDesk('sso.providers')}>
        {(ties) => (
          <Card>
            {ties.length === 0 ? (
              <EmptyState icon={KeyRound} title="No company has single sign-on">
                Add a company’s directory as a provider in Firebase, then tie it to the company.
              </EmptyState>
            ) : (
              <Table label="Providers">
                <thead>
                  <tr>
                    <th>Company</th>
                    <th>Provider</th>
                    <th>Proved domains</th>
                    <th>Single sign-on</th>
                    <th>
                      <span className="visually-hidden">Actions</span>
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {ties.map((tie) => (
                    <ProviderRow key={tie.provider} {...tie} />
                  ))}
                </tbody>
              </Table>
            )}
          </Card>
        )}
      </Loaded>
      {tying && <TieDialog onClose={() => setTying(false)} />}
    </Page>
  );
}
