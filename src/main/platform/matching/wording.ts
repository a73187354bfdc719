// Reads a line of an indent, or a product's name, into the parts that are compared.
import { isAttached, tokenize, type Token } from '../search/text/tokens.ts';
import { otherSpellings } from '../search/text/word-forms.ts';
import { FILLERS, otherNames, varietyOf, type Variety } from './trade-words.ts';

export interface Part {
  kind: 'word' | 'number' | 'measure' | 'code';
  /** A word's singular, a number as a decimal, or a code's letters and digits. */
  value: string;
  /** As the text has it, folded. */
  written: string;
  /** Whatever means the same, and the part joined to a neighbour. */
  forms: string[];
  /** A measure's unit, and its amount in that dimension's base unit. */
  unit?: string;
  dimension?: string;
  amount?: number;
  /** A code's runs of letters and of digits. */
  pieces?: string[];
  /** It follows "for" or the like, so it tells what the goods go with. */
  inTail: boolean;
}

type Break = 'token' | 'word';

export interface Wording {
  parts: Part[];
  /** Every part's forms. */
  forms: Pick<Set<string>, 'has'>;
  /** All letters and digits, with a mark for each place where a token, or a whole word, begins. */
  compact: string;
  breaks: Pick<Map<number, Break>, 'get'>;
  varieties: Map<Variety, string[]>;
  /** The two numbers of each size such as M10 x 50. */
  sides: [string, string][];
  /** The word that says what the goods are. */
  head: Part | undefined;
}

const SCALES: Record<string, [dimension: string, factor: number]> = {
  cm: ['mm', 10],
  m: ['metres', 1],
  kg: ['g', 1_000],
  ton: ['g', 1_000_000],
  l: ['ml', 1_000],
  kw: ['w', 1_000],
  kv: ['v', 1_000],
  tb: ['gb', 1_000],
  mah: ['ah', 0.001],
  pack: ['pc', 1],
};
const TAIL_STARTS = new Set(['for', 'with', 'without', 'fits', 'compatible']);
const SHORTEST_CODE = 4;

const bare = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
const isSign = ({ value }: Token): boolean => value === 'x';

/** `2.5sqmm`, `M10x50` and `10x20cm` are sizes, and `5-speed` is two words. */
function isCode(run: readonly Token[]): boolean {
  const compact = bare(run.map(({ written }) => written).join(''));
  if (!run.some(({ kind }) => kind === 'number')) return false;
  if (compact.length < SHORTEST_CODE) return /^[^m\dx]\d\d?$|^[a-z]{2}\d$/.test(compact);
  const [first, second] = run as [Token, Token?];
  if (!second) return /^\d+$/.test(first.written);
  const sized = first.value === 'm' ? run.slice(1) : run;
  const isSize = sized.every((token) => token.kind !== 'word' || isSign(token));
  if (
    isSize &&
    sized.some((token) => token.kind === 'unit' || isSign(token)) &&
    sized[0]!.written.length < 6
  )
    return run.filter(({ kind }) => kind === 'unit').length > 1 && !run.some(isSign);
  const isCount = first.kind === 'number' && first.written.length < 4;
  return !(
    isCount &&
    run
      .slice(1)
      .every(({ kind, written }, at) => kind !== 'number' && (at > 0 || written.length > 1))
  );
}

function runsOf(tokens: readonly Token[]): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    if (runs.length > 0 && isAttached(token)) runs.at(-1)!.push(token);
    else runs.push([token]);
  }
  return runs;
}

function namesOf(word: string): string[] {
  return [word, ...otherNames(word), ...(word.length > 3 ? otherSpellings(word) : [])];
}

function measured(part: Part, unit: string): void {
  const [dimension, factor] = SCALES[unit] ?? [unit, 1];
  const amount = Number((Number(part.value) * factor).toPrecision(10));
  Object.assign(part, { kind: 'measure', unit, dimension, amount });
  part.forms.push(`${amount}${dimension}`);
}

/** The M of "Pro 209 M10" and the A of "110 A4" measure nothing. */
function withoutFalseUnit(token: Token, at: number, tokens: readonly Token[]): Token {
  const next = tokens[at + 1];
  const beginsCode = token.gap !== '' && next?.kind === 'number' && next.gap === '';
  return token.kind === 'unit' && beginsCode
    ? { ...token, kind: 'word', value: token.written }
    : token;
}

