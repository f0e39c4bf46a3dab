import type { Person } from './api/types';

const SYSTEM: Person = { id: '', name: 'Weekline', avatar: null };

/** Who did it. A schedule has no member behind it. */
export const invokerOf = ({ invoker }: { invoker: Person | null }): Person => invoker ?? SYSTEM;
