export const videoKeys = {};
