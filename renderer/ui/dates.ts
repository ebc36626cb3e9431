export const days = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
export const dateTimes = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
