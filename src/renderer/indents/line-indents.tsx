import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { sharesOf } from '../../domain/indent-takings.ts';
import { formatCount } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/order.ts';
import { indentRoute } from '../../domain/routes.ts';
import { Muted } from '../ui/index.ts';
import styles from './line-indents.module.css';

/** Whom a line of an order or a request is for. */
export function LineIndents({ line }: { line: OrderLine }): ReactNode {
  return sharesOf(line).map(({ id, number, quantity }, at) => (
    <div key={at}>
      <Muted>
        {formatCount(quantity)} for indent{' '}
        <span className={styles.number}>
          {id === null ? number : <Link to={indentRoute(id)}>{number}</Link>}
        </span>
      </Muted>
    </div>
  ));
}
