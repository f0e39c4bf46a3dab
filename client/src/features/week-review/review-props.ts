import type { ProjectWeek } from './queries';

export interface ReviewProps {
  week: ProjectWeek;
  onClose: () => void;
}
