import type { ProjectWeek } from './closed-week-query';

export interface ReviewProps {
  week: ProjectWeek;
  onClose: () => void;
}
