import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Banner } from '../../drawings/index.ts';
import { Carousel } from '../ui/carousel.tsx';
import { svgUrl } from '../ui/index.ts';
import styles from './banner-carousel.module.css';

export interface Slide extends Pick<Banner, 'id' | 'title' | 'text' | 'action' | 'background'> {
  eyebrow?: string;
  link: string;
  picture: string | null;
}

export function drawnSlides(
  banners: readonly Banner[],
  linkOf: (banner: Banner) => string,
): Slide[] {
  return banners.map((banner) => ({
    ...banner,
    link: linkOf(banner),
    picture: svgUrl(banner.art),
  }));
}

export function BannerCarousel({ banners }: { banners: readonly Slide[] }): ReactNode {
  return (
    <Carousel label="Banners" perView={1} wrap overlay>
      {banners.map((banner) => (
        <Link
          key={banner.id}
          to={banner.link}
          draggable={false}
          className={styles.banner}
          style={{ background: banner.background }}
        >
          <span className={styles.words}>
            <span className={styles.eyebrow}>{banner.eyebrow}</span>
            <strong className={styles.title}>{banner.title}</strong>
            <span className={styles.text}>{banner.text}</span>
            <span className={styles.action}>
              {banner.action} <ArrowRight size={16} />
            </span>
          </span>
          {banner.picture && (
            <img src={banner.picture} alt="" draggable={false} className={styles.art} />
          )}
        </Link>
      ))}
    </Carousel>
  );
}
