import type { ComponentType } from 'react';

/** A screen. A feature lists its own in its `routes.ts`. */
export interface AppRoute {
  /**
   * Unless it ends in `*`, a path also accepts one more segment: the user id of the web
   * storefront's links, which is ignored. So `/a/:id` must be listed before `/a`.
   */
  path: string;
  load: () => Promise<ComponentType>;
  /** Needs a buyer who is signed in. */
  guarded?: boolean;
  /** Keeps the categories and the footer around it, as every page that is not guarded does. */
  inStorefront?: boolean;
  /** Used so often that it is loaded as soon as the window is idle. */
  preload?: boolean;
}
