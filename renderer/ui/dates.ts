export const days = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
export const moments = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
