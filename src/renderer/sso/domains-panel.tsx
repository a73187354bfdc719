import { zodResolver } from '@hookform/resolvers/zod';
import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { domainField, domainProof } from '../../domain/sso.ts';
import { useSignsInByBrowser } from '../account/browser-wait.tsx';
import { callDesk, useDeskAction } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import {
  askToConfirm,
  Badge,
  Button,
  Dialog,
  DialogActions,
  Facts,
  Muted,
  Notice,
  Panel,
  Row,
  Stack,
  TextField,
} from '../ui/index.ts';

const schema = z.object({ domain: domainField });

function ProofDialog({
  companyId,
  onClose,
}: {
  companyId: string;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ resolver: zodResolver(schema), defaultValues: { domain: '' } });
  const typed = useWatch({ control: form.control, name: 'domain' });
  const proof = domainProof(domainField.safeParse(typed).data ?? 'your-domain', companyId);
  const isReal = useSignsInByBrowser();
  return (
    <Dialog
      title="Prove a domain"
      description="Have your IT team add this record to the domain’s DNS. It stays the same, so you can come back later."
      onClose={onClose}
    >
      <Form form={form} onSubmit={(input) => callDesk('sso.proveDomain', input).then(onClose)}>
        <TextField
          label="Domain"
          error={form.formState.errors.domain}
          {...form.register('domain')}
        />
        <Facts
          facts={[
            { label: 'Type', value: 'TXT' },
            { label: 'Name', value: proof.name },
            { label: 'Value', value: proof.value },
          ]}
        />
        {!isReal && (
          <Notice tone="warning" icon={FlaskConical}>
            The sandbox looks nothing up, and takes the record to be there.
          </Notice>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
            Check the record
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function DomainsPanel({
  companyId,
  domains,
}: {
  companyId: string;
  domains: string[];
}): ReactNode {
  const [proving, setProving] = useState(false);
  const removal = useDeskAction('sso.removeDomain');
  async function remove(domain: string): Promise<void> {
    const body = 'People with an address there can no longer sign in through your directory.';
    const question = { title: `Remove ${domain}?`, body, confirmLabel: 'Remove', danger: true };
    if (await askToConfirm(question)) removal.mutate({ domain });
  }
  return (
    <Panel
      title="Domains"
      description="Your directory signs in only people with an address at these."
      actions={<Button onClick={() => setProving(true)}>Prove a domain</Button>}
    >
      <Stack gap={2}>
        {domains.length === 0 && <Muted>None yet, so nobody can sign in through it.</Muted>}
        {domains.map((domain) => (
          <Row key={domain} justify="space-between">
            <Row>
              {domain} <Badge tone="success">Proved</Badge>
            </Row>
            <Button size="sm" aria-label={`Remove ${domain}`} onClick={() => void remove(domain)}>
              Remove
            </Button>
          </Row>
        ))}
      </Stack>
      {proving && <ProofDialog companyId={companyId} onClose={() => setProving(false)} />}
    </Panel>
  );
}
