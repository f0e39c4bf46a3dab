import { lazyAndPreloaded } from '@/lib/lazy';

export const GoalPickerModal = lazyAndPreloaded(() => import('../week-goals/GoalPickerModal'));
export const HandInModal = lazyAndPreloaded(() => import('./HandInModal'));
