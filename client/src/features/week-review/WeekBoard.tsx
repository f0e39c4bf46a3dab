import {
  CalendarCheck,
  ChartColumn,
  ClipboardCheck,
  FileText,
  type LucideIcon,
  MessageSquareHeart,
} from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'wouter';
import { isStaff } from '@contract/people';
import { WEEK_REVIEWS, type WeekReview } from '@contract/week-reviews';
import { Board } from '@/features/board/Board';
import { useBoardView } from '@/features/board/board-view';
import { useProject } from '@/features/projects/project-context';
import { useDrawers } from '@/lib/drawers';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Menu, MenuItem } from '@/ui/Menu';
import { StatusIcon } from '@/ui/Status';
import { closedWeekQuery, type ProjectWeek } from './queries';
import type { ReviewProps } from './review-props';
import './WeekReview.css';

const CloseWeekDrawer = lazy(() => import('./CloseWeekDrawer'));
const ClientReportDrawer = lazy(() => import('./ClientReportDrawer'));
const FeedbackModal = lazy(() => import('./FeedbackModal'));
const AnalyticsDrawer = lazy(() => import('./AnalyticsDrawer'));

const REVIEWS: Record<
  WeekReview,
  { label: string; icon: LucideIcon; Layer: ComponentType<ReviewProps> }
> = {
  close: { label: 'Close the week', icon: CalendarCheck, Layer: CloseWeekDrawer },
  report: { label: 'Client report', icon: FileText, Layer: ClientReportDrawer },
  feedback: { label: 'Give feedback', icon: MessageSquareHeart, Layer: FeedbackModal },
  analytics: { label: 'Feedback Analytics', icon: ChartColumn, Layer: AnalyticsDrawer },
};

function CarriedOver({ week }: { week: ProjectWeek }): ReactNode {
  const drawers = useDrawers();
  const closed = useLive(closedWeekQuery(week)).data?.data[0];
  if (!closed) return null;
  return (
    <div className="carried-over row" role="status">
      <Chip icon={CalendarCheck}>Closed</Chip>
      <span className="muted">
        {closed.carried.length > 0 ? 'Missed, and carried over:' : 'Nothing was carried over.'}
      </span>
      {closed.carried.map(({ id, name, status }) => (
        <Link key={id} className="row" href={drawers.hrefOf('task', id)}>
          <StatusIcon status={status} />
          {name}
        </Link>
      ))}
    </div>
  );
}

/** The board, with what is done at the end of its week. */
export function WeekBoard(): ReactNode {
  const url = useUrlState();
  const { me, today } = useStudio();
  const { project, canWork, canManage } = useProject();
  const { week: week_time_id } = useBoardView();
  const week =
    week_time_id && week_time_id <= today ? { project_id: project.id, week_time_id } : undefined;

  const isAllowed = {
    close: canManage && canWork,
    report: true,
    feedback: canWork,
    analytics: isStaff(me),
  };
  const offered = WEEK_REVIEWS.filter((review) => isAllowed[review]);
  const open = url.choice('review', offered);
  const shown = open && REVIEWS[open];

  const menu = week && (
    <Menu trigger={<IconButton icon={ClipboardCheck} label="Review the week" />}>
      {offered.map((review) => (
        <MenuItem key={review} icon={REVIEWS[review].icon} onSelect={() => url.set({ review })}>
          {REVIEWS[review].label}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <>
      <Board weekTools={menu} notice={week && <CarriedOver week={week} />} />
      <Suspense>
        {week && shown && (
          <shown.Layer
            key={week_time_id}
            week={week}
            onClose={() => url.set({ review: null }, { replace: true })}
          />
        )}
      </Suspense>
    </>
  );
}
