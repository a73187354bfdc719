import { USUAL_GST_RATES } from './gst-rates.ts';
import { PAYMENTS, POINTS } from './policy.ts';

/** Each of the marketplace's settings, until its operators set it. */
export const DEFAULT_SETTINGS = {
  name: 'Wholesale',
  phone: null,
  email: null,
  officeAddress: null,
  grievanceOfficer: null,
  sellerSite: null,
  social: {},
  rupeesPerPoint: POINTS.defaultRupeesPerPoint,
  upiLimit: PAYMENTS.defaultUpiLimit,
  cashLimit: PAYMENTS.defaultCashLimit,
  rtgsFrom: 2_00_000,
  paymentLapseHours: 72,
  msmedMostDays: 45,
  msmedUnagreedDays: 15,
  gstRates: USUAL_GST_RATES,
  portalCertificates: null,
  gateway: null,
  upi: null,
  bank: null,
};
