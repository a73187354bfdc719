import { FileText, ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../domain/money.ts';
import { LOGO } from '../../domain/stationery.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Button, ButtonLink, EmptyState, FileButton, Muted, Page, Panel } from '../ui/index.ts';
import styles from './documents.module.css';
import { SeriesPanel } from './series-panel.tsx';
import { WordingPanel } from './wording-panel.tsx';

function LogoPanel({ logo }: { logo: string | null }): ReactNode {
  const save = useDeskAction('documents.saveLogo');
  return (
    <Panel
      title="Logo"
      description={`A PNG or JPEG of up to ${LOGO.bytes / 1024} KB and ${formatCount(LOGO.pixels)} pixels a side.`}
      actions={
        <>
          {logo && <Button onClick={() => save.mutate({ logo: null })}>Remove logo</Button>}
          <FileButton
            icon={ImageUp}
            accept="image/png,image/jpeg"
            maxBytes={LOGO.bytes}
            busy={save.isPending}
            onFile={({ base64 }) => save.mutate({ logo: base64 })}
          >
            {logo ? 'Replace logo' : 'Choose a logo'}
          </FileButton>
        </>
      }
    >
      {logo ? (
        <img className={styles.logo} src={logo} alt="Your company's logo" />
      ) : (
        <Muted>Without one, documents are headed by the company's name alone.</Muted>
      )}
    </Panel>
  );
}

export function DocumentsPage(): ReactNode {
  const company = useDesk('company.get').data;
  return (
    <Page
      title="Documents"
      description="How purchase orders and goods receipts are numbered and printed. A change applies to those made after it."
    >
      <Loaded query={useDesk('documents.settings')}>
        {(settings) =>
          settings ? (
            <>
              <SeriesPanel settings={settings} />
              <LogoPanel logo={settings.logo} />
              {company && <WordingPanel wording={settings} sites={company.sites} />}
            </>
          ) : (
            <EmptyState
              icon={FileText}
              title="Documents belong to a company"
              action={<ButtonLink to="/user-profile">Go to Profile</ButtonLink>}
            >
              Give your business details first.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
