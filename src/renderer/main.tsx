import './app/zod-without-eval.ts';
import './ui/base.css';
import './app/head-start.ts';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { queryClient } from './app/desk.ts';
import { followDesk } from './app/desk-events.ts';
import { firstScreenLoaded, readFirstScreen } from './app/first-screen.ts';
import { LiveRouter } from './app/redirect.tsx';
import { preloadScreens, router } from './app/router.tsx';
// In the first file, as nearly every start shows it.
import './home/home-page.tsx';
import { MarketplaceGate } from './marketplace/marketplace-gate.tsx';
import { FirstFrameProvider } from './ui/first-frame.tsx';

followDesk((route) => void router.navigate(route));

function start(): void {
  const answered = readFirstScreen();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <MarketplaceGate>
          <FirstFrameProvider answered={answered}>
            <LiveRouter value={router}>
              <RouterProvider router={router} />
            </LiveRouter>
          </FirstFrameProvider>
        </MarketplaceGate>
      </QueryClientProvider>
    </StrictMode>,
  );
  // Safari has no idle callback.
  void answered.then(() => window.requestIdleCallback?.(preloadScreens));
}

// Not awaited: the screens' code imports from this module, and would wait for it.
void firstScreenLoaded().then(start);
