import type { ReactNode } from 'react';
import { createBrowserRouter, type RouteObject } from 'react-router-dom';
import { Shell } from '../shell/shell.tsx';
import { useDepartures } from '../ui/user-store.ts';
import { draftsRead } from './draft-store.ts';
import { CrashPage, NotFoundPage } from './error-pages.tsx';
import { Guard } from './guard.tsx';
import type { AppRoute } from './route.ts';
import { appRoutes } from './routes.ts';

function toRouteObject({ path, load, guarded, inStorefront }: AppRoute): RouteObject {
  const takesUserId = path !== '/' && !path.endsWith('*');
  return {
    path: takesUserId ? `${path}/:userUid?` : path,
    handle: { isWork: guarded && !inStorefront },
    async lazy() {
      const Component = await load();
      // The home page shows no draft.
      if (path !== '/') await draftsRead();
      return { Component };
    },
  };
}

/** Each user gets new components, with nothing that the last one typed or opened. */
function UsersShell(): ReactNode {
  return <Shell key={useDepartures()} />;
}

export const router = createBrowserRouter([
  {
    Component: UsersShell,
    ErrorBoundary: CrashPage,
    children: [
      {
        // A screen that fails, or is still loading, leaves the navbar standing.
        ErrorBoundary: CrashPage,
        HydrateFallback: () => null,
        children: [
          ...appRoutes.filter((route) => !route.guarded).map(toRouteObject),
          {
            Component: Guard,
            children: appRoutes.filter((route) => route.guarded).map(toRouteObject),
          },
          { path: '*', Component: NotFoundPage },
        ],
      },
    ],
  },
]);

/** A load that fails here is reported when the screen is opened. */
export function preloadScreens(): void {
  void Promise.allSettled(appRoutes.filter((route) => route.preload).map((route) => route.load()));
}
