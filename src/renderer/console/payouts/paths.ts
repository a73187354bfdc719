export const PAYOUTS_PATH = '/console/payouts';
export const PLANS_PATH = '/console/plans';
