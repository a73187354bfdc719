import { useState, type ReactNode } from 'react';
import { PAYEES, type SettingsChange } from '../../../domain/marketplace-setup.ts';
import type { MarketplaceSettings } from '../../../domain/marketplace.ts';
import { useDeskAction } from '../../app/desk.ts';
import {
  askToConfirm,
  Button,
  Notice,
  Panel,
  Row,
  Stack,
  TextArea,
  TextField,
  toast,
} from '../../ui/index.ts';
import styles from './settings.module.css';
import { changesIn, SECTIONS, textOf, type Typed } from './typed-settings.ts';

const HINTS: Typed = {
  sellerSite: 'Become a Seller opens it. Leave it empty for sellers to apply in this app.',
  portalCertificates: 'As PEM, one after another. Without any, no signature is checked.',
  social: 'One a line, as LinkedIn: https://…',
};

function payeeWords({ upi, bank }: SettingsChange): string {
  const said = [
    upi && `UPI payments will go to ${upi.address} (${upi.name}).`,
    upi === null && 'There will be no UPI ID to pay to.',
    bank && `Transfers will go to account ${bank.account} of ${bank.holder}, IFSC ${bank.ifsc}.`,
    bank === null && 'There will be no bank account to pay to.',
  ];
  return said.filter(Boolean).join(' ');
}

export function SettingsForm({ saved }: { saved: MarketplaceSettings }): ReactNode {
  const [typed, setTyped] = useState<Typed>({});
  const save = useDeskAction('setup.saveSettings', {
    onDone: () => toast.success('The settings are saved.'),
  });
  const { changes, problems } = changesIn(saved, typed);
  const isChanged = !changes || Object.keys(changes).length > 0;

  async function submit(): Promise<void> {
    if (!changes || save.isPending) return;
    const confirmsPayee = PAYEES.some((key) => key in changes);
    const question = {
      title: 'Change where buyers pay?',
      body: payeeWords(changes),
      confirmLabel: 'Change the payee',
      danger: true,
    };
    if (confirmsPayee && !(await askToConfirm(question))) return;
    const onSuccess = (): void => setTyped((now) => (now === typed ? {} : now));
    save.mutate({ changes, confirmsPayee }, { onSuccess });
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Stack>
        {Object.entries(SECTIONS).map(([title, fields]) => (
          <Panel key={title} title={title}>
            <div className={styles.fields}>
              {Object.entries(fields).map(([field, label]) => {
                const Field = ['social', 'portalCertificates'].includes(field)
                  ? TextArea
                  : TextField;
                return (
                  <Field
                    key={field}
                    label={label}
                    hint={HINTS[field]}
                    error={problems[field]}
                    value={typed[field] ?? textOf(saved, field)}
                    onChange={({ target }: { target: { value: string } }) =>
                      setTyped({ ...typed, [field]: target.value })
                    }
                  />
                );
              })}
            </div>
          </Panel>
        ))}
        {!changes && <Notice tone="danger">Correct the marked fields to save.</Notice>}
        <Row>
          <Button
            type="submit"
            variant="primary"
            busy={save.isPending}
            disabled={!changes || !isChanged}
          >
            Save settings
          </Button>
          {isChanged && <Button onClick={() => setTyped({})}>Discard changes</Button>}
        </Row>
      </Stack>
    </form>
  );
}
