import type { Person } from './api/types';

const SYSTEM: Person = { id: '', name: 'Weekline', avatar: null };

/** The member who acted, or a placeholder for a scheduled job. */
export const invokerOf = ({ invoker }: { invoker: Person | null }): Person => invoker ?? SYSTEM;
