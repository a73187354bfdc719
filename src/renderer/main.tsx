import './app/zod-without-eval.ts';
import './ui/base.css';
import './app/fonts-loaded.ts';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { queryClient } from './app/desk.ts';
import { followDesk } from './app/desk-events.ts';
import { firstScreenLoaded, readFirstScreen } from './app/first-screen.ts';
import { LiveRouter } from './app/live-router.ts';
import { preloadScreens, router } from './app/router.tsx';
import { followUser } from './app/user.ts';
// In the first file, as nearly every start shows it.
import './home/home-page.tsx';
import { MarketplaceGate } from './marketplace/marketplace-gate.tsx';

followUser();
followDesk((route) => void router.navigate(route));
const answered = readFirstScreen();

/** A font's arrival lays the whole page out again, which is better done now than at a key. */
function preloadDevanagari(): void {
  document.fonts.load("1em 'Noto Devanagari'").catch(() => null);
}

function start(): void {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <MarketplaceGate>
          <LiveRouter value={router}>
            <RouterProvider router={router} />
          </LiveRouter>
        </MarketplaceGate>
      </QueryClientProvider>
    </StrictMode>,
  );
  void answered.then(() => {
    // Safari has no idle callback.
    for (const preload of [preloadScreens, preloadDevanagari])
      window.requestIdleCallback?.(preload);
  });
}

// Not awaited: the screens' code imports from this module, and would wait for it.
void firstScreenLoaded().then(start);
