import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InstallationFacts } from '../../domain/api/installation.ts';
import {
  describeSetting,
  MANAGED_SETTINGS,
  SETTING_NAMES,
  type SettingName,
} from '../../domain/managed-settings.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { MarketplacePanel } from '../marketplace/marketplace-panel.tsx';
import { Button, Notice, Page, Panel, saveFile } from '../ui/index.ts';
import { DesktopPanel } from './desktop-panel.tsx';
import { MailPanel } from './mail-panel.tsx';
import { Setting } from './setting.tsx';

function ShoppingPanel(): ReactNode {
  const preferences = useDesk('preferences.get').data;
  const save = useDeskAction('preferences.set');
  return (
    <Panel title="Shopping">
      <Setting
        name="Stay on the page after Add to Cart"
        detail="Otherwise Add to Cart takes you to checkout."
        toggle={{
          checked: preferences?.stayAfterAddToCart ?? false,
          onChange: (stayAfterAddToCart) => save.mutate({ stayAfterAddToCart }),
        }}
      />
    </Panel>
  );
}

/** The managed settings that have no place in another panel. */
function PolicyPanel({ managed, policyWarnings, desktop }: InstallationFacts): ReactNode {
  const elsewhere: SettingName[] = ['Marketplace', 'DataFolder'];
  if (desktop) elsewhere.push('UpdatesEnabled', 'GpuEnabled');
  const names = SETTING_NAMES.filter((name) => name in managed && !elsewhere.includes(name));
  return (
    <>
      {names.length > 0 && (
        <Panel title="Managed settings">
          {names.map((name) => (
            <Setting
              key={name}
              name={MANAGED_SETTINGS[name].title}
              detail={describeSetting(managed, name)}
              locked
            />
          ))}
        </Panel>
      )}
      {policyWarnings.map((warning) => (
        <Notice key={warning} tone="warning" title="For your IT team">
          {warning}
        </Notice>
      ))}
    </>
  );
}

function AboutPanel({ version, desktop, dataFolder, managed }: InstallationFacts): ReactNode {
  const diagnostics = useDeskAction('installation.diagnostics', { onDone: saveFile });
  return (
    <Panel title="This computer">
      <Setting
        name="Version"
        detail={`Wholesale ${version}${desktop ? '' : ', in your browser'}`}
      />
      <Setting name="Data folder" detail={dataFolder} locked={'DataFolder' in managed} />
      <Setting
        name="Diagnostics"
        detail="One file for your help desk, with the logs and these settings. It holds no password, sign-in token or copy of your orders."
        action={
          <Button icon={Download} busy={diagnostics.isPending} onClick={() => diagnostics.mutate()}>
            Save diagnostics
          </Button>
        }
      />
    </Panel>
  );
}

export function SettingsPage(): ReactNode {
  const installation = useDesk('installation.get');
  const company = useDesk('company.get').data;
  return (
    <Page title="Settings" crumbs={[{ label: 'Settings' }]} width="narrow">
      <Loaded query={installation}>
        {(facts) => (
          <>
            <MarketplacePanel />
            <ShoppingPanel />
            {company && <MailPanel role={company.role} />}
            {facts.desktop && <DesktopPanel desktop={facts.desktop} managed={facts.managed} />}
            <PolicyPanel {...facts} />
            <AboutPanel {...facts} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
