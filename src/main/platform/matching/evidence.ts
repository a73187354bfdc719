// What speaks for and against a product being the goods that a line asks for.
import { sumOf } from '../../../domain/money.ts';
import { LIKENESS, likenessOf, sharedStart } from './likeness.ts';
import { STAND_INS, varietyOf } from './trade-words.ts';
import type { Part, Wording } from './wording.ts';

/** A product's own words. */
export interface Goods {
  /** Its name, with its brand and colour. */
  name: Wording;
  /** That, with its code, sizes, categories and specifications. */
  all: Wording;
  brand: Wording | null;
}

export interface Line {
  wording: Wording;
  /** The brands of the catalogue that it names. */
  brands: readonly Part[];
}

/** How much a part tells, by how few products have it. */
export type Rarity = (part: Part) => number;

export interface Found {
  part: Part;
  likeness: number;
  weight: number;
}

export interface Comparison {
  evidence: Evidence;
  /** The line's parts, and how far the product has each. */
  asked: Found[];
  /** The parts of the product's name, and how far the line has each. */
  offered: Found[];
  /** The line and the product state different values for the same thing. */
  conflicts: boolean;
  /** The line may want another make, or something for these goods, however well its words fit. */
  isDoubtful: boolean;
}

export type Evidence = ReturnType<typeof evidenceOf>;

export const isMissing = ({ likeness }: Found): boolean => likeness < LIKENESS.shortened;
const ofKind = (found: readonly Found[], ...kinds: Part['kind'][]): Found[] =>
  found.filter(({ part }) => kinds.includes(part.kind));
const missingWeight = (found: readonly Found[]): number =>
  sumOf(found, ({ weight, likeness }) => weight * (1 - likeness));

function coverage(found: readonly Found[]): number {
  return found.length === 0 ? 0 : 1 - missingWeight(found) / sumOf(found, ({ weight }) => weight);
}

const shapeOf = (code: string): string => code.replace(/\d+/g, '0');

/** Two codes of one series, such as 6204 and 6205, or A5 and B5. */
function areTwins(a: string, b: string): boolean {
  const isGrade =
    a.length === b.length && a.length < 4 && (a[0] === b[0] || a.slice(1) === b.slice(1));
  return (
    isGrade ||
    shapeOf(a) === shapeOf(b) ||
    sharedStart(a, b) >= Math.max(3, Math.min(a.length, b.length) / 2)
  );
}

function varietiesOf(line: Wording, goods: Goods): { same: number; colour: number; other: number } {
  const counts = { same: 0, colour: 0, other: 0 };
  for (const [variety, names] of line.varieties) {
    const own = goods.name.varieties.get(variety) ?? goods.all.varieties.get(variety);
    if (own?.some((name) => names.includes(name))) counts.same++;
    else if (own) counts[variety === 'colour' ? 'colour' : 'other']++;
  }
  return counts;
}

/** M10 x 25 is not M10 x 50, even in a box of 50. */
function hasOtherSize(line: Wording, goods: Wording): boolean {
  const has = (size: string[]): boolean =>
    goods.sides.some((own) => size.every((side) => own.includes(side)));
  return goods.sides.length > 0 && line.sides.length > 0 && !line.sides.some(has);
}

