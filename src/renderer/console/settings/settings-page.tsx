import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Page, Tabs } from '../../ui/index.ts';
import { BannersPanel } from './banners-panel.tsx';
import { CategoriesPanel } from './categories-panel.tsx';
import { SettingsForm } from './settings-form.tsx';

const TABS = [
  { value: 'settings', label: 'Settings' },
  { value: 'categories', label: 'Categories' },
  { value: 'banners', label: 'Banners' },
] as const;

export function MarketplaceSettingsPage(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const tab = TABS.find(({ value }) => value === address.get('tab'))?.value ?? 'settings';
  const settings = useDesk('app.settings');
  return (
    <Page
      title="Marketplace settings"
      description="Everybody sees a change as soon as it is saved."
    >
      <Tabs label="Parts" tabs={TABS} value={tab} onChange={(value) => setAddress({ tab: value })}>
        {/* Hidden and not removed, so that what was typed outlasts a look at another tab. */}
        <div hidden={tab !== 'settings'}>
          <Loaded query={settings}>{(saved) => <SettingsForm saved={saved} />}</Loaded>
        </div>
        {tab === 'categories' && <CategoriesPanel />}
        {tab === 'banners' && <BannersPanel />}
      </Tabs>
    </Page>
  );
}
