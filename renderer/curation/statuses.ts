import { Check, Clock, Sprout, X } from 'lucide-vue-next';

/** Each status has a word and a shape as well as a colour. */
export const STATUSES = {
  seed: { label: 'Seed', icon: Sprout, color: 'var(--accent)' },
  accepted: { label: 'Accepted', icon: Check, color: 'var(--positive)' },
  rejected: { label: 'Rejected', icon: X, color: 'var(--danger)' },
  later: { label: 'Later', icon: Clock, color: 'var(--warning)' },
};
