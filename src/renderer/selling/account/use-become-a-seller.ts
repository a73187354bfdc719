import { useNavigate } from 'react-router-dom';
import { BECOME_A_SELLER_ROUTE } from '../../../domain/routes.ts';
import { useDesk, useDeskAction } from '../../app/desk.ts';

/** Opens the marketplace's seller site where it has one. Null for a seller or an operator. */
export function useBecomeASeller(): (() => void) | null {
  const navigate = useNavigate();
  const url = useDesk('app.settings').data?.sellerSite;
  const user = useDesk('capacities.get').data;
  const openLink = useDeskAction('app.openLink');
  if (user?.seller || user?.isOperator) return null;
  return () => (url ? openLink.mutate({ url }) : void navigate(BECOME_A_SELLER_ROUTE));
}
