import { Compass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router-dom';
import { messageOf } from '../../domain/refusal.ts';
import { Button, ButtonLink, EmptyState, Muted, Page } from '../ui/index.ts';
import { gridRoute } from './paths.ts';

export function NotFoundPage(): ReactNode {
  return (
    <Page>
      <EmptyState
        icon={Compass}
        heading="h1"
        title="Page not found"
        action={
          <>
            <ButtonLink to="/" variant="primary">
              Go to the home page
            </ButtonLink>
            <ButtonLink to={gridRoute()}>Browse all products</ButtonLink>
          </>
        }
      >
        There is no page at this address. The link may be old or mistyped.
      </EmptyState>
    </Page>
  );
}

export function CrashPage(): ReactNode {
  const error = useRouteError();
  return (
    <Page>
      <EmptyState
        icon={TriangleAlert}
        tone="danger"
        heading="h1"
        title="This page ran into a problem"
        action={
          <>
            <Button variant="primary" onClick={() => location.reload()}>
              Try again
            </Button>
            <ButtonLink to="/">Go to the home page</ButtonLink>
          </>
        }
      >
        <p>Your cart, your orders and any changes waiting to be sent are safe on this computer.</p>
        <Muted>{messageOf(error)}</Muted>
      </EmptyState>
    </Page>
  );
}
