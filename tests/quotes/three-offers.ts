// Three sample sellers' answers to a buyer in Maharashtra.
export const NOW = Date.UTC(2026, 10, 2, 6);

export const bid = (line, price, more = {}) => ({
  ...{ line, price, gstRate: 18, hsn: null, leadDays: 5, alternative: null, regret: false },
  ...more,
});

export const invited = (id, state, freight, lines, more = {}) => ({
  seller: { id, name: `Sample ${id}`, gstin: null, state },
  accountId: id,
  invitedAt: NOW,
  rounds: [
    {
      ...{ id: `round-${id}`, by: 'seller', name: 'Sample Seller', at: NOW, note: null },
      ...{ holdsUntil: '2026-11-10', freight, freightGstRate: 18, lines, ...more },
    },
  ],
});

export const asked = (text, quantity, more = {}) => ({
  ...{ productKey: null, path: null, text, size: null, quantity, unit: 'piece' },
  ...more,
});

export const delivery = (siteId) => ({
  shipTo: { siteId, name: siteId, receiver: 'Stores', phone: '9000000000', address: null },
  billTo: { name: 'Sample Works', gstin: '27AAPFU0939F1ZV', address: null },
  placeOfSupply: '27',
});

export const requestOf = (more = {}) => ({
  ...{ id: 'q', companyId: 'c', companyName: 'Sample Works', number: 'RFQ-1', askedAt: NOW },
  ...{ buyer: { uid: 'u', name: 'Sample Buyer' }, ...delivery('Plant'), otherSites: [] },
  ...{ costCentre: null, requiredBy: '2026-11-12', answerBy: '2026-11-05', note: null },
  ...{ attachments: [], outcome: null },
  lines: [asked('Helmet', 100), asked('=Gloves', 200)],
  invited: [
    invited('Alpha', '27', 1000_00, [bid(0, 100_00), bid(1, 25_00, { gstRate: 5 })]),
    invited('Beta', '29', 300_00, [bid(0, 110_00), bid(1, 20_00, { gstRate: 40, leadDays: 13 })]),
    invited('Gamma', '27', 0, [
      bid(0, 90_00, { alternative: 'Cap, no ratchet' }),
      bid(1, null, { regret: true }),
    ]),
  ],
  ...more,
});
