const LABELS: Record<string, string> = {
  productId: 'SKU',
  productName: 'Name',
  L1: 'Department',
  L2: 'Category, level 2',
  L3: 'Category, level 3',
  L4: 'Category, level 4',
  kPrice: 'Selling price',
  mrp: 'MRP',
  inStock: 'Stock',
  gstNo: "Seller's GSTIN",
  gstRate: 'GST rate',
  gstAmount: 'GST amount',
  gstIncluded: 'Whether GST is included',
  cgstRate: 'CGST rate',
  sgstRate: 'SGST rate',
  hsnCode: 'HSN code',
  color: 'Colour',
  minOrderQty: 'Least order',
  mfgDetails: 'Manufacturer',
  Uid: "Seller's user id",
  productAuth: 'Approved',
};

/** What a seller calls a field of a catalogue file. */
export function fieldLabel(field: string): string {
  const words = field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return LABELS[field] ?? words.charAt(0).toUpperCase() + words.slice(1);
}
