import { gstinCheckCharacter } from '../../domain/identifiers.ts';

export interface SampleSeller {
  uid: string;
  name: string;
  gstin: string;
  city: string;
  pincode: string;
}

const FIRMS = [
  ['Sahyadri Supply House', '27', 'Pune', '411002'],
  ['Nandi Hills Trade Links', '29', 'Bengaluru', '560002'],
  ['Sabarmati Mill Stores', '24', 'Ahmedabad', '380001'],
  ['Konkan Coast Traders', '27', 'Mumbai', '400003'],
  ['Yamuna Bank Distributors', '07', 'New Delhi', '110006'],
  ['Kaveri Delta Agencies', '33', 'Coimbatore', '641001'],
  ['Godavari Trade Centre', '27', 'Nashik', '422001'],
  ['Deccan Plateau Enterprises', '36', 'Hyderabad', '500003'],
  ['Hooghly River Merchants', '19', 'Kolkata', '700001'],
  ['Aravalli Wholesale Depot', '06', 'Gurugram', '122001'],
  ['Shivalik Sales Corporation', '04', 'Chandigarh', '160017'],
] as const;

export const SAMPLE_SELLERS: readonly SampleSeller[] = FIRMS.map(
  ([name, state, city, pincode], index) => {
    const number = String(index + 1).padStart(4, '0');
    const first14 = `${state}ZZZC${name[0]}${number}Z1Z`;
    return {
      uid: `sample-seller-${number}`.padEnd(28, '0'),
      name: `${name} (sample)`,
      gstin: first14 + gstinCheckCharacter(first14),
      city,
      pincode,
    };
  },
);
