import { ArrowRight, Pencil, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { joinAddress } from '../../domain/address.ts';
import type { Profile } from '../../domain/api/account.ts';
import { chooseBillTo } from '../../domain/billing.ts';
import type { CartTotals } from '../../domain/cart.ts';
import type { Company, Site } from '../../domain/company.ts';
import { formatMobile } from '../../domain/identifiers.ts';
import { pushKey } from '../../domain/ids.ts';
import { siteValues, USUAL_SITES } from '../addresses/site-values.ts';
import { callDesk, refresh } from '../app/desk.ts';
import { Button, ButtonLink, Panel, RadioCard, RadioCards } from '../ui/index.ts';
import { BillToPanel } from './bill-to-panel.tsx';
import { CartSummary } from './cart-summary.tsx';
import { Columns } from './columns.tsx';
import { useDraft } from './draft.ts';
import { focusHeading } from './focus-heading.ts';
import { SiteForm } from './site-form.tsx';
import { stepRoute } from './steps.ts';

const NO_CHOICE = 'Please select Address Type (Primary or Secondary)!';

function siteLabel(id: string, site: Site | undefined): string {
  const usual = USUAL_SITES.find((each) => each.id === id)?.name;
  if (!usual || !site) return usual ?? site?.name ?? 'New site';
  return usual.startsWith(site.name) ? usual : `${usual}: ${site.name}`;
}

function siteDescription(site: Site): string {
  if (site.address.street === '') return 'Not entered yet';
  return `${joinAddress(site.address)} · ${site.receiver}, ${formatMobile(site.phone)}`;
}

interface ShippingStepProps {
  cart: CartTotals;
  company: Company;
  profile: Profile | null;
}

export function ShippingStep({ cart, company, profile }: ShippingStepProps): ReactNode {
  const navigate = useNavigate();
  const formId = useId();
  const [draft, change] = useDraft();
  const [unchosen, setUnchosen] = useState(false);
  const saved = (id: string | null) => company.sites.find((site) => site.id === id);
  const typedIds = Object.keys(draft.typedSites).filter((id) => draft.typedSites[id]);
  const known = [...USUAL_SITES, ...company.sites].map(({ id }) => id);
  const ids = new Set([...known, ...typedIds]);
  const chosen =
    draft.siteId && ids.has(draft.siteId) ? draft.siteId : (company.sites[0]?.id ?? null);
  const editing = chosen !== null && (!saved(chosen) || typedIds.includes(chosen));
  const billToOpen = !chooseBillTo(company, { siteId: chosen, gstin: draft.gstin });

  const keepTyped = (id: string, site: Site | undefined): void =>
    change({ siteId: id, typedSites: { ...draft.typedSites, [id]: site } });
  const edit = (id: string): void => keepTyped(id, siteValues(id, company, profile));

  /** One that was begun earlier is taken up again. */
  function addSite(): void {
    const begun = typedIds.find((id) => !known.includes(id));
    if (begun) change({ siteId: begun });
    else edit(pushKey());
  }

  function proceed(): void {
    if (chosen === null || billToOpen) return setUnchosen(true);
    change({ siteId: chosen });
    void navigate(stepRoute('payment'));
  }

  async function saveAndProceed(site: Site): Promise<void> {
    await callDesk('company.saveSite', site);
    await refresh(['company']);
    keepTyped(site.id, undefined);
    if (billToOpen) setUnchosen(true);
    else await navigate(stepRoute('payment'));
  }

  return (
    <Columns
      ref={focusHeading}
      side={
        <CartSummary cart={cart}>
          <Button
            variant="primary"
            size="lg"
            {...(editing ? { type: 'submit', form: formId } : { onClick: proceed })}
          >
            Save &amp; Proceed <ArrowRight size={16} />
          </Button>
          <ButtonLink to={stepRoute('cart')}>Previous</ButtonLink>
        </CartSummary>
      }
    >
      <Panel
        title="Deliver to"
        actions={
          <Button size="sm" icon={Plus} onClick={addSite}>
            Another site
          </Button>
        }
      >
        <RadioCards
          legend="Address type"
          hideLegend
          error={unchosen && chosen === null ? NO_CHOICE : null}
        >
          {[...ids].map((id) => (
            <RadioCard
              key={id}
              name="site"
              label={siteLabel(id, saved(id))}
              description={
                id === chosen && editing
                  ? undefined
                  : siteDescription(siteValues(id, company, profile))
              }
              checked={id === chosen}
              onChange={() => change({ siteId: id, gstin: null })}
            >
              {id === chosen &&
                (editing ? (
                  <SiteForm
                    id={formId}
                    values={draft.typedSites[id] ?? siteValues(id, company, profile)}
                    onType={(site) => keepTyped(id, site)}
                    onSubmit={saveAndProceed}
                    onCancel={
                      saved(id) || !known.includes(id) ? () => keepTyped(id, undefined) : null
                    }
                  />
                ) : (
                  <Button size="sm" icon={Pencil} onClick={() => edit(id)}>
                    Edit this address
                  </Button>
                ))}
            </RadioCard>
          ))}
        </RadioCards>
      </Panel>
      <BillToPanel company={company} siteId={chosen} insist={unchosen} />
    </Columns>
  );
}
