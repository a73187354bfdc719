import { useState, type ReactNode } from 'react';
import type { ProductSummary } from '../../domain/product.ts';
import { Select } from '../ui/index.ts';
import styles from './product-card.module.css';

/** The first size until another is chosen. A card that is given another product starts again. */
export function useChosenSize({
  key,
  sizes,
}: ProductSummary): [size: string | null, choose: (size: string) => void] {
  const [choice, setChoice] = useState<{ key: string; size: string } | null>(null);
  const stands = choice?.key === key && sizes.includes(choice.size);
  return [stands ? choice.size : (sizes[0] ?? null), (size) => setChoice({ key, size })];
}

interface SizeSelectProps {
  product: ProductSummary;
  size: string;
  onChange: (size: string) => void;
}

export function SizeSelect({ product, size, onChange }: SizeSelectProps): ReactNode {
  return (
    <Select
      label={`Size of ${product.name}`}
      hideLabel
      className={styles.size}
      value={size}
      onChange={(event) => onChange(event.target.value)}
    >
      {product.sizes.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </Select>
  );
}
