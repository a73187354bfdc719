import { pushKey } from '../../domain/ids.ts';
import { breaksText } from '../../domain/price-breaks.ts';
import type { ProductRecord } from '../../domain/product-record.ts';
import type { ColourName } from '../../drawings/index.ts';
import { seededDice, type Dice } from './dice.ts';
import type { Kind } from './kind.ts';
import { SAMPLE_SELLERS } from './sellers.ts';
import { SHELVES, type Shelf } from './shelves.ts';

const COLOURS_PER_MODEL = 3;
/** Those before it cost the same in any quantity. */
const FIRST_WITH_BREAKS = 400;
const FIRST_LISTED = Date.UTC(2024, 0, 1);
const LAST_LISTED = Date.UTC(2025, 11, 1);
const SERIES = [
  'Pro',
  'Prime',
  'Classic',
  'Plus',
  'Select',
  'Max',
  'Elite',
  'Neo',
  'Ultra',
  'Core',
];

/** How many sell each model, over and over. */
const SELLERS_OF_MODELS = [1, 1, 3, 2, 1, 4, 2, 1, 3];
const TURNS = SELLERS_OF_MODELS.flatMap((sellers, model) =>
  Array.from({ length: sellers }, (_, rival) => ({ model, rival })),
);
const LEAD_DAYS = [1, 2, 2, 3, 3, 4, 5, 7, 10];

/** The same products every time; a smaller catalogue is the start of a larger one. */
export function* sampleProducts(count: number): Iterable<ProductRecord> {
  for (let index = 0; index < count; index++) yield sampleProduct(index);
}

function sampleProduct(index: number): ProductRecord {
  const shelfNumber = index % SHELVES.length;
  const shelf = SHELVES[shelfNumber]!;
  const { kind, levels } = shelf;
  const round = Math.floor(index / SHELVES.length);
  const variants = Math.min(COLOURS_PER_MODEL, kind.colours.length);
  const { modelNumber, rival } = turnOf(Math.floor(round / variants));
  const model = modelOf(shelf, shelfNumber, modelNumber, rival);
  const colour = kind.colours[(modelNumber + (round % variants)) % kind.colours.length]!;

  const dice = seededDice(-1 - index);
  const listedAt = dice.between(FIRST_LISTED, LAST_LISTED);
  // The first of every kind can always be bought, so that no category is ever empty.
  const ordinary = round === 0;
  const record: ProductRecord = {
    productKey: pushKey(listedAt, keyEntropy(index, dice)),
    L1: levels[0]!,
    L2: levels[1]!,
    L3: levels[2]!,
    L4: levels[3] ?? 'NA',
    color: colour,
    inStock: !ordinary && index % 43 === 0 ? 0 : stockOf(model, dice, ordinary),
    productAuth: ordinary || index % 71 !== 0,
    createdDate: new Date(listedAt).toISOString(),
    ...model,
  };
  if (variants > 1) {
    record.productId += `-${colourCode(colour)}`;
    record.productName += `, ${colour}`;
  }
  if (dice.chance(0.7)) record.ratings = ratingsOf(dice);
  if (index >= FIRST_WITH_BREAKS && index % 5 === 0 && !kind.atFaceValue && record.kPrice >= 10)
    record.priceBreaks = sampleBreaks(record);
  return record;
}

function sampleBreaks({ kPrice, minOrderQty = 1 }: ProductRecord): string {
  const first = Math.max(kPrice > 5000 ? 5 : 10, 2 * minOrderQty);
  const steps = [
    { times: 1, percent: 97 },
    { times: 5, percent: 94 },
    { times: 10, percent: 90 },
  ];
  const tick = kPrice < 200 ? 10 : 100;
  return breaksText(
    steps.map(({ times, percent }) => ({
      quantity: first * times,
      price: Math.floor((kPrice * percent) / tick) * tick,
    })),
  )!;
}

/** `rival` is 0 for a model's first seller, and counts those who compete with it. */
function turnOf(turn: number): { modelNumber: number; rival: number } {
  const { model, rival } = TURNS[turn % TURNS.length]!;
  return { modelNumber: Math.floor(turn / TURNS.length) * SELLERS_OF_MODELS.length + model, rival };
}

type Model = Partial<ProductRecord> &
  Pick<ProductRecord, 'productId' | 'productName' | 'kPrice' | 'mrp'>;

