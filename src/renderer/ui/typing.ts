// What can wait does so while the user types, so that each key is answered at once.

import { useEffect, useState } from 'react';
import { afterPaint } from './first-frame.tsx';

/** Holds work back from a key until no other has followed for `length` milliseconds. */
class Pause {
  readonly #length: number;
  readonly #waiting: (() => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(length: number) {
    this.#length = length;
  }

  get isAwaited(): boolean {
    return this.#timer !== undefined;
  }

  restart(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.end(), this.#length);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const work of this.#waiting.splice(0)) work();
  }

  after(work: () => void): void {
    if (this.isAwaited) this.#waiting.push(work);
    else work();
  }
}

/** For what is in sight. A key that came while pictures were being drawn would wait for them. */
const short = new Pause(500);
/** For the rest. Even a slow typist's next key comes sooner. */
const long = new Pause(1000);

function onInput(event: Event): void {
  // A tick or a choice is an `input` too, of a plainer class.
  if (event instanceof InputEvent) for (const pause of [short, long]) pause.restart();
}

function stopTyping(): void {
  for (const pause of [short, long]) pause.end();
}

addEventListener('input', onInput, true);
for (const end of ['focusout', 'submit']) addEventListener(end, stopTyping, true);
addEventListener('scroll', stopTyping);

export function isTyping(): boolean {
  return long.isAwaited;
}

/** Runs `work` at once, or when the user stops typing, leaves the field or scrolls the page. */
export function whenNotTyping(work: () => void): void {
  long.after(work);
}

/** True for a component that a key brought up, until the next key is late. */
export function useIsPassing(): boolean {
  const [isPassing, setIsPassing] = useState(short.isAwaited);
  useEffect(() => {
    if (isPassing) short.after(() => setIsPassing(false));
  }, [isPassing]);
  return isPassing;
}

/** `value`, but one frame late while the user types, so that a key's results are painted first. */
export function useFrameLate<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => afterPaint(() => setPainted(value)), [value]);
  return isTyping() ? painted : value;
}
