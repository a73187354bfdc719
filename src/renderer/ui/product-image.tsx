import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { productImageUrl } from '../../domain/product.ts';
import { categoryDrawing } from '../../drawings/index.ts';
import styles from './product-image.module.css';
import { svgUrl } from './svg-url.ts';

export interface Pictured {
  key: string | null;
  categories: string[];
  name: string;
}

interface ProductImageProps {
  product: Pictured;
  /** One of the product's other pictures. */
  src?: string;
  /** Empty by default, as the name usually stands beside the picture. */
  alt?: string;
  /** The side in pixels. Without it the picture is as wide as its container. */
  size?: number;
  className?: string;
}

function Picture({ product, src, alt = '' }: ProductImageProps): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);
  return !src || hasFailed ? (
    <img
      key="stand-in"
      src={svgUrl(categoryDrawing(product.categories, product.name))}
      data-stand-in
      alt={alt}
      draggable={false}
    />
  ) : (
    <img
      src={window.wholesale.pictureAddress(src)}
      alt={alt}
      loading="lazy"
      decoding="async"
      draggable={false}
      onError={() => setHasFailed(true)}
    />
  );
}

/** A square picture. Where the product has none, or it cannot be had, its category's drawing. */
export function ProductImage({
  product,
  src = product.key ? productImageUrl(product.key) : undefined,
  alt,
  size,
  className,
}: ProductImageProps): ReactNode {
  return (
    <span className={clsx(styles.frame, className)} style={{ width: size }}>
      <Picture key={src} product={product} src={src} alt={alt} />
    </span>
  );
}
