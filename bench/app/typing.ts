import { setTimeout as sleep } from 'node:timers/promises';
import type { JSHandle, Locator } from '@playwright/test';
import { seededDice } from '../../src/sandbox/samples/dice.ts';
import { sampleProducts } from '../../src/sandbox/samples/index.ts';

/** Milliseconds from one key to the next, which average 50 words a minute. */
const KEY_GAP = { least: 100, most: 400 };
const KEY_DOWN = 70;

/** Only what is on the keyboard makes key events. */
const isTypable = ({ productName, brand }: (typeof products)[number]): boolean =>
  /^[ -~]+$/.test(productName + brand);
const products = [...sampleProducts(3_000)];
const samples = products.filter((product, index) => index % 37 === 0 && isTypable(product));

/** Names, codes and misspellings, each different so that no answer comes from a cache. */
export const queries = samples.map(({ productName, productId }, index) => {
  const words = productName.toLowerCase().split(/[\s,]+/);
  const phrase = words.slice(-4, -1).join(' ');
  const kinds = [
    phrase,
    words.slice(0, 2).join(' '),
    productId,
    phrase.slice(0, 3) + phrase.slice(4),
  ];
  return kinds[index % kinds.length]!;
});

export const brands = [
  ...new Set([...samples, ...products.filter(isTypable)].flatMap(({ brand }) => brand ?? [])),
];

/**
 * Times each key in the box, from its own timestamp to the end of the first frame that shows an
 * answer to it. The times stay in the page, as fetching one would take time from the next.
 */
function watchKeys(box: Locator): Promise<JSHandle<Promise<number>[]>> {
  return box.evaluateHandle((input: HTMLInputElement) => {
    const times: Promise<number>[] = [];
    const typed = new Set<string>();
    let pressedAt = 0;

    const isAnswered = (): boolean =>
      !document.querySelector('[aria-busy=true]') &&
      (input.role === 'combobox' ||
        input.value === '' ||
        // The brand filter's chip is drawn with its results.
        !!document.querySelector(`[aria-label$="Brand: ${CSS.escape(input.value)}"]`));

    async function timeUntilPainted(start: number): Promise<number> {
      do await new Promise(requestAnimationFrame);
      while (!isAnswered());
      return scheduler.postTask(() => performance.now() - start, { priority: 'user-blocking' });
    }

    input.addEventListener('keydown', (key) => (pressedAt = key.timeStamp));
    input.addEventListener('input', () => {
      // The window remembers the answer to a text that it has seen.
      const text = input.value.trim();
      if (text !== '' && !typed.has(text)) times.push(timeUntilPainted(pressedAt));
      typed.add(text);
    });
    return times;
  });
}

/** Types each text into the box while `goOn` holds, and gives the milliseconds of every key. */
export async function timeTyping(
  box: Locator,
  texts: readonly string[],
  goOn: () => boolean = () => true,
): Promise<number[]> {
  const { keyboard } = box.page();
  const dice = seededDice(1);
  const gap = (): Promise<void> => sleep(dice.between(KEY_GAP.least, KEY_GAP.most));
  await box.click();
  const times = await watchKeys(box);
  for (const text of texts) {
    if (!goOn()) break;
    await box.fill('');
    await gap();
    for (const key of text) {
      if (!goOn()) break;
      // The typist does not wait for the app, so a slow answer holds up the next key too.
      await Promise.all([keyboard.press(key, { delay: KEY_DOWN }), gap()]);
    }
    await times.evaluate(async (all) => void (await Promise.all(all)));
  }
  return times.evaluate((all) => Promise.all(all));
}
