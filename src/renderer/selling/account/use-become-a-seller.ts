import { useNavigate } from 'react-router-dom';
import { useDesk, useDeskAction } from '../../app/desk.ts';
import { BECOME_A_SELLER_PATH } from './paths.ts';

/** Opens the marketplace's seller site where it has one. Null for somebody who sells already. */
export function useBecomeASeller(): (() => void) | null {
  const navigate = useNavigate();
  const url = useDesk('app.settings').data?.sellerSite;
  const seller = useDesk('capacities.get').data?.seller;
  const openLink = useDeskAction('app.openLink');
  if (seller) return null;
  return () => (url ? openLink.mutate({ url }) : void navigate(BECOME_A_SELLER_PATH));
}
