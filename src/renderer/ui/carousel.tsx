import clsx from 'clsx';
import useEmblaCarousel from 'embla-carousel-react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './button.tsx';
import styles from './carousel.module.css';
import { useNarrow } from './use-narrow.ts';

/** Items this far beyond either edge are drawn too, ready to slide in. */
const SPARE = 2;

interface CarouselProps {
  label: string;
  /** A narrow window always shows one. */
  perView: number;
  /** Goes round, instead of stopping at the ends. */
  wrap?: boolean;
  /** Buttons and dots over the slide, for banners. */
  overlay?: boolean;
  children: ReactElement[];
}

/** Moves one item at a time. Items out of view are inert, so Tab and screen readers skip them. */
export function Carousel({
  label,
  perView: widePerView,
  wrap = false,
  overlay,
  children,
}: CarouselProps): ReactNode {
  const perView = useNarrow() ? 1 : widePerView;
  const count = children.length;
  const moves = count > perView;
  const [viewport, embla] = useEmblaCarousel({
    align: 'start',
    loop: wrap && moves,
    watchDrag: moves,
    watchFocus: false,
    duration: 18,
  });
  const [first, setFirst] = useState(0);

  useEffect(() => {
    if (!embla) return;
    const follow = (): void => setFirst(embla.selectedScrollSnap());
    embla.on('select', follow).on('reInit', follow);
    return () => void embla.off('select', follow).off('reInit', follow);
  }, [embla]);

  // Embla does not loop a short row, so its ends are joined here.
  const previous = (): void =>
    embla?.canScrollPrev() ? embla.scrollPrev() : embla?.scrollTo(count - perView);
  const next = (): void => (embla?.canScrollNext() ? embla.scrollNext() : embla?.scrollTo(0));

  return (
    <div
      role="group"
      aria-roledescription="carousel"
      aria-label={label}
      className={clsx(styles.carousel, overlay && styles.overlay)}
      style={{ '--per-view': perView } as CSSProperties}
    >
      <div ref={viewport} className={styles.viewport}>
        <div className={styles.track}>
          {children.map((child, index) => {
            const place = (index - first + count) % count;
            const isNear = place < perView + SPARE || place >= count - SPARE;
            return (
              <div key={child.key} className={styles.slide} inert={place >= perView}>
                {isNear && child}
              </div>
            );
          })}
        </div>
      </div>
      {moves && (
        <div className={styles.controls}>
          <IconButton
            label={`Previous in ${label}`}
            icon={ChevronLeft}
            variant="secondary"
            size="sm"
            className={styles.previous}
            disabled={!wrap && first === 0}
            onClick={previous}
          />
          {overlay &&
            children.map((child, index) => (
              <button
                key={child.key}
                type="button"
                className={styles.dot}
                aria-label={`Show ${index + 1} of ${count}`}
                aria-current={index === first}
                onClick={() => embla?.scrollTo(index)}
              />
            ))}
          <IconButton
            label={`Next in ${label}`}
            icon={ChevronRight}
            variant="secondary"
            size="sm"
            className={styles.next}
            disabled={!wrap && first >= count - perView}
            onClick={next}
          />
        </div>
      )}
    </div>
  );
}
