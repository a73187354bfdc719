import type { DeskEvent, Topic } from '../../domain/api/call.ts';

type Listener = (event: DeskEvent) => void;

/** Tells windows what changed. Changes made in one turn of the event loop go out as one event. */
export class Events {
  readonly #listeners = new Set<Listener>();
  readonly #changed = new Set<Topic>();

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(...topics: readonly Topic[]): void {
    if (this.#changed.size === 0 && topics.length > 0) setImmediate(() => this.#flush());
    for (const topic of topics) this.#changed.add(topic);
  }

  emit(event: DeskEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Tells of the last changes now, since a turn later the listeners would find the desk closed. */
  close(): void {
    this.#flush();
    this.#listeners.clear();
  }

  #flush(): void {
    if (this.#changed.size === 0) return;
    const topics = [...this.#changed];
    this.#changed.clear();
    this.emit({ type: 'changed', topics });
  }
}
