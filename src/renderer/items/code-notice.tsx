import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDesk } from '../app/desk.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { Notice } from '../ui/index.ts';

/** Above a search for one of the company's own codes. */
export function CodeNotice({ code }: { code: string }): ReactNode {
  const item = useDesk('items.withCode', { code }, { enabled: code !== '' }).data;
  if (!item) return null;
  const { text, product, name } = item;
  return (
    <Notice tone={product ? 'brand' : 'warning'}>
      {text} is your company's code for{' '}
      {product ? (
        <Link to={productDetailsRoute(product)}>{product.name}</Link>
      ) : (
        `${name}, which is no longer listed`
      )}
      .
    </Notice>
  );
}
