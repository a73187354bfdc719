export const UPLOAD_PATH = '/selling/upload';
