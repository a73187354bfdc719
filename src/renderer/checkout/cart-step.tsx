import { useMutation } from '@tanstack/react-query';
import { ArrowRight, Search, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CartItem } from '../../domain/api/cart.ts';
import type { CartTotals } from '../../domain/cart.ts';
import { LIMITS } from '../../domain/limits.ts';
import { countOf, sumOf } from '../../domain/money.ts';
import { priceFor } from '../../domain/prices.ts';
import { NEW_INDENT_ROUTE } from '../../domain/routes.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { useMay } from '../app/pages.ts';
import { BestBasketButton } from '../basket/best-basket.tsx';
import { replaceInCart } from '../basket/replace.ts';
import { QuotationButton } from '../documents/document-buttons.tsx';
import { SaveToListButton } from '../lists/save-to-list.tsx';
import { AskButton } from '../quotes/ask-button.tsx';
import {
  askToConfirm,
  Button,
  EmptyState,
  Notice,
  Panel,
  TextField,
  toast,
  waitForQuantities,
} from '../ui/index.ts';
import { CartLines } from './cart-lines.tsx';
import { CartSummary } from './cart-summary.tsx';
import { Columns } from './columns.tsx';
import { focusHeading } from './focus-heading.ts';
import { stepRoute } from './steps.ts';

/** A cart with more lines than this gets a box to find one. */
const SHORT_CART = 8;

async function listedItems(): Promise<CartItem[]> {
  const { lines } = await callDesk('cart.get');
  return lines.flatMap(({ productKey, size, quantity, product }) =>
    product ? { productKey, size, quantity } : [],
  );
}

/** Agrees only to the prices that the screen's totals are at. */
async function acceptPrices(shown: CartTotals): Promise<void> {
  const { lines } = await callDesk('cart.get');
  const prices = Object.fromEntries(
    lines.flatMap(({ productKey, product, inAll, previousPrice }) =>
      product && previousPrice !== null ? [[productKey, priceFor(product, inAll).unitPrice]] : [],
    ),
  );
  if (sumOf(Object.values(prices), (price) => price) !== shown.repricedSum)
    throw new Error('Prices have changed again. Check them first.');
  await callDesk('cart.acceptPrices', { prices });
}

function PriceChangeNotice({ cart }: { cart: CartTotals }): ReactNode {
  const accept = useMutation({
    mutationFn: acceptPrices,
    onError: (error) => toast.error(error.message),
  });
  const count = cart.repricedCount;
  if (count === 0) return null;
  return (
    <Notice
      tone="warning"
      title={`The price of ${countOf(count, 'product')} has changed`}
      action={
        <Button size="sm" busy={accept.isPending} onClick={() => accept.mutate(cart)}>
          Accept new prices
        </Button>
      }
    >
      The total is at today's prices.
    </Notice>
  );
}

export function CartStep({ cart }: { cart: CartTotals }): ReactNode {
  const navigate = useNavigate();
  const clear = useDeskAction('cart.clear');
  const buys = useMay('seeSpend');
  const isTeam = useDesk('company.get').data?.isTeam;
  const [text, setText] = useState('');
  const long = cart.lineCount > SHORT_CART;
  const problems = cart.problemCount;
  const [attentionOnly, setAttentionOnly] = useState(false);
  const canNarrow = long && problems + cart.repricedCount > 0;
  const narrowed = canNarrow && attentionOnly;

  async function emptyCart(): Promise<void> {
    const title = `Remove ${countOf(cart.lineCount, 'line')} from the cart?`;
    if (await askToConfirm({ title, confirmLabel: 'Empty cart', danger: true })) clear.mutate();
  }

  return (
    <Columns
      ref={focusHeading}
      sideFirst
      side={
        <CartSummary cart={cart}>
          {buys && (
            <Button
              variant="primary"
              size="lg"
              disabled={problems > 0}
              onClickCapture={waitForQuantities}
              onClick={() => void navigate(stepRoute('shipping'))}
            >
              Proceed to Address <ArrowRight size={16} />
            </Button>
          )}
          {isTeam && (
            <Button
              {...(!buys && { variant: 'primary', size: 'lg' })}
              onClickCapture={waitForQuantities}
              onClick={() => void navigate(NEW_INDENT_ROUTE)}
            >
              Raise an indent
            </Button>
          )}
          <AskButton source={{ from: 'cart' }} onClickCapture={waitForQuantities} />
          <BestBasketButton replace={replaceInCart} />
          {buys && <QuotationButton disabled={problems > 0} />}
        </CartSummary>
      }
    >
      {problems > 0 && (
        <Notice tone="danger" title={`${countOf(problems, 'line')} cannot be ordered`}>
          {buys
            ? 'Change or remove what is marked below to go on.'
            : 'You can still ask for them. A buyer may choose something else.'}
        </Notice>
      )}
      <PriceChangeNotice cart={cart} />
      <Panel
        flush
        title={`Your cart: ${countOf(cart.productCount, 'product')}`}
        actions={
          <>
            {canNarrow && (
              <Button size="sm" onClick={() => setAttentionOnly(!narrowed)}>
                {narrowed ? 'Show all lines' : 'Show only marked lines'}
              </Button>
            )}
            {long && (
              <TextField
                label="Find in cart"
                hideLabel
                type="search"
                placeholder="Find in cart"
                leading={<Search size={16} />}
                maxLength={LIMITS.query}
                value={text}
                onChange={(event) => setText(event.target.value)}
              />
            )}
            <SaveToListButton size="sm" items={listedItems}>
              Save as list
            </SaveToListButton>
            <Button size="sm" variant="ghost" onClick={() => void emptyCart()}>
              Empty cart
            </Button>
          </>
        }
      >
        <CartLines
          text={long ? text : ''}
          markedOnly={narrowed}
          empty={
            <EmptyState
              icon={SearchX}
              heading="h3"
              title="No line matches"
              action={<Button onClick={() => setText('')}>Clear the search</Button>}
            />
          }
        />
      </Panel>
    </Columns>
  );
}
