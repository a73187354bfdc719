import { CONSOLE_PATH } from '../../../domain/inbox.ts';
import { SELLER_REVIEW_PATH } from '../sellers/paths.ts';

export const FIND_PATH = `${CONSOLE_PATH}/find`;
export const OPERATORS_AUDIT_PATH = `${CONSOLE_PATH}/audit`;
export const consoleCompanyPath = (id: string): string => `${CONSOLE_PATH}/company/${id}`;
export const sellerAccountPath = (id: string): string => `${SELLER_REVIEW_PATH}/${id}`;
