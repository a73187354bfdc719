import type { ReactNode } from 'react';
import type { Site } from '../../domain/company.ts';
import { ButtonLink, Notice, Select } from '../ui/index.ts';

interface SiteSelectProps {
  label: string;
  hideLabel?: boolean;
  sites: readonly Site[];
  /** What no choice is called. */
  none?: string;
  value: string;
  error?: string;
  onChange: (siteId: string) => void;
}

export function SiteSelect({
  sites,
  none = 'Choose…',
  onChange,
  ...field
}: SiteSelectProps): ReactNode {
  const isGone = field.value !== '' && !sites.some(({ id }) => id === field.value);
  return (
    <Select {...field} onChange={({ target }) => onChange(target.value)}>
      <option value="">{none}</option>
      {isGone && <option value={field.value}>A deleted site</option>}
      {sites.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

export function NoSiteNotice(): ReactNode {
  return (
    <Notice
      tone="warning"
      action={
        <ButtonLink size="sm" to="/my-address">
          Add a site
        </ButtonLink>
      }
    >
      Sellers quote for delivery to a site, and your company has none yet.
    </Notice>
  );
}