function evidenceOf({ wording, brands }: Line, goods: Goods, asked: Found[], offered: Found[]) {
  const [askedCodes, offeredCodes] = [ofKind(asked, 'code'), ofKind(offered, 'code')];
  const codes = [...askedCodes, ...offeredCodes].filter(({ part }) => !part.inTail);
  const strength = (least: number, most: number): number =>
    Math.max(
      0,
      ...codes.map(({ part, likeness, weight }) =>
        likeness >= least && likeness <= most
          ? likeness * Math.min(1, part.value.length / 7) * Math.min(1, weight / 8)
          : 0,
      ),
    );
  const [lacked, others] = [askedCodes, offeredCodes].map((found) =>
    found.filter(({ likeness }) => likeness < LIKENESS.within),
  ) as [Found[], Found[]];
  const twins = lacked.filter(({ part }) =>
    others.some((other) => areTwins(part.value, other.part.value)),
  );

  const measures = ofKind(asked, 'measure');
  const statesOther = ({ part }: Found): boolean =>
    goods.all.parts.some(
      (own) => own.dimension === part.dimension && likenessOf(own, wording) === 0,
    );
  const spareNumbers = ofKind(offered, 'number', 'measure').filter(isMissing);
  const words = ofKind(asked, 'word');
  const naming = words.filter(({ part }) => !varietyOf(part.value));
  const varieties = varietiesOf(wording, goods);
  const likenessOfHead = (found: Found[], head: Part | undefined): number =>
    found.find(({ part }) => part === head)?.likeness ?? 0;
  const onlyInTail = offered.filter(
    ({ part, likeness }) => part.inTail && likeness > 0 && !wording.parts.some((own) => own.inTail),
  );
  const otherBrand =
    goods.brand !== null &&
    brands.length > 0 &&
    !brands.some((brand) => likenessOf(brand, goods.all) > 0);

  const isStandIn = ({ part, likeness }: Found): boolean =>
    STAND_INS.has(part.value) && likeness === 0;
  const neighbours = asked
    .slice(1)
    .filter(({ part }, at) => goods.name.compact.includes(asked[at]!.part.value + part.value));
  const rarest = (found: readonly Found[]): number =>
    Math.max(0, ...found.filter(isMissing).map(({ weight }) => weight / 10));

  return {
    lineCovered: coverage(asked),
    nameCovered: coverage(offered),
    wordsCovered: coverage(naming.filter(({ part }) => !brands.includes(part))),
    wordsExact:
      naming.filter(({ likeness }) => likeness >= LIKENESS.within).length /
      Math.max(1, naming.length),
    severalWords: Number(naming.filter(({ likeness }) => likeness >= LIKENESS.within).length > 1),
    nameWordsCovered: coverage(ofKind(offered, 'word')),
    allCovered: Number(asked.every(({ likeness }) => likeness >= LIKENESS.misspelt)),
    wordsFound: Math.log1p(sumOf(naming, ({ weight, likeness }) => weight * likeness)),
    wordsMissing: Math.log1p(missingWeight(words)),
    wordsSpare: Math.log1p(missingWeight(ofKind(offered, 'word'))),
    rarestMissing: rarest(words),
    rarestSpare: rarest(ofKind(offered, 'word')),
    neighbours: neighbours.length / Math.max(1, asked.length - 1),
    lineHeadFound: likenessOfHead(asked, wording.head),
    nameHeadFound: likenessOfHead(offered, goods.name.head),
    sameHead: Number(wording.head?.forms.includes(goods.name.head?.value ?? '') ?? false),
    firstWordFound: asked[0]?.likeness ?? 0,
    nameStartFound: offered[0]?.likeness ?? 0,
    onlyFits:
      sumOf(onlyInTail, ({ weight }) => weight) /
      Math.max(
        1,
        sumOf(asked, ({ weight }) => weight),
      ),
    otherStart: Number(asked[0]?.likeness === 0 && offered[0]?.likeness === 0),
    otherGoods: Number(offered.some(isStandIn)),
    sparePack: Number(spareNumbers.some(({ part }) => part.dimension === 'pc')),
    sameCode: strength(LIKENESS.same, 1),
    codeWithin: strength(LIKENESS.within, 1),
    codeInPart: strength(0, 1),
    codesCovered: coverage(askedCodes),
    codeLacked: Number(lacked.length > 0),
    otherCode: Number(lacked.some(isMissing) && others.some(isMissing)),
    twinCode: Number(twins.some(({ likeness }) => likeness < 0.4)),
    twinSuffix: Number(twins.some(({ likeness }) => likeness >= 0.4)),
    spareCode: Number(others.some(isMissing)),
    sameMeasures: Math.min(2, measures.filter((found) => !isMissing(found)).length),
    otherMeasure: Number(
      measures.filter(isMissing).some(statesOther) || hasOtherSize(wording, goods.all),
    ),
    measureLacked: Number(measures.some(isMissing)),
    otherNumber: Number(ofKind(asked, 'number').some(isMissing) && spareNumbers.length > 0),
    numberLacked: Math.min(2, ofKind(asked, 'number').filter(isMissing).length),
    spareNumbers: Math.min(3, spareNumbers.length),
    sameVariety: Math.min(2, varieties.same),
    otherColour: varieties.colour,
    otherVariety: Math.min(1, varieties.other),
    otherBrand: Number(otherBrand),
  };
}

export function compare(line: Line, goods: Goods, rarity: Rarity): Comparison {
  const find = (parts: readonly Part[], other: Wording): Found[] =>
    parts.map((part) => ({ part, likeness: likenessOf(part, other), weight: rarity(part) }));
  const asked = find(line.wording.parts, goods.all);
  const offered = find(goods.name.parts, line.wording);
  const evidence = evidenceOf(line, goods, asked, offered);
  const { twinCode, otherMeasure, otherColour, otherVariety, otherBrand } = evidence;
  const isBrandNamed =
    goods.brand?.parts.some((part) => likenessOf(part, line.wording) > 0) ?? true;
  const mayBeOtherMake = !isBrandNamed && evidence.rarestMissing > 0;
  const named = line.wording.parts.filter(({ forms }) =>
    forms.includes(goods.name.head?.value ?? ''),
  );
  const isForIt = named.length > 0 && named.every(({ inTail }) => inTail);
  return {
    evidence,
    asked,
    offered,
    isDoubtful: mayBeOtherMake || isForIt,
    conflicts: twinCode + otherMeasure + otherColour + otherVariety + otherBrand > 0,
  };
}