function sidesIn(tokens: readonly Token[]): Wording['sides'] {
  const plain = tokens.filter(({ kind }) => kind !== 'unit');
  return plain.flatMap((token, at): Wording['sides'] => {
    const [first, second] = [plain[at - 1], plain[at + 1]];
    return isSign(token) && first?.kind === 'number' && second?.kind === 'number'
      ? [[first.value, second.value]]
      : [];
  });
}

export function readWording(text: string): Wording {
  const tokens = tokenize(text).map(withoutFalseUnit);
  const parts: Part[] = [];
  const forms = new Set<string>();
  const breaks = new Map<number, Break>();
  let [compact, inTail] = ['', false];
  let before: { token: Token; part: Part | undefined } | undefined;
  let head: Part | undefined;
  let isHeadFinal = false;

  for (const run of runsOf(tokens)) {
    const written = run.map((token, at) => (at > 0 ? token.gap : '') + token.written).join('');
    const value = bare(written);
    const unit = tokens[tokens.indexOf(run.at(-1)!) + 1]?.kind === 'unit' && run.length === 1;
    const code: Part | undefined =
      isCode(run) && !(unit && run[0]!.written.length < 6)
        ? {
            kind: 'code',
            value,
            written,
            forms: [value],
            pieces: run.map((token) => bare(token.written)),
            inTail,
          }
        : undefined;
    if (code) parts.push(code);

    for (const [at, token] of run.entries()) {
      breaks.set(compact.length, at === 0 ? 'word' : 'token');
      compact += bare(token.written);
      if (head && /[,(|]| - /.test(token.gap)) isHeadFinal = true;
      if (parts.length > 0 && TAIL_STARTS.has(token.written)) inTail = isHeadFinal = true;
      const own = token.kind === 'word' ? namesOf(token.value) : [token.value];
      let part = code;
      if (code) {
        for (const form of own) forms.add(form);
      } else if (token.kind === 'unit') {
        part = before?.part;
        if (part?.kind === 'number') measured(part, token.value);
        if (part) part.written += token.gap + token.written;
      } else if (token.kind === 'number' || !FILLERS.has(token.value)) {
        parts.push(
          (part = {
            kind: token.kind,
            value: token.value,
            written: token.written,
            forms: own,
            inTail,
          }),
        );
        if (
          token.kind === 'word' &&
          token.value.length > 2 &&
          !isHeadFinal &&
          !varietyOf(token.value)
        )
          head = part;
      }
      if (before && (token.kind !== 'number' || before.token.kind !== 'number')) {
        const pair = before.token.value + token.value;
        const joined = [pair, ...otherNames(pair)];
        for (const form of joined) forms.add(form);
        if (token.kind !== 'unit')
          for (const each of [before.part, part])
            if (each && each.kind !== 'code') each.forms.push(...joined);
      }
      before = { token, part };
    }
  }
  breaks.set(compact.length, 'word');

  const varieties: Wording['varieties'] = new Map();
  for (const part of parts) for (const form of part.forms) forms.add(form);
  for (const form of forms) {
    // The Z of 2Z is no seal of its own.
    if (forms.has(`2${form}`) && varietyOf(`2${form}`)) continue;
    const { variety, name } = varietyOf(form) ?? {};
    if (variety && !varieties.get(variety)?.includes(name!))
      varieties.set(variety, [...(varieties.get(variety) ?? []), name!]);
  }
  return { parts, forms, compact, breaks, varieties, sides: sidesIn(tokens), head };
}

/** Two texts as one, without a part that would span both. */
export function joinWordings(first: Wording, second: Wording): Wording {
  const offset = first.compact.length + 1;
  return {
    parts: first.parts.concat(second.parts),
    forms: { has: (form) => first.forms.has(form) || second.forms.has(form) },
    compact: `${first.compact} ${second.compact}`,
    breaks: { get: (at) => (at < offset ? first.breaks.get(at) : second.breaks.get(at - offset)) },
    varieties: new Map([...second.varieties, ...first.varieties]),
    sides: [...first.sides, ...second.sides],
    head: first.head,
  };
}
