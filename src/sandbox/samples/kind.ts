import type { ColourName, SubjectName } from '../../drawings/index.ts';

/** One sort of product, from which any number of models is made. */
export interface Kind {
  /** The levels below the department: `L3` or `L3/L4`. No two kinds share one. */
  shelf: string;
  /** `{Label}` stands for the model's value of that specification. */
  name: string;
  hindiName?: string;
  drawing: SubjectName;
  /** The start of its part numbers. */
  code: string;
  /** A part number by the trade's own convention. The first model carries it bare. */
  partNumber?: (specifications: Record<string, string>) => string;
  hsn: string;
  /** 18 unless given. */
  gstRate?: number;
  /** Rupees, from the first value of the first specification to its last. */
  price: readonly [number, number];
  /** A voucher: its list price is its first specification, and it sells for a little less. */
  atFaceValue?: true;
  colours: readonly ColourName[];
  material?: string;
  /** Each label's possible values, separated by `|`. */
  specifications: Record<string, string>;
  /** Specifications that follow from the chosen ones. */
  implied?: (specifications: Record<string, string>) => Record<string, string>;
  /** The specification that counts its pack. `price` is for the first such count. */
  packedBy?: string;
  about: string;
  usage?: string;
  ingredients?: string;
  sizes?: string;
  unit?: string;
  /** Some of its models are sold only from this quantity. */
  minOrderQty?: number;
  nonReturnable?: true;
}

export interface Department {
  L1: 'Industrial' | 'Corporate-Gift' | 'Uniform';
  L2: string;
  brands: readonly string[];
  kinds: readonly Kind[];
}
