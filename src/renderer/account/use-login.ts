import { useNavigate } from 'react-router-dom';
import type { Input } from '../../domain/api/index.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { callDesk } from '../app/desk.ts';
import { useLoginRoute } from '../app/session.ts';
import { toast } from '../ui/index.ts';

/** What the login page already knows of someone whom it sends to register. */
export interface KnownContact {
  phone?: string;
  email?: string;
}

/** Logs in, or leads to the register page. Any other refusal is thrown. */
export function useLogin(): (input: Input<'account.login'>, known?: KnownContact) => Promise<void> {
  const navigate = useNavigate();
  const registerRoute = useLoginRoute('/register');
  return async (input, known) => {
    try {
      await callDesk('account.login', input);
      toast.success('Login Successfully.');
    } catch (error) {
      if (!isRefusal(error, 'not-registered')) throw error;
      toast.info(error.message);
      await navigate(registerRoute, { state: known });
    }
  };
}
