import { Heart, ShoppingCart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WishlistEntry } from '../../domain/api/cart.ts';
import { countOf } from '../../domain/money.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { choiceOf, shownSize } from '../catalogue/choices.ts';
import { CardGrid, CardSkeletons, ProductCard } from '../catalogue/product-card.tsx';
import { useAddToCart } from '../catalogue/use-add-to-cart.ts';
import { MarkBadges, MarksNotice, useMarks } from '../lists/marks.tsx';
import { Button, ButtonLink, Card, EmptyState, Notice, Page, Pagination } from '../ui/index.ts';

const PAGE_SIZE = 48;

function Unlisted({ keys }: { keys: readonly string[] }): ReactNode {
  const save = useDeskAction('wishlist.set');
  // A product that has not been downloaded yet is not one that was withdrawn.
  const complete = useDesk('catalogue.progress').data?.syncedAt != null;
  if (keys.length === 0) return null;
  const saved = countOf(keys.length, 'saved product');
  if (!complete) return <Notice>{saved} will show once the catalogue has downloaded.</Notice>;
  const remove = (): void =>
    keys.forEach((productKey) => save.mutate({ productKey, wished: false }));
  return (
    <Notice
      tone="warning"
      action={
        <Button size="sm" onClick={remove}>
          Remove from the list
        </Button>
      }
    >
      The marketplace no longer offers {saved}.
    </Notice>
  );
}

function Entries({ entries }: { entries: readonly WishlistEntry[] }): ReactNode {
  const marks = useMarks();
  const [asked, setPage] = useState(1);
  const products = entries.flatMap(({ product }) => product ?? []);
  const pageCount = Math.ceil(products.length / PAGE_SIZE);
  const page = Math.min(asked, pageCount);
  if (entries.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={Heart}
          title="Your wishlist is empty"
          action={
            <ButtonLink variant="primary" to={gridRoute()}>
              Browse products
            </ButtonLink>
          }
        >
          Press the heart on a product to keep it here.
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <Unlisted
        keys={entries.filter(({ product }) => !product).map(({ productKey }) => productKey)}
      />
      <MarksNotice keys={products.map(({ key }) => key)} />
      <h2 className="visually-hidden">Products</h2>
      <CardGrid>
        {products.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((product) => (
          <ProductCard
            key={product.key}
            product={product}
            addedMessage={`${product.name} added to cart`}
            mark={<MarkBadges mark={marks.get(product.key)} />}
          />
        ))}
      </CardGrid>
      <Pagination
        page={page}
        pageCount={pageCount}
        onChange={(next) => {
          setPage(next);
          scrollTo(0, 0);
        }}
      />
    </>
  );
}

export function WishlistPage(): ReactNode {
  const wishlist = useDesk('wishlist.get');
  const { add, busy } = useAddToCart();
  const products = (wishlist.data ?? []).flatMap(({ product }) => product ?? []);

  function addAll(): void {
    const items = products.map((product) => ({
      product,
      size: shownSize(product, choiceOf(product.key)),
      quantity: product.minOrderQty,
    }));
    add({ items });
  }

  return (
    <Page
      title="My Wishlist"
      crumbs={[{ label: 'My Wishlist' }]}
      actions={
        products.length > 1 && (
          <Button icon={ShoppingCart} busy={busy} onClick={addAll}>
            Add all to cart
          </Button>
        )
      }
    >
      <Loaded query={wishlist} skeleton={<CardSkeletons count={4} />}>
        {(entries) => <Entries entries={entries} />}
      </Loaded>
    </Page>
  );
}
