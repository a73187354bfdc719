import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ROLE_LABELS } from '../../domain/roles.ts';
import { TODAY_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { appPages, isForCapacity, isForRole, isWithin } from '../app/pages.ts';
import { useSession } from '../app/session.ts';
import { ButtonLink, EmptyState, Page } from '../ui/index.ts';

/** The desk holds no data for a page outside the member's role, which would else look empty. */
export function RoleGate({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const company = useDesk('company.get').data;
  const user = useDesk('capacities.get').data;
  const session = useSession();
  const page = appPages.find((each) => isWithin(pathname, each));
  if (!page || !session || !user) return children;
  if (isForCapacity(page, user) && isForRole(page, company)) return children;
  return (
    <Page>
      <EmptyState
        icon={Lock}
        heading="h1"
        title={`${page.label} is not for your role`}
        action={<ButtonLink to={TODAY_ROUTE}>Go to Today</ButtonLink>}
      >
        {company && isForCapacity(page, user)
          ? `Your role is ${ROLE_LABELS[company.role]}. An admin can change it on the Team page.`
          : `It is for ${page.section === 'Selling' ? 'members of a seller account' : "the marketplace's operators"}.`}
      </EmptyState>
    </Page>
  );
}
