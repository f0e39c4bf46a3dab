import { createContext } from 'react';

/** The tasks that the board's week has carried over. They still count against their goals. */
export const CarriedContext = createContext<{ week_goal_id: string | null }[]>([]);
