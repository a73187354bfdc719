import { useNavigate } from 'react-router-dom';
import { countOf } from '../../domain/money.ts';
import { NEW_QUOTE_ROUTE } from '../../domain/routes.ts';
import { draftStore } from '../app/draft-store.ts';
import { askToConfirm } from '../ui/index.ts';
import { isBlank, newLine, type TypedAsk } from './typed-ask.ts';

export function blankAsk(): TypedAsk {
  const terms = { siteId: '', costCentre: '', requiredBy: '', answerBy: '', note: '' };
  return { lines: [newLine()], sellers: [], ...terms, attachments: [], leftOut: [] };
}

export const useAskDraft = draftStore('quote-request', blankAsk);

/** Leads to the form, filled with `start`. It asks before it replaces a draft. */
export function useOpenAsk(): (start: Partial<TypedAsk>) => Promise<void> {
  const navigate = useNavigate();
  return async (start) => {
    const held = useAskDraft.getState().lines.filter((line) => !isBlank(line)).length;
    const question = {
      title: `Replace your draft of ${countOf(held, 'line')}?`,
      body: 'You began a request for quotes and have not sent it. It is under Quotes.',
      confirmLabel: 'Replace it',
    };
    if (held > 0 && !(await askToConfirm(question))) return;
    useAskDraft.setState({ ...blankAsk(), ...start });
    await navigate(NEW_QUOTE_ROUTE);
  };
}
