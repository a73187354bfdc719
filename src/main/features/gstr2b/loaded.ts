// The statements and registers that the user has loaded. They are notes of theirs, so a logout ends them.
import { createHash } from 'node:crypto';
import type { LoadedMonth } from '../../../domain/api/gstr2b.ts';
import type { Register, Gstr2bStatement } from '../../../domain/gstr2b/papers.ts';
import type { UserNotes } from '../../platform/storage/notes.ts';

interface Listed {
  digest: string;
  gstin: string;
  /** Null for a register. */
  month: string | null;
}

type NamedRegister = Register & { name: string };

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

export class LoadedFiles {
  readonly #notes: UserNotes;
  readonly #name: string;

  constructor(notes: UserNotes, companyId: string) {
    this.#notes = notes;
    this.#name = `gstr2b/${companyId}`;
  }

  /** In the order of loading. It differs whenever any content does. */
  get list(): Listed[] {
    return (this.#notes.read(this.#name) as Listed[] | null) ?? [];
  }

  /** Newest first. */
  get months(): LoadedMonth[] {
    const months = this.list.flatMap(({ gstin, month }) => (month ? { gstin, month } : []));
    const distinct = new Map(months.map((each) => [`${each.month} ${each.gstin}`, each]));
    return [...distinct].sort(([a], [b]) => (a < b ? 1 : -1)).map(([, each]) => each);
  }

  statementsUpTo({ gstin, month }: LoadedMonth): Gstr2bStatement[] {
    return this.list
      .filter((each) => each.gstin === gstin && each.month !== null && each.month <= month)
      .map(({ digest }) => this.#notes.read(`${this.#name}/${digest}`) as Gstr2bStatement);
  }

  registerOf(gstin: string): NamedRegister | null {
    const listed = this.list.find((each) => each.gstin === gstin && each.month === null);
    return listed ? (this.#notes.read(`${this.#name}/${listed.digest}`) as NamedRegister) : null;
  }

  /** False if it is here already. */
  add(gstin: string, month: string | null, content: Gstr2bStatement | NamedRegister): boolean {
    const [digest, list] = [digestOf([gstin, content]), this.list];
    if (list.some((each) => each.digest === digest)) return false;
    this.#notes.write(`${this.#name}/${digest}`, content);
    this.#notes.write(this.#name, [...list, { digest, gstin, month }]);
    return true;
  }

  remove(gstin: string, month: string | null): void {
    const { list } = this;
    const gone = list.filter((each) => each.gstin === gstin && each.month === month);
    this.#notes.write(
      this.#name,
      list.filter((each) => !gone.includes(each)),
    );
    for (const { digest } of gone) this.#notes.write(`${this.#name}/${digest}`, null);
  }
}
