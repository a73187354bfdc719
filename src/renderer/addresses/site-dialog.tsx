import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { chooseBillTo } from '../../domain/billing.ts';
import { siteSchema, type Company, type Site } from '../../domain/company.ts';
import { stateOfGstin } from '../../domain/identifiers.ts';
import { stateName } from '../../domain/states.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { Dialog, Select } from '../ui/index.ts';
import { SiteFields } from './site-fields.tsx';

export function SiteDialog({
  company,
  site,
  onSaved,
  onClose,
}: {
  company: Company;
  site: Site;
  onSaved?: () => void;
  onClose: () => void;
}): ReactNode {
  // A site whose registration is gone starts as a new one does.
  const usual =
    chooseBillTo(company, { siteId: site.id, gstin: null }) ??
    chooseBillTo(company, { siteId: null, gstin: null });
  const form = useForm({
    resolver: zodResolver(siteSchema),
    defaultValues: { ...site, gstin: usual?.gstin ?? null },
  });
  const known = company.sites.some(({ id }) => id === site.id);

  async function save(values: Site): Promise<void> {
    await callDesk('company.saveSite', values);
    toastWhenSent('company.saveSite', `${values.name} saved.`);
    onSaved?.();
    onClose();
  }

  return (
    <Dialog size="lg" title={known ? 'Edit site' : 'Add a site'} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <SiteFields />
        {company.registrations.length > 0 && (
          <Select
            label="Usually billed to"
            error={form.formState.errors.gstin}
            {...form.register('gstin', { setValueAs: (gstin: string | null) => gstin || null })}
          >
            {company.registrations.length > 1 && <option value="">Ask at each checkout</option>}
            {company.registrations.map(({ gstin, legalName }) => (
              <option key={gstin} value={gstin}>
                {gstin}, {stateName(stateOfGstin(gstin))}, {legalName}
              </option>
            ))}
          </Select>
        )}
        <FormActions submit="Save site" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