/** All that the colours of one model have in common at one seller. */
function modelOf(
  { kind, brands, choices }: Shelf,
  shelfNumber: number,
  number: number,
  rival: number,
): Model {
  const seed = number * SHELVES.length + shelfNumber;
  const dice = seededDice(seed);
  const brandNumber = dice.between(0, brands.length - 1);
  const brand = brands[brandNumber]!;
  const seller = SAMPLE_SELLERS[(shelfNumber + brandNumber + 3 * rival) % SAMPLE_SELLERS.length]!;

  const specifications: Record<string, string> = {};
  for (const { label, values } of choices) {
    specifications[label] = number === 0 ? values[0]! : dice.pick(values);
  }
  Object.assign(specifications, kind.implied?.(specifications));
  const grades = choices[0]!;
  const grade = grades.values.indexOf(specifications[grades.label]!);
  const series = `${dice.pick(SERIES)} ${101 + number}`;
  const title = kind.name.replace(/\{(.+?)\}/g, (_, label: string) => specifications[label]!);
  const inHindi = kind.hindiName !== undefined && number % 25 === 1;
  const facts = choices.map(({ label }) => `${label}: ${specifications[label]}.`).join(' ');
  const position = (grade + dice.fraction()) / grades.values.length;
  const packs = choices.find(({ label }) => label === kind.packedBy);
  const scale = packs ? parseFloat(specifications[packs.label]!) / parseFloat(packs.values[0]!) : 1;
  const { kPrice, mrp } = kind.atFaceValue
    ? voucherPrices(Number(grades.values[grade]), dice)
    : pricesOf(kind, position, scale, dice);
  const terms = seededDice(2 ** 30 + seed * 8 + rival);

  const model: Model = {
    productId:
      rival === 0
        ? partNumberOf(kind, brand, number, specifications)
        : `${seller.name.slice(0, 3).toUpperCase()}-${kind.code}${101 + number}`,
    productName: `${brand} ${series} ${inHindi ? `${kind.hindiName} (${title})` : title}`,
    brand,
    kPrice: rival === 0 ? kPrice : rivalPrice(kind, kPrice, mrp, terms),
    mrp,
    leadDays: terms.pick(LEAD_DAYS),
    hsnCode: kind.hsn,
    gstRate: kind.gstRate ?? 18,
    gstNo: seller.gstin,
    sellerName: seller.name,
    Uid: seller.uid,
    unit: kind.unit ?? 'piece',
    description: `${kind.about} ${facts} Dispatched from ${seller.city} with the seller's invoice. This is a sample listing: its brand, seller and ratings are invented.`,
    specifications,
    countryOfOrigin: 'India',
  };
  // The database refuses undefined, so what a kind lacks is left out.
  if (kind.material) model.material = kind.material;
  if (kind.usage) model.usage = kind.usage;
  if (kind.ingredients) model.ingredients = kind.ingredients;
  if (kind.sizes) model.size = kind.sizes;
  if (kind.nonReturnable) model.nonReturnable = true;
  if (kind.minOrderQty && (number + rival) % 2 === 0) model.minOrderQty = kind.minOrderQty;
  else if (rival > 0 && kPrice < 1000 && terms.chance(0.2))
    model.minOrderQty = terms.pick([2, 5, 10]);
  return model;
}

function partNumberOf(
  kind: Kind,
  brand: string,
  number: number,
  specifications: Record<string, string>,
): string {
  const maker = brand.slice(0, 2).toUpperCase();
  const serial = 101 + number;
  if (kind.partNumber) {
    const standard = `${kind.code}.${kind.partNumber(specifications)}`;
    return number === 0 ? standard : `${standard}/${maker}${serial}`;
  }
  // Each maker punctuates in its own way.
  const separator = '-./'[brand.length % 3]!;
  return `${kind.code}${separator}${maker}${serial}`;
}

function colourCode(colour: ColourName): string {
  return (colour.slice(0, 2) + colour.at(-1)).toUpperCase();
}

/** `position` runs from 0, the cheapest of the kind, to 1. A larger pack is a little cheaper by the piece. */
function pricesOf(
  kind: Kind,
  position: number,
  scale: number,
  dice: Dice,
): { kPrice: number; mrp: number } {
  const [low, high] = kind.price;
  const rupees = Math.round((low + (high - low) * position) * scale ** 0.95);
  const tag = rupees < 200 ? rupees : Math.floor(rupees / 10) * 10 - 1;
  const paise = rupees < 2000 && dice.chance(0.15) ? dice.pick([25, 50, 60, 75, 90]) : 0;
  const kPrice = (tag * 100 + paise) / 100;
  const discount = dice.chance(0.06) ? 0 : 0.05 + 0.55 * dice.fraction() ** 1.5;
  const step = rupees < 200 ? 5 : 50;
  return { kPrice, mrp: discount ? Math.ceil(kPrice / (1 - discount) / step) * step : kPrice };
}

function rivalPrice(kind: Kind, price: number, mrp: number, dice: Dice): number {
  const percent = kind.atFaceValue ? dice.between(98, 102) : dice.between(86, 112);
  return Math.min(mrp, Math.round((price * percent) / 100));
}

function voucherPrices(value: number, dice: Dice): { kPrice: number; mrp: number } {
  return { kPrice: (value * dice.between(95, 100)) / 100, mrp: value };
}

function stockOf(model: Model, dice: Dice, plentiful: boolean): number {
  const least = model.minOrderQty ?? 1;
  if (!plentiful && dice.chance(0.3)) return least + dice.between(2, 98);
  return dice.between(120, model.kPrice > 5000 ? 400 : 5000);
}

function ratingsOf(dice: Dice): Record<string, number> {
  const reviews = 3 + dice.fraction() ** 3 * 400;
  const complaints = dice.fraction() ** 2;
  const shares = [
    0.16 * complaints,
    0.12 * complaints,
    0.05 + 0.2 * complaints,
    0.3,
    0.65 - 0.45 * complaints,
  ];
  return Object.fromEntries(
    shares.map((share, index) => [`star${index + 1}`, Math.round(share * reviews)]),
  );
}

/** Ends in the product's index, so that no two keys are the same. */
function keyEntropy(index: number, dice: Dice): Uint8Array {
  const entropy = new Uint8Array(12);
  for (let at = 0; at < 12; at++) {
    entropy[at] = at < 7 ? dice.between(0, 63) : (index >>> (6 * (11 - at))) & 63;
  }
  return entropy;
}
