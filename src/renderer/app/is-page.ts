import { matchPath } from 'react-router-dom';
import { appRoutes } from './routes.ts';

export function isPage(link: string): boolean {
  const [address = ''] = link.split(/[?#]/);
  return appRoutes.some(({ path }) => matchPath(path, address) !== null);
}
