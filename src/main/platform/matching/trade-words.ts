// How stores and indents in India shorten things, and which words rule each other out.
import { singular } from '../search/text/singular.ts';

/** Each line is one thing. A name of several words is written as one. */
const SAME_THINGS = `
  bearing brg brng, deepgroove dg dgbb, ballbearing dgbb bb, 2z zz, 2rs 2rs1 2rsh llu ddu
  mildsteel ms, stainlesssteel ss stainless inox, galvanisediron galvanizediron gi, castiron ci
  galvanised galvanized galv hdg, aluminium aluminum al alu alum, copper cu, hightensile ht
  highspeedsteel hss, hexagon hexagonal hex, allen socketheadcap shcs, countersunk csk
  washer wshr, screw scr, bolt blt, assembly assy, coupling cplg, elbow elb, valve vlv, nonreturnvalve checkvalve nrv
  flange flg, pressure pr press, gauge guage, hydraulic hyd, pneumatic pneu, compressor comp
  motor mtr, machine mc, submersible sub subm, monoblock monobloc, induction ind
  singlephase 1ph 1phase, threephase 3ph 3phase, singlepole sp 1p 1pole, doublepole dp 2p 2pole
  triplepole threepole tp 3p 3pole, fourpole fp 4p 4pole, miniaturecircuitbreaker mcb
  flameretardant fr, flexible flex, armoured armored armd, electrode weldingrod
  extension ext extn, switch sw swt, socket skt, battery batt bty, light lt, tubelight batten
  electric electrical elec, digital digi, multimeter dmm, airconditioner ac, refrigerator fridge
  waterheater geyser, cupboard almirah, wrench spanner, combination comb combi, adjustable adj
  doubleended de, screwdriver sd, flashlight torch, grinder grinding, cutting cutoff, wheel disc
  measuring measure measurement, extinguisher exting extg, helmet hardhat, goggle spectacle specs
  glove handglove, gumboot gumshoe, boilersuit coverall dungaree, trouser pant, tshirt tee
  jacket vest, padlock lock, corrugated corr, box carton, packing packaging pkg
  copier xerox photocopy copy, ballpen ballpoint, notebook register, calculator calc
  dustbin bin, pendrive flashdrive, television tv, heavyduty hd, with w, set kit
  black blk bk, white wht wh, blue blu, green grn, yellow ylw yel, grey gray gry, orange org
  brown brn, silver slv sil, small sml, medium med, large lrg
`;

/** A product is one of each kind, so a line that names another one asks for other goods. */
const ALTERNATIVES = {
  colour:
    'black white red blue green yellow orange grey brown pink purple silver gold teal navy maroon beige violet khaki',
  material:
    'mildsteel stainlesssteel galvanisediron castiron brass copper aluminium pvc nylon wooden',
  seal: '2z 2rs z rs',
  poles: 'singlepole doublepole triplepole fourpole',
  phases: 'singlephase threephase',
  side: 'left right',
  wearer: 'man woman',
  cable: 'wired wireless',
  fitting: 'male female',
};
export type Variety = keyof typeof ALTERNATIVES;

/** A name with one of these offers something in the place of the goods, or more than them. */
export const STAND_INS = new Set(
  'compatible replacement remanufactured refurbished generic spare bundle combo accessory refill'.split(
    ' ',
  ),
);

/** They say nothing of the goods. */
export const FILLERS = new Set(
  `a an and the of for with in to by on or as per x no nos make brand type size dia item model
  colour color good quality approx new required need please pls kindly any equivalent isi mark finish
  dear sir madam send arrange some urgent urgently reqd req qty`
    .split(/\s+/)
    .map(singular),
);

const OTHER_NAMES = new Map<string, string[]>();
for (const thing of SAME_THINGS.trim().split(/[,\n]/)) {
  const names = thing.trim().split(' ').map(singular);
  for (const name of names)
    OTHER_NAMES.set(name, [
      ...(OTHER_NAMES.get(name) ?? []),
      ...names.filter((other) => other !== name),
    ]);
}

export function otherNames(word: string): readonly string[] {
  return OTHER_NAMES.get(word) ?? [];
}

const VARIETIES = new Map(
  Object.entries(ALTERNATIVES).flatMap(([variety, names]) =>
    names
      .split(' ')
      .flatMap((name) =>
        [singular(name), ...otherNames(singular(name))].map(
          (form) => [form, { variety: variety as Variety, name }] as const,
        ),
      ),
  ),
);

export function varietyOf(word: string): { variety: Variety; name: string } | undefined {
  return VARIETIES.get(word);
}
