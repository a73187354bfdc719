export const BECOME_A_SELLER_PATH = '/become-a-seller';
export const SELLER_ACCOUNT_PATH = '/selling/account';
