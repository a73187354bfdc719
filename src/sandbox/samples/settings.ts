import type { MarketplaceSettings } from '../../domain/marketplace.ts';
import { PAYMENTS, POINTS } from '../../domain/policy.ts';
import { USUAL_GST_RATES } from '../../domain/gst-rates.ts';

/** Nothing here reaches a real person or account. */
export const sampleSettings: MarketplaceSettings = {
  name: 'Wholesale',
  phone: '+91 20 0000 0000',
  email: 'support@example.com',
  officeAddress: '1 Sample Road, Shivajinagar, Pune, Maharashtra 411005',
  grievanceOfficer: 'Sample Grievance Officer',
  sellerSite: null,
  social: {
    LinkedIn: 'https://example.com/linkedin',
    Instagram: 'https://example.com/instagram',
    YouTube: 'https://example.com/youtube',
  },
  rupeesPerPoint: POINTS.defaultRupeesPerPoint,
  upiLimit: PAYMENTS.defaultUpiLimit,
  cashLimit: PAYMENTS.defaultCashLimit,
  paymentLapseHours: 72,
  rtgsFrom: 2_00_000,
  msmedMostDays: 45,
  msmedUnagreedDays: 15,
  gstRates: USUAL_GST_RATES,
  portalCertificates: null,
  gateway: 'test',
  upi: { address: 'sample-do-not-pay@example', name: 'Wholesale Sample', category: '5085' },
  bank: {
    name: 'Sample Bank (do not pay)',
    holder: 'Wholesale Sample Account',
    account: '000000000000',
    ifsc: 'SMPL0000000',
  },
};
